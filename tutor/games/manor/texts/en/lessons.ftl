manor-short-unfinished = The turn is not finished.
manor-short-lost = { $pawn } is eliminated, and was to stay in the game.
manor-short-elsewhere = { $pawn } is on { $square }, not on { $goal }.
manor-short-no-trap = { $pawn } is on { $square }, which is not a trap square.
manor-short-spared = { $pawn } is on { $square } ({ $trap }), but you have not played the card that springs it.
manor-short-no-card = { $pawn } is on { $square } ({ $trap }), but you hold no card for that trap.
manor-short-unmoved = { $pawn } is still on { $square }.
manor-short-die = That leaves the { $steps } for { $pawn }.
manor-short-no-draw = You have drawn no card: that takes a move that ends on a trap square, then “Draw”.
manor-short-victims = Rivals' pawns eliminated: { $count }, and the goal is { $goal }.
manor-short-inside = You have not won: { $pawn }, your pawn on the wall, { $steps ->
        [0] has no free way from { $square } to the door.
        [one] is on { $square }, one step from the door.
       *[other] is on { $square }, { $steps } steps from the door.
    }
manor-short-no-win = You have not won: the portrait is not one of yours, and { $count ->
        [one] one pawn that you do not hold is
       *[other] { $count } pawns that you do not hold are
    } still alive.
manor-short-cards = Cards in your hand: { $count }, and the goal is { $goal }.
manor-short-spent = You no longer hold the card { $card }.
manor-short-portrait = The portrait of { $pawn } was not changed, and after a move it is too late.
manor-short-no-nearer = { $pawn }, on { $square }, is no nearer to the door: { $steps } steps, against { $before } before.
manor-short-near = From { $square }, { $pawn } needs only { $steps ->
        [one] one step
       *[other] { $steps } steps
    } to the door, and the goal is at least { $goal }.
manor-short-went-out = { $pawn } has gone out of the door, which ends the game.
manor-short-exit = With { $first } and { $second }, your rival can take { $pawn } from { $square } out of the door.
manor-short-threat = With the { $steps }, your rival can move { $pawn } from { $square } to { $goal } ({ $trap }).
