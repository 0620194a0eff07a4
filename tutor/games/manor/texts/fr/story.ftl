## Le récit d’une partie, dans son analyse. Une fin est une proposition, que suit la part du hasard.

manor-when = au tour { $turn }
manor-story-door = { $seat ->
        [0] Vous avez
       *[other] Le joueur { $seat } a
    } gagné au tour { $turn } en faisant sortir { $pawn }
manor-story-detective = { $seat ->
        [0] Vous avez
       *[other] Le joueur { $seat } a
    } gagné au tour { $turn }, le portrait montrant { $pawn } à l’arrivée du détective
manor-story-survivor = { $seat ->
        [0] Vous avez
       *[other] Le joueur { $seat } a
    } gagné au tour { $turn } avec le dernier personnage en vie
manor-story-draw = La partie s’est finie sans vainqueur au tour { $turn }
