## Le panneau

reference-title = Aide-mémoire des règles
reference-search = Chercher une règle
reference-example = un mot, une option ou un identifiant
reference-count = { $count ->
        [0] Aucune règle ne contient tous ces mots.
        [one] { $count } règle sur { $total }
       *[other] { $count } règles sur { $total }
    }
reference-default = Par défaut :
reference-other = L’autre lecture :
