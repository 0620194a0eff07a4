## Le panneau

reference-title = Les règles
reference-search = Chercher une règle
reference-example = Chercher : un ou deux mots
reference-count = { $count ->
        [0] Aucune règle ne contient tous ces mots.
        [one] { $count } règle sur { $total }
       *[other] { $count } règles sur { $total }
    }
reference-default = Par défaut :
reference-other = L’autre lecture :
