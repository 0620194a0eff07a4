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
review-title = { $kind ->
        [best] Le meilleur choix
        [good] Un bon choix
        [inaccuracy] Une imprécision
        [mistake] Une faute
        [blunder] Une gaffe
        [miss] Un oubli
        [forced] Pas vraiment de choix
        [decided] Plus rien en jeu
        [lucky] De la chance
       *[unlucky] De la malchance
    } { $when }
review-totals = Précision : { $accuracy } sur 100, avec { $grades }.
review-accuracy = de précision sur 100
review-no-accuracy = Aucun tour n’avait d’enjeu : il n’y a pas de précision à mesurer.
review-count = { $count } { review-grade }
review-grade = { $grade ->
        [best] { $count ->
            [one] tour excellent
           *[other] tours excellents
        }
        [good] { $count ->
            [one] bon tour
           *[other] bons tours
        }
        [inaccuracy] { $count ->
            [one] imprécision
           *[other] imprécisions
        }
        [mistake] { $count ->
            [one] faute
           *[other] fautes
        }
       *[blunder] { $count ->
            [one] gaffe
           *[other] gaffes
        }
    }
review-proved-since = La { $result ->
        [win] victoire
        [draw] nulle
       *[loss] défaite
    } était { $number ->
        [0] prouvée dès le départ
       *[other] déjà prouvée { $when }
    }.
review-optimum = La même donne, en connaissant d’avance tous les dés et toutes les cartes. { $text }
review-played = Vous avez joué : { $turn }.
review-better = { $later ->
        [1] Il y avait une meilleure suite
       *[0] Il y avait mieux
    } : { $turn }.
review-luck = { $kind ->
        [lucky] { $great ->
            [1] Un sacré coup de chance pour vous.
           *[0] Vous vous en tirez mieux que prévu.
        }
       *[unlucky] { $great ->
            [1] Un vrai coup du sort pour vous.
           *[0] Vous pouviez espérer mieux.
        }
    }
review-luck-left = Vous aviez alors environ { $chance } de chances de gagner.
review-luck-figures = Par rapport à des dés et des cartes moyens, vos chances de gagner ont { $kind ->
        [lucky] monté
       *[unlucky] baissé
    } d’environ { $count } points.
review-summary = Résumé
review-show-better = Le mieux
review-show-played = Votre jeu
review-caption = { $shown ->
        [better] Le plateau montre ce qu’il valait mieux jouer.
       *[played] Le plateau montre ce que vous avez joué.
    }
review-retry = Deuxième essai { $when }

## Et si ?

button-what-if = Et si ?
button-what-if-tip = Essayer des coups sur le plateau sans les jouer
button-what-if-again = Essayer un autre coup
button-what-if-play = { $count ->
        [1] Jouer ce coup
       *[other] Jouer ces coups
    }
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
