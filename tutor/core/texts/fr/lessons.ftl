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
practice-way = Une solution : { $move }.
practice-no-way = Aucune solution n’a été trouvée à partir d’ici. Recommencez.
button-earlier = Précédent
button-skip = Passer celui-ci
button-next-task = Suivant
button-onward = Continuer
button-show-me = Montrez-moi
button-again = Recommencer
button-download = Télécharger

## Révisions et progression

drill-title = Les positions que vous avez manquées
drill-text = Vous vous étiez trompé ici. Trouvez un meilleur coup.
drill-right = Bien : ce coup vaut les meilleurs, à la marge d’erreur près.
drill-wrong = Ce coup laisse des chances estimées à { $played }, alors que { $best } est possible. Il est repris.
progress-damaged = Le fichier de progression était abîmé. Il est conservé sous le nom { $file }, et un nouveau commence.
home-lesson = Leçon
home-learn = Apprendre
home-real-table = À la vraie table
home-drills = { $count ->
        [one] { $count } révision à faire
       *[other] { $count } révisions à faire
    }
home-standing = Leçons terminées : { $done } sur { $total }. { $ready ->
        [0] Les trois premières suffisent pour commencer une partie.
       *[1] Vous pouvez vous lancer.
    }
home-broken = Les règles qui vous arrêtent le plus souvent :
home-download = Télécharger ma progression
home-upload = Importer une progression, une partie ou un recueil
home-merged = La progression de ce fichier a été ajoutée à la vôtre.
