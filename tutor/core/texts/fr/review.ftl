## L’analyse

button-review = Analyse
button-review-stop = Arrêter l’analyse
button-review-back = Retour à l’analyse
button-review-next = Analyser le joueur suivant
button-retry = Rejouer ce tour
review-working = Analyse de la partie…
review-seat = La place est un nombre de 1 à { $seats }, pas { $value }.
review-secret = L’analyse du joueur { $seat } dévoilerait ses secrets. Elle sera possible à la fin de la partie.
review-real-table = Une partie dont les dés ont été saisis à une vraie table ne peut pas être analysée.
review-covered = Levez d’abord le cache : l’analyse montre vos secrets.
review-plot = Chances de gagner estimées du joueur { $seat }{ $draws ->
        [1] , et de nulle en gris
       *[0] , avec leur marge d’erreur
    }
review-axis = Coups joués
review-points = Tournants de la partie
review-no-points = Aucun : pas d’erreur nette, et aucun dé ni aucune carte n’a beaucoup pesé.
review-point = { $kind ->
        [mistake] Coup { $number } : faute
        [blunder] Coup { $number } : gaffe
        [lucky] Après le coup { $number } : chance
       *[unlucky] Après le coup { $number } : malchance
    }, { $swing } pts
review-start = { $result ->
        [win] une victoire prouvée
        [draw] une nulle prouvée
        [loss] une défaite prouvée
       *[open] environ { $chance } de chances de gagner
    }
review-stopped = L’analyse a été arrêtée après le coup { $number } sur { $moves }.
review-so-far = Le joueur { $seat } avait { $start } au départ. Maintenant : { $now }
review-ended = Le joueur { $seat } avait { $start } au départ, et { $result ->
        [win] a gagné
        [draw] a fait partie nulle
       *[loss] a perdu
    }.
review-proved-since = Ce résultat était prouvé dès { $number ->
        [0] le départ
       *[other] le coup { $number }
    }.
review-skill = Qualité du jeu : { $mistakes ->
        [0] aucune faute.
        [one] une faute, qui a coûté environ { $cost } pts.
       *[other] { $mistakes } fautes, qui ont coûté environ { $cost } pts en tout.
    } Décisions jugées : { $decisions }.
review-luck = Hasard : environ { $luck } pts en tout, par rapport à des dés et des cartes moyens.
review-optimum = La même donne, en connaissant d’avance tous les dés et toutes les cartes. { $text }
review-mistake =
    Vous avez joué : { $move }. { $grade } { $reasons }
    Il y avait mieux : { $better }.
review-retry = Le coup { $number }, deuxième essai

## Et si ?

button-what-if = Et si ?
button-what-if-tip = Essayer des coups sur le plateau sans les jouer
button-what-if-again = Essayer un autre coup
button-what-if-play = Jouer ce coup
what-if-on = Et si : jouez un coup sur le plateau. Il sera jugé, mais pas joué.
what-if-caption = Et si ? Ce coup n’a pas été joué.
what-if-hidden = { $move }. Son résultat dépend d’une chose que vous ne pouvez pas voir.
what-if-turn = Il est jugé comme le début de ce tour : { $turn }.
what-if-better = Il y a mieux : { $turn }.
what-if-gap = Le meilleur tour vaut { $loss } pts de plus (± { $error }). { $best }
what-if-count = Donnez un coup, ou une liste de 1 à { $most } coups.
what-if-too-far = « { $later } » ne peut pas encore être jugé : après « { $move } » vient un jet, une pioche, un autre joueur ou la fin de la partie. Arrêtez la liste là.

## Le coach

button-coach = Signaler mes gaffes
button-coach-tip = Propose de reprendre un coup après une gaffe
button-take-back = Reprendre ce coup
button-stand = Le garder
coach-blunder = { $move } ? Cela ressemble à { $grade ->
        [blunder] une gaffe
       *[mistake] une faute
    }. { $reasons }
coach-blunder-shared = Le joueur { $seat } vient sans doute de faire { $grade ->
        [blunder] une gaffe
       *[mistake] une faute
    }.
