## What is asked

manor-puzzle-trap = Spring a trap in this turn on { $count ->
        [one] { $targets }
       *[other] one of these pawns: { $targets }
    }. You hold { $cards }, and play a card on no other pawn.
manor-puzzle-force = Play this turn so that in your next you can spring a trap, whatever your rival moves, on { $count ->
        [one] { $targets }
       *[other] one of these pawns: { $targets }
    }. You hold { $cards }, and play a card on no other pawn. Your rival will roll { $rival }, and then you will roll { $next }. Your rival may move any pawn and take { $heir } out of the door, but plays no card, draws none and leaves the portrait alone.
manor-puzzle-defence = Find the only defence: every safe way to play this turn takes one and the same pawn to one and the same square. Your rival holds { $cards }, will roll { $rival }, draws no card and leaves the portrait alone. Leave that card no way to trap a pawn of yours ({ $targets }) in that turn.
manor-puzzle-door = Take { $heir }, your pawn on the wall, out of the door in this turn.
manor-puzzle-keep-in = Your rival must not get { $heir } out of the door either.
manor-puzzle-one-die = One pawn has moved already ({ $pawn }): you have the { $steps } left.
manor-puzzle-no-luck = In a puzzle you draw no card and leave the portrait alone.
puzzle-manor-trap = Spring the trap
puzzle-manor-force = Trap in two
puzzle-manor-defence = The only defence
puzzle-manor-door = Out of the door
manor-puzzle-goal-trap = Trap { $count ->
        [one] { $target }
       *[other] one of the pawns marked in red
    } in this turn, with a card that you hold.
manor-puzzle-goal-force = Make sure of trapping { $count ->
        [one] { $target }
       *[other] a pawn marked in red
    } next turn, with the rolls shown. Your rival only moves pawns, and may take { $heir } out.
manor-puzzle-goal-defence = Keep your starred pawns safe from your rival's roll and card{ $own ->
        [1] .
       *[0] , and keep { $heir } indoors.
    }
manor-puzzle-goal-door = Take { $heir } out of the door in this turn.
manor-puzzle-roll-rival = Rival will roll
manor-puzzle-roll-next = then you roll
manor-puzzle-rival-holds = Your rival holds
manor-puzzle-prompt-trap = Click your card to spring the trap.

## Verdicts

manor-puzzle-go-on = That works. Now the other die.
manor-puzzle-spring = That works. Now play your card.
manor-puzzle-finish = No defence holds, and your rival has tried one. Now finish.
manor-puzzle-sprung = Solved: the trap is sprung.
manor-puzzle-out = Solved: you are out of the door, and the inheritance is yours.
manor-puzzle-safe = Solved: with that roll and that card, your rival cannot harm you.
manor-puzzle-over = This puzzle is solved.
manor-puzzle-wrong = { $text } Your move is taken back.
manor-puzzle-spared = That spares the target, and you get no other chance.
manor-puzzle-lost = That leads your rival’s pawn out of the door, and you lose.
manor-puzzle-no-trap = { $steps ->
        [0] That uses up your roll, and no target has come onto a trap that you can spring.
       *[other] After that, the { $steps } takes no target onto a trap that you can spring.
    }
manor-puzzle-no-door = { $steps ->
        [0] That uses up your roll, and your pawn is still indoors.
       *[other] After that, the { $steps } cannot take your pawn out. A pawn moves once in a turn.
    }
manor-puzzle-whatever = No use of the other die saves that. Suppose you move { $move }. { $text }
manor-puzzle-reply = { $count ->
        [0] Your rival cannot move
       *[other] Your rival moves { $moves }
    }{ $end ->
        [door] , and wins by the door.
        [trap] , and springs the trap.
       *[held] , and your next roll traps no target.
    }

## Refusals

manor-puzzle-idle-key = This kind of puzzle has no use for this key.
manor-puzzle-bad-targets = The targets must be one or more of the rival’s pawns on the board.
manor-puzzle-no-rolls = { $count ->
        [one] A defence needs the rival’s two dice, as defender_roll.
       *[other] A trap in two turns needs two dice each for defender_roll and next_roll.
    }
manor-puzzle-not-to-move = A puzzle is for two players. Player 1 has rolled, and is about to move a pawn.
manor-puzzle-not-standard = A puzzle uses the default floor plan and rules.
manor-puzzle-too-early = In a puzzle a portrait hangs, and every pawn has left its first chair.
manor-puzzle-hand = The player needs a card to spring a trap, and holds none in a puzzle of defence or of the door.
manor-puzzle-rival-card = In a defence the rival holds exactly one trap card, which must not be among the discards.
manor-puzzle-portrait = The portrait must be the player’s own to get out of the door, and the rival’s to force a trap in two turns.
manor-puzzle-shorter = The player has better than this goal: a trap or the door, in this very turn.
manor-puzzle-too-wide = This kind of puzzle may have at most { $limit } first moves. Use fewer pawns or smaller dice.
manor-puzzle-unsolvable = This puzzle has no solution.
manor-puzzle-many-defences = There is more than one defence: no move belongs to every safe turn.
manor-puzzle-unproved = This puzzle was not proved in the time allowed.

## Themes

theme-manor-count = The exact count
theme-manor-double = The sum of a double
theme-manor-clearance = Clearing the way
theme-manor-passage = The secret passage
theme-manor-chairs = Over the chairs
theme-manor-refuge = The one refuge
theme-manor-block = The block
theme-manor-net = Closing the net
theme-manor-quiet = The quiet move
