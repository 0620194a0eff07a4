exercise-text = { $text } ({ $par ->
        [one] Un seul coup.
       *[other] { $par } coups au plus.
    })
exercise-over = Cet exercice est terminé.
exercise-on = Continuez : il reste { $left ->
        [one] un coup
       *[other] { $left } coups
    }.
exercise-wrong = { $text } { $left ->
        [0] L’objectif est manqué.
        [one] À partir de là, un coup de plus ne suffit pas à atteindre l’objectif.
       *[other] À partir de là, { $left } coups de plus ne suffisent pas à atteindre l’objectif.
    } { $back ->
        [one] Le coup est repris.
       *[other] Les { $back } derniers coups sont repris.
    }

practice-count = { $place } sur { $total }
practice-way = Essayez ceci : { $move }.
practice-no-way = Aucune solution n’a été trouvée à partir d’ici. Recommencez.
button-skip = Sauter
button-next-task = Suivant
button-show-me = Montrez-moi
button-again = Recommencer
button-download = Télécharger

## Révisions et progression

drill-title = Les positions que vous avez manquées
drill-text = Vous vous êtes trompé ici. Jouez mieux ce tour.
drill-right = Bien joué : aucun meilleur tour n’a été trouvé.
drill-wrong = { $grade } { $reasons } Le coup est repris.
progress-damaged = Le fichier de progression était abîmé. Il est conservé sous le nom { $file }, et un nouveau commence.
home-learn = Apprendre
home-real-table = Sur une vraie table
home-drills = { $count ->
        [one] 1 révision à faire
       *[other] { $count } révisions à faire
    }
home-standing = { $done } { $done ->
        [one] leçon
       *[other] leçons
    } sur { $total }
home-broken = Les règles qui vous arrêtent le plus
home-download = Télécharger ma progression
progress-drills-left-out = La progression de ce fichier a été ajoutée à la vôtre, sauf { $count ->
        [one] une position à revoir, qui est illisible.
       *[other] { $count } positions à revoir, qui sont illisibles.
    }
home-merged = La progression de ce fichier a été ajoutée à la vôtre.
