manor-proof-line-trap = You move { $moves } and play your { $card } card in the same turn, so nobody can defend.
manor-proof-line-door = You move { $moves } in this very turn, so nobody can defend.
manor-proof-rolls = You can { $goal ->
        [door] take { $pawn } out of the door
       *[trap] trap { $pawn }
    } with { $rolls } of the 36 rolls.
manor-proof-threat = After this turn, you threaten to move { $moves } with your { $roll }.
manor-proof-threat-rolls = After this turn, you threaten to { $goal ->
        [door] take { $pawn } out of the door
       *[trap] trap { $pawn }
    } with { $rolls } of the 36 rolls.
manor-proof-no-defence-trap = No defence saves { $count ->
        [1] { $pawns }
        [2] both { $pawns }
       *[other] { $pawns } all at once
    }, { $rolls }, provided that the defender only moves pawns{ $unless }.
manor-proof-no-defence-door = No defence keeps { $pawns } from the door, { $rolls }, provided that the defender only moves pawns.
manor-proof-walk-out = { $roll ->
        [any] With any roll
       *[other] With { $roll }
    }, a defender who only moves pawns has to walk { $pawn } out of the door, which wins you the game.
manor-proof-defence = If the defender rolls { $roll } and { $count ->
        [0] cannot move
       *[other] moves { $moves }
    }, { $reply_count ->
        [0] you cannot move with { $next }, and need not
       *[other] your { $next } takes { $reply }
    }{ $traps ->
        [1] , and you spring the trap
       *[0] {""}
    }.
manor-proof-try = Suppose that you move { $moves }.
manor-unless-walked-out = , unless they have to walk { $pawn } out of the door, which wins you the game
