## Les idées, les autres coups et la première partie guidée

idea-lesson = Travailler cette idée
idea-tip = À propos de cette idée
button-why-not = Pourquoi pas… ?
button-compare = Comparer
button-punishment = Voir le risque
what-if-go-on = Et si ? Rien n’est joué. Continuez ce tour, ou essayez autre chose.
compare-title = Les meilleurs tours
compare-heading = { $place ->
        [1] Le meilleur
       *[other] { $grade ->
            [best] À peu près aussi bon
            [good] Presque aussi bon
            [inaccuracy] Une imprécision
            [mistake] Une faute
           *[blunder] Une gaffe
        }
    }
compare-chance = { $proved ->
        [1] { $chance } de gagner, prouvé
       *[0] environ { $chance } de gagner
    }
compare-instead = Pourquoi le premier vaut mieux
compare-play = Jouer ce tour
guide-begin = Première partie guidée
guide-read = { $count ->
        [0] Compris
       *[other] Suite (encore { $count })
    }
course-strategy = Stratégie : une leçon par idée
review-turns = Vos tours, notés
progress-accuracy = Précision des dernières parties
progress-accuracies = Précision sur 100, de la plus ancienne partie à la plus récente : { $figures }
progress-no-accuracy = Analysez une partie terminée, et sa précision s’affichera ici.
progress-missed = Les idées que vous manquez le plus
strategy-task = { $opening } Jouez ce tour.
strategy-done =
    Bien joué. Voici ce qu’en dit le tuteur :
    { $reason }
