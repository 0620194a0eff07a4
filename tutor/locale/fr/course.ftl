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
