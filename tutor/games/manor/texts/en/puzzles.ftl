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
manor-puzzle-finish = No defence holds, and your rival has tried one. { $turns ->
        [1] Now finish.
       *[other] Keep up the chase.
    }
manor-puzzle-sprung = Solved: the trap is sprung.
manor-puzzle-out = Solved: you are out of the door, and the inheritance is yours.
manor-puzzle-safe = Solved: with that roll and that card, your rival cannot harm you.
manor-puzzle-over = This puzzle is solved.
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
        [force-door] , and your next roll does not reach the door.
        [force-three] , and after that no trap can be forced.
       *[held] , and your next roll traps no target.
    }

## Refusals

manor-puzzle-idle-key = This kind of puzzle has no use for this key.
manor-puzzle-bad-targets = The targets must be one or more of the rival’s pawns on the board.
manor-puzzle-no-rolls = { $count ->
        [1] A defence needs the rival’s two dice, as defender_roll.
        [2] This goal needs two dice each for defender_roll and next_roll.
       *[other] A trap in three turns needs two dice each for defender_roll, next_roll, second_defender_roll and third_roll.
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
theme-manor-count-text = A pawn needs the exact number of steps, and a longer way round may give it.
theme-manor-double-text = On a double, one pawn may move by both dice together.
theme-manor-clearance-text = A pawn is in the way. One die moves it, and the other does the job.
theme-manor-passage-text = The hop between two secret passages costs only one step.
theme-manor-chairs-text = A pawn that has no other move may cross the chairs.
theme-manor-refuge-text = Your rival needs an exact count, so one square is out of their reach.
theme-manor-block-text = No pawn passes through another. Stand in the way.
theme-manor-net-text = Threaten more pawns than your rival can save.
theme-manor-quiet-text = The key move threatens nothing itself. It takes away a defence.
theme-manor-escort = The escort
theme-manor-escort-text = Your rival will move your heir too. Choose a square from which they cannot take it far.
theme-manor-long-net = The long chase
theme-manor-long-net-text = Make each defence cost your rival a step, until none is left.
theme-manor-safe-square = The safest square
theme-manor-safe-square-text = Count the rolls that reach a trap from each square. A trap square itself can be the safest.
theme-manor-shield = The shield
theme-manor-shield-text = Another player’s pawn can be moved too: into the way, or away from the door.
theme-manor-elimination = By elimination
theme-manor-elimination-text = Cross out, for each pawn, the players who have acted against it.
theme-manor-head-count = Counting heads
theme-manor-head-count-text = The clues alone are not enough. Count how many pawns each rival must have.

## Deeper goals, and whose pawn it is

puzzle-manor-force-three = Trap in three
puzzle-manor-force-door = Force the door
puzzle-manor-safest = The fewest rolls
puzzle-manor-whose = Whose pawn?
manor-puzzle-goal-force-three = Make sure of trapping { $count ->
        [one] { $target }
       *[other] a pawn marked in red
    } in your third turn, with the rolls shown. Your rival only moves pawns.
manor-puzzle-goal-force-door = Make sure of getting { $heir } out next turn, with the rolls shown. Your rival only moves pawns.
manor-puzzle-goal-safest = Leave your rival the fewest rolls that put a starred pawn on a trap{ $own ->
        [1] .
       *[0] , or take { $heir } out.
    }
manor-puzzle-force-three = Play so that by your third turn you can spring a trap, whatever your rival moves, on { $count ->
        [one] { $targets }
       *[other] one of these pawns: { $targets }
    }. You hold { $cards }. The rolls to come are { $rival } for your rival, { $next } for you, { $second } for your rival, and { $third } for you. Your rival may move any pawn and take { $heir } out of the door, but plays no card, draws none and leaves the portrait alone.
manor-puzzle-force-door = Play this turn so that in your next you can take { $heir } out of the door, whatever your rival moves. Your rival will roll { $rival }, and then you will roll { $next }. Your rival may move any pawn, but plays no card, draws none and leaves the portrait alone.
manor-puzzle-safest = Your rival’s roll is hidden. Play this turn so that as few as possible of the 36 rolls let them put a pawn of yours ({ $targets }) on any trap square{ $own ->
        [1] .
       *[0] , or take { $heir } out of the door.
    }
manor-puzzle-roll-rival-short = They
manor-puzzle-roll-next-short = You
manor-puzzle-safest-done = { $rolls ->
        [0] Solved: no roll can harm you.
        [one] Solved: only one roll in 36 can harm you, and no turn leaves fewer.
       *[other] Solved: { $rolls } rolls of 36 can harm you, and no turn leaves fewer.
    }
manor-puzzle-too-many-rolls = { $at_best ->
        [1] However you use the other die, that
       *[0] That
    } leaves at least { $rolls } of the 36 rolls against you. You can get it down to { $least }.
manor-puzzle-no-danger = No turn takes away many of the rolls that harm you.
manor-puzzle-many-suspects = This kind of puzzle may have at most { $pawns } pawns of the rivals, { $clues } clues, and no face-down characters.
manor-whose-goal = Which pawn must be player { $seat }’s? { $counts }. A tag shows who has acted against a pawn, and so does not own it.
manor-whose-count = player { $seat } has { $count ->
        [one] one pawn
       *[other] { $count } pawns
    }
manor-whose-rule = In this puzzle nobody bluffs: no player puts their own pawn on a trap square, or takes its portrait down.
manor-whose-clue = { $swap ->
        [1] Player { $seat } took down the portrait of { $pawn }.
       *[0] Player { $seat } put { $pawn } on a trap square.
    }
manor-whose-prompt = Click the pawn.
manor-whose-choose = Choose { $pawn }
manor-whose-done = Solved: if nobody bluffed, that pawn is player { $seat }’s.
manor-whose-wrong = Not for certain: { $pawn } could be player { $owner }’s, with player { $seat } owning { $theirs }.
manor-whose-note = { $count ->
        [0] Every other rival has acted against that pawn, or is out. Only player { $seat } is left.
       *[other] Give that pawn to anybody else, and too few are left that player { $seat } has not acted against, or too many for the others.
    }

## Notes on a solution

manor-note-scores = { $way ->
        [passage] The hop between two passages costs one step, so the { $steps } is enough.
        [chairs] The pawn has no other move, so it may cross the chairs.
        [double] On a double, one pawn may take all { $steps } steps.
       *[plain] The { $steps } takes it there.
    }
manor-note-clears = That gives { $pawn } a way there with the { $steps }, which it did not have.
manor-note-rolls = { $is_less ->
        [1] The rolls against you go from { $was } to { $now }.
       *[0] That does not help yet: { $now } rolls are against you, and the other die must deal with them.
    }
manor-note-defence = { $state ->
        [saves] Now your rival’s roll has no way to harm you.
        [half] There is still a threat, but it is one that the other die can meet.
       *[spare] That uses the die without opening a way for your rival.
    }
manor-note-prepares = That is half of the threat. The other die completes it.
manor-note-door-forced = Wherever your rival moves the pawns with { $rival }, your { $next } reach the door.
manor-note-three-forced = With { $rival } your rival can put off the trap, but your { $next } then make a threat that cannot be met.
manor-note-threats = { $count ->
        [0] Nothing is threatened yet, but your rival must move, and every way to play { $rival } lets your { $next } reach a trap.
        [one] Your { $next } now threaten { $pawns }, and no way to play { $rival } saves that pawn.
       *[other] Your { $next } now threaten { $pawns }, and { $rival } cannot save them all.
    }
