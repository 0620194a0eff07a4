manor-proof-line-trap = Vous amenez { $moves } et jouez votre carte { $card } dans le même tour : personne ne peut s’y opposer.
manor-proof-line-door = Vous amenez { $moves } dès ce tour : personne ne peut s’y opposer.
manor-proof-rolls = Vous pouvez { $goal ->
        [door] faire sortir
       *[trap] piéger
    } { $pawn } avec { $rolls ->
        [one] un jet
       *[other] { $rolls } jets
    } sur 36.
manor-proof-threat = Après ce tour, vous menacez d’amener { $moves } avec votre { $roll }.
manor-proof-threat-rolls = Après ce tour, vous menacez de { $goal ->
        [door] faire sortir
       *[trap] piéger
    } { $pawn } avec { $rolls ->
        [one] un jet
       *[other] { $rolls } jets
    } sur 36.
manor-proof-no-defence-trap = Aucune défense ne sauve { $count ->
        [1] { $pawns }
       *[other] à la fois { $pawns }
    }, { $rolls }, pourvu que le défenseur ne fasse que déplacer des pions{ $unless }.
manor-proof-no-defence-door = Aucune défense n’empêche { $pawns } de sortir, { $rolls }, pourvu que le défenseur ne fasse que déplacer des pions.
manor-proof-walk-out = { $roll ->
        [any] Quel que soit son jet
       *[other] Avec { $roll }
    }, un défenseur qui ne fait que déplacer des pions est obligé de faire sortir { $pawn }, ce qui vous donne la victoire.
manor-proof-defence = Si le défenseur fait { $roll } et { $count ->
        [0] ne peut rien déplacer
       *[other] amène { $moves }
    }, { $reply_count ->
        [0] vous ne pouvez rien déplacer avec { $next }, et c’est sans importance
       *[other] votre { $next } amène { $reply }
    }{ $traps ->
        [1] , et vous actionnez le piège
       *[0] {""}
    }.
manor-proof-try = Supposons que vous ameniez { $moves }.
manor-unless-walked-out = , sauf s’il est obligé de faire sortir { $pawn }, ce qui vous donne la victoire
