## L’analyse

button-review = Analyse
button-review-stop = Arrêter l’analyse
button-review-back = Retour à l’analyse
button-review-next = Analyser le joueur suivant
button-retry = Rejouer ce tour
review-working = Analyse de la partie…
review-seat = La place est un nombre de 1 à { $seats }, pas { $value }.
review-secret = L’analyse du joueur { $seat } dévoilerait ses secrets. Elle sera possible à la fin de la partie.
review-covered = Levez d’abord le cache : l’analyse montre vos secrets.
review-plot = Chances de gagner estimées du joueur { $seat }, avec leur marge d’erreur
review-axis = Coups joués
review-points = Tournants de la partie
review-no-points = Aucun : pas d’erreur nette, et aucun dé ni aucune carte n’a beaucoup pesé.
review-point = { $kind ->
        [mistake] Coup { $number } : faute
        [lucky] Après le coup { $number } : chance
       *[unlucky] Après le coup { $number } : malchance
    }, { $swing } pts
review-so-far = Le joueur { $seat } avait environ { $first } de chances de gagner au départ, et en a maintenant { $last }.
review-ended = Le joueur { $seat } avait environ { $first } de chances de gagner au départ, et { $won ->
        [1] a gagné
       *[0] n’a pas gagné
    }.
review-skill = Qualité du jeu : { $mistakes ->
        [0] aucune faute au-delà de la marge d’erreur.
        [one] une faute, qui a coûté environ { $cost } pts.
       *[other] { $mistakes } fautes, qui ont coûté environ { $cost } pts en tout.
    } Décisions jugées : { $decisions }.
review-luck = Hasard : environ { $luck } pts en tout, par rapport à des dés et des cartes moyens.
review-optimum = La même donne, en connaissant d’avance tous les dés et toutes les cartes. { $text }
review-mistake =
    { $title } (± { $error }).
    Coup joué ({ $played }) : { $move }.
    Meilleur coup ({ $best }) : { $better }.
review-verdict = { $verdict ->
        [mistake] C’était une faute.
        [close] L’écart avec le meilleur coup reste dans la marge d’erreur.
       *[best] Aucun meilleur coup n’a été trouvé.
    }
review-retry = Le coup { $number }, deuxième essai

## Et si ?

button-what-if = Et si ?
button-what-if-tip = Essayer des coups sur le plateau sans les jouer
button-what-if-again = Essayer un autre coup
button-what-if-play = Jouer ce coup
what-if-on = Et si : jouez un coup sur le plateau. Il sera jugé, mais pas joué.
what-if-caption = Et si ? Ce coup n’a pas été joué.
what-if-hidden = { $move }. Son résultat dépend d’une chose que vous ne pouvez pas voir.
what-if-chance = Chances de gagner estimées après ce coup : { $chance }.
what-if-best = Aucun meilleur coup n’a été trouvé.
what-if-better = Meilleur coup trouvé ({ $chance }) : { $move }.
what-if-worse = Votre coup vaut environ { $loss } pts de moins (± { $error }).
what-if-close = L’écart de { $loss } pts reste dans la marge d’erreur (± { $error }).

## Le coach

button-coach = Signaler mes gaffes
button-coach-tip = Propose de reprendre un coup après une gaffe
button-take-back = Reprendre ce coup
button-stand = Le garder
coach-blunder = { $move } ? Cela ressemble à une gaffe : environ { $played } de chances de gagner, contre { $best } avec un autre coup.
coach-blunder-shared = Le joueur { $seat } vient sans doute de faire une gaffe.
