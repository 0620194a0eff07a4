manor-short-unfinished = Le tour n’est pas terminé.
manor-short-lost = Le pion { $pawn } est éliminé, alors qu’il devait rester en jeu.
manor-short-elsewhere = { $pawn } est en { $square }, pas en { $goal }.
manor-short-no-trap = { $pawn } est en { $square }, qui n’est pas une case Piège.
manor-short-spared = { $pawn } est en { $square } ({ $trap }), mais vous n’avez pas joué la carte qui déclenche ce piège.
manor-short-no-card = { $pawn } est en { $square } ({ $trap }), mais vous n’avez pas de carte pour ce piège.
manor-short-unmoved = { $pawn } est toujours en { $square }.
manor-short-die = Il ne reste que le { $steps } pour le pion { $pawn }.
manor-short-no-draw = Vous n’avez pas pioché : il faut finir un déplacement sur une case Piège, puis cliquer sur « Piocher ».
manor-short-victims = Pions adverses éliminés : { $count }, pour un objectif de { $goal }.
manor-short-inside = Vous n’avez pas gagné : { $pawn }, votre pion au mur, { $steps ->
        [0] n’a aucun chemin libre de { $square } à la porte.
        [one] est en { $square }, à un pas de la porte.
       *[other] est en { $square }, à { $steps } pas de la porte.
    }
manor-short-no-win = Vous n’avez pas gagné : le portrait n’est pas l’un des vôtres, et il reste { $count ->
        [one] un pion dont vous n’avez pas la carte.
       *[other] { $count } pions dont vous n’avez pas la carte.
    }
manor-short-cards = Cartes en main : { $count }, pour un objectif de { $goal }.
manor-short-spent = Vous n’avez plus la carte { $card }.
manor-short-portrait = Le portrait ({ $pawn }) n’a pas été changé, et après un déplacement il est trop tard.
manor-short-no-nearer = { $pawn }, en { $square }, n’est pas plus près de la porte : { $steps } pas, contre { $before } avant.
manor-short-near = Depuis { $square }, { $pawn } n’est qu’à { $steps ->
        [one] un pas
       *[other] { $steps } pas
    } de la porte, et il en faut au moins { $goal }.
manor-short-went-out = Le pion { $pawn } est sorti par la porte, ce qui met fin à la partie.
manor-short-exit = Avec { $first } et { $second }, votre adversaire peut faire sortir { $pawn } depuis { $square }.
manor-short-threat = Avec le { $steps }, votre adversaire peut amener { $pawn } de { $square } en { $goal } ({ $trap }).
