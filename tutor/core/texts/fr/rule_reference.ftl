## Le panneau

reference-title = Les règles
reference-search = Votre question sur les règles
reference-example = { $game ->
        [mammoth] Comment fermer une porte ?
        [manor] Peut-on aller en diagonale ?
        [chests] Qui contrôle un coffre ?
       *[other] Posez votre question
    }
reference-count = { $count ->
        [0] { ask-nothing }
        [one] { $count } règle sur { $total }
       *[other] { $count } règles sur { $total }
    }
reference-default = Par défaut :
reference-other = L’autre lecture :

## Les questions

ask-answer = { $reply ->
        [yes] Oui. { $text }
        [no] Non. { $text }
       *[open] { $text }
    }
ask-closest = { $reply ->
        [yes] { $question } Oui.
        [no] { $question } Non.
       *[open] { $question }
    }
ask-heading = { $source }, « { $heading } »
ask-others = Vous cherchiez peut-être :
ask-nothing = Aucune règle ne répond à cette question. Essayez d’autres mots, ou nommez le pion, la carte ou l’action.
ask-try = Essayer
ask-back = Retour à la partie
ask-not-text = Donnez la question sous forme de texte, entre guillemets.
ask-too-long = Cette question est trop longue. Tenez-vous-en à { $limit } caractères.
cli-ask = répond à une question sur les règles
cli-question = la question, en français ou en anglais
cli-ask-game = mammouth, manoir ou coffres (par défaut : les trois)
cli-ask-answer =
    { $text }
    { $game } · { $source } : { $rule }

## L’aide de jeu à imprimer

aid-print = Imprimer l’aide de jeu
aid-title = { $game } : les règles en une page
aid-footer = Résumé non officiel de Tabletop Tutor. Une règle maison est notre propre choix, là où aucune source ne tranche.
