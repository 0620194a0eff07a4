## The ideas

idea-manor-take-the-win = Take the win
idea-manor-take-the-win-text = Before anything else, look for a way out for your own portrait's pawn, or a trap for the last rival. Only the pawn's owner wins at the door.
idea-manor-certain-kill = Take the certain kill
idea-manor-certain-kill-text = When a die takes a rival's pawn to a trap that you hold, do it. Fewer pawns mean fewer portraits that can beat you.
idea-manor-draw-for-a-kill = Draw under a rival's pawn
idea-manor-draw-for-a-kill-text = With no matching card, a trap square is still worth reaching. The card that you draw may spring the trap at once, and is yours to keep if not.
idea-manor-farm-cards = Farm cards with your own pawn
idea-manor-farm-cards-text = Your own pawn earns a card on a trap square too, and you need not play it. A full hand turns later chances into certain kills.
idea-manor-passage = Use the secret passages
idea-manor-passage-text = The hop between two passages costs one step. A pawn near any passage is near the traps at the other end of the house.
idea-manor-right-die = Keep the right die
idea-manor-right-die-text = Look at both dice before you move. Given to the right pawns, each may reach a trap square in the same turn.
idea-manor-rescue = Rescue the pawn in danger
idea-manor-rescue-text = When most rolls can put one of your pawns on a trap, spend a die on it. A trap square is itself a refuge: a pawn must leave it before it can be caught.
idea-manor-count-the-rolls = Count the rolls that reach you
idea-manor-count-the-rolls-text = A pawn must land on a trap by an exact count, so some squares are far safer than others. Leave yours where the fewest rolls reach a trap.
idea-manor-block = Block the way
idea-manor-block-text = No pawn passes through another. One pawn in a doorway or on a trap square can cut off many of the rolls that threaten yours.
idea-manor-set-up = Set up the next trap
idea-manor-set-up-text = A spare die can bring a rival's pawn within reach of a trap. They must spend a die to save it, or you strike next turn.
idea-manor-opening = Leave the table wisely
idea-manor-opening-text = No trap can be reached until every pawn has left its chair. Use that time to send their pawns towards the traps, and yours away.
idea-manor-run = Run while your portrait hangs
idea-manor-run-text = Only the portrait's pawn may leave. When it is yours, every step towards the door is a threat that the others must answer.
idea-manor-hold-back = Pull their heir from the door
idea-manor-hold-back-text = When the portrait's pawn is not yours, one roll may end the game. Lead it away from the door, or stand in its way.
idea-manor-portrait = Choose the portrait
idea-manor-portrait-text = A double lets you change the portrait. Take down a rival's, above all near the door, and leave your own on the wall.
idea-manor-near-the-door = Wait near the door
idea-manor-near-the-door-text = Any double or kill can bring up a new portrait. Keep your pawns near the door and theirs far from it, and that change is likely to suit you.
idea-manor-detective = Watch the detective
idea-manor-detective-text = Draws bring the detective, and when he arrives the portrait's owner wins. Near the end, draw under your own portrait, and not under theirs.

## Parts of sentences

manor-act = { $then ->
        [trap] { $move }, and spring the trap with { $card }
        [draw] { $move }, and draw a card
       *[pass] { $move }
    }
manor-act-also = It has a second use
manor-act-leave = Leave { $pawn } alone
manor-the-trap = { $trap ->
        [statue] the statue
        [bookcase] the bookcase
        [stairs] the stairs
        [fireplace] the fireplace
        [chandelier] the chandelier
       *[other] the trap
    }
manor-can-reach = { $steps ->
        [0] { $Pawn } stands at { manor-the-trap }
       *[other] { $Pawn } can reach { manor-the-trap } with { $steps ->
            [8] an 8
           *[other] a { $steps }
        }
    }
manor-if-miss = { $needs_miss ->
        [1] , if the card that is drawn traps nobody
       *[0] { "" }
    }
manor-if-no-match = { $needs_miss ->
        [1] , if your draw misses
       *[0] { "" }
    }
manor-rolls-then = { $ours ->
        [0] none of the 36 rolls
        [1] just one roll in 36
        [36] every roll
       *[other] { $ours } of the 36 rolls
    }
manor-rolls-now = { $now ->
        [0] none of the 36 rolls
        [1] just one roll in 36
        [36] every roll
       *[other] { $now } of the 36 rolls
    }
manor-so-many-rolls = { $rolls ->
        [1] one roll in 36
        [36] every roll
       *[other] { $rolls } of the 36 rolls
    }
manor-steps-now = { $now ->
        [one] one step
       *[other] { $now } steps
    }
manor-steps-then = { $ours ->
        [one] one step
       *[other] { $ours } steps
    }

## A hint in three steps, and an exact miss

manor-opening-exit = You can win this turn.
manor-place-exit = { $Pawn } is yours, and that portrait is on the wall.
manor-reason-exit = { $act }, and you win.
manor-miss-exit = This misses a win: { $pawn } could walk out of the door.

manor-opening-last-trap = You can win this turn, without the door.
manor-place-last-trap = { manor-can-reach }.
manor-reason-last-trap = { $act }: only you are left, and you win.
manor-miss-last-trap = This misses a win: { $card } would trap { $pawn } at { manor-the-trap }, and leave only you.

manor-opening-guess = You can end the game at the door, if you dare guess whose pawn it is.
manor-place-guess = { $Pawn } can get out, and may be one of your face-down characters.
manor-reason-guess = { $act }. Whoever owns that pawn wins, and it looks like your best chance.

manor-opening-stay-in = A pawn can reach the door. Think about who would win.
manor-place-stay-in = { $Pawn } is not one of the pawns that you know to be yours.
manor-reason-stay-in = Keep { $pawn } indoors: at the door, it is the pawn's owner who wins, whoever moves it.

manor-opening-kill = One of their pawns is within reach of a trap that you hold.
manor-place-kill = { manor-can-reach }.
manor-reason-kill = { $steps ->
        [0] Trap { $pawn } with your { $card } card: it is a certain kill.
       *[other] Keep the { $steps } for { $pawn }: it reaches { manor-the-trap }, and your { $card } card makes that a certain kill.
    }
manor-miss-kill = This misses a certain kill. { manor-can-reach }, and you hold the { $card } card.

manor-opening-spare = You hold a card that works, but look at whose pawn it would trap.
manor-place-spare = { $Pawn } is one of your own.
manor-reason-spare = Do not trap { $pawn }: that pawn is yours.
manor-miss-spare = This traps your own pawn, { $pawn }.

manor-opening-cheap-card = More than one of your cards springs this trap.
manor-place-cheap-card = { manor-can-reach }. Which card will you miss least?
manor-reason-cheap-card = { $act }. That keeps the card that works on { $theirs } kinds of trap.

manor-opening-draw = One of their pawns can reach a trap square, and that earns you a draw.
manor-place-draw = { manor-can-reach }.
manor-reason-draw = { $act }: a match traps that pawn at once, and any other card stays in your hand.

manor-opening-farm = You can earn a card with a pawn of your own.
manor-place-farm = { manor-can-reach }, and is yours.
manor-reason-farm = { $act }. You keep it whatever it is, ready for a rival's pawn.

manor-opening-passage = A trap square is nearer than it looks, by a secret passage.
manor-place-passage = { manor-can-reach }, but not on foot.
manor-reason-passage = { $act }. The hop between two passages costs only one step.

manor-opening-both-dice = Each of your dice can reach a trap square, if it goes to the right pawn.
manor-place-both-dice = { manor-can-reach }.
manor-reason-both-dice = Keep the { $steps } for { $pawn }: it reaches { manor-the-trap }, so both dice earn you something.

manor-opening-risk = { $now ->
        [0] Take care where you leave your own pawns.
       *[other] They could bring one of your pawns onto a trap.
    }
manor-place-risk = { $Pawn } is yours, and { manor-rolls-now } can now put that pawn on a trap square.
manor-reason-risk = { $act }: then { manor-rolls-then } can put { $pawn } on a trap, instead of { $theirs }{ manor-if-miss }.
manor-miss-risk = This exposes { $pawn } for nothing: { $theirs } of the 36 rolls can then put your pawn on a trap, where it could have been { $ours }{ manor-if-miss }.

manor-opening-block = You can protect one of your pawns without moving it.
manor-place-block = { $Pawn } is yours. Look at the squares between that pawn and the traps.
manor-reason-block = { $act }: with the way blocked, { manor-rolls-then } can put { $pawn } on a trap, instead of { $theirs }{ manor-if-miss }.

manor-opening-away = Think about how near the traps your own pawns end up.
manor-place-away = { $Pawn } is yours, and { $now ->
        [0] stands on a trap square
       *[other] is { manor-steps-now } from a trap
    }.
manor-reason-away = { $act }: your pawn is then { manor-steps-then } from the nearest trap, instead of { $theirs }{ manor-if-miss }.

manor-opening-threat = You can set up a kill for your next turn.
manor-place-threat = Look at { $pawn }, and at the traps that your cards spring.
manor-reason-threat = { $act }: unless they answer, { manor-rolls-then } would then let you trap { $pawn }, instead of { $theirs }{ manor-if-miss }.

manor-opening-lure = A die with nothing better to do can put one of their pawns in danger.
manor-place-lure = { $Pawn } { $now ->
        [0] stands on a trap square
       *[other] is { manor-steps-now } from a trap
    }.
manor-reason-lure = { $act }: that pawn is then only { manor-steps-then } from a trap, instead of { $theirs }{ manor-if-miss }.

manor-opening-run = The portrait on the wall is one of yours. Make use of it.
manor-place-run = { $Pawn } is { manor-steps-now } from the door.
manor-reason-run = { $act }: { $pawn } is then { manor-steps-then } from the door and the win, instead of { $theirs }{ manor-if-miss }.

manor-opening-bar-door = The portrait's pawn may be theirs, and you could lose on the next roll.
manor-place-bar-door = As things stand, { manor-rolls-now } would take { $pawn } out of the door.
manor-reason-bar-door = { $act }: then { manor-rolls-then } can take { $pawn } out, instead of { $theirs }{ manor-if-miss }.
manor-reason-also-bar = Above all, keep { $pawn } from the door.
manor-miss-bar-door = This leaves the door open: { $theirs } of the 36 rolls then take { $pawn } out, where it could have been { $ours }{ manor-if-miss }.

manor-opening-hold-back = The portrait on the wall is not one that you know to be yours.
manor-place-hold-back = { $Pawn } is { manor-steps-now } from the door.
manor-reason-hold-back = { $act }: { $pawn } is then { manor-steps-then } from the door, instead of { $theirs }{ manor-if-miss }.

manor-opening-wait = The portrait can change at any time. Would your pawns be ready?
manor-place-wait = { $Pawn } is yours, and is { manor-steps-now } from the door.
manor-reason-wait = { $act }: should that portrait come up, { $pawn } is { manor-steps-then } from the door, instead of { $theirs }{ manor-if-miss }.

manor-opening-push-back = The portrait can change at any time. One of their pawns would be well placed.
manor-place-push-back = { $Pawn } is { manor-steps-now } from the door.
manor-reason-push-back = { $act }: should that portrait come up, { $pawn } is { manor-steps-then } from the door, instead of { $theirs }{ manor-if-miss }.

manor-opening-swap = A double gives you one more choice than the moves.
manor-place-swap = Look at the portrait on the wall: { $pawn }.
manor-reason-swap = Change the portrait: while it hangs, { $pawn } can win at the door, and the next one is likely to suit you better.

manor-opening-keep = A double lets you change the portrait, but you do not have to.
manor-place-keep = Look at the portrait on the wall: { $pawn }.
manor-reason-keep = Leave the portrait of { $pawn } up: the next one is likely to suit you less.

manor-opening-hurry = The detective is close, and the portrait on the wall is yours.
manor-place-hurry = The detective has { manor-steps-now } to go, and each draw may bring him on.
manor-reason-hurry = { $act }: if the detective arrives while the portrait of { $pawn } hangs, you win.

manor-opening-no-draw = The detective is close. Think before you draw.
manor-place-no-draw = The detective has { manor-steps-now } to go, and the portrait shows { $pawn }.
manor-reason-no-draw = Draw less this turn: if the detective arrives now, whoever owns { $pawn } wins.

manor-opening-vague = Nothing big is at stake. Look for the move that costs you least.
manor-place-vague = Look at { $pawn }.
manor-reason-vague = { $act }. No single idea explains it, but it comes out a little ahead.

## A choice that needs one sentence

manor-roll-opening = Roll the dice. No trap can be reached while pawns are still on their chairs.
manor-roll-take-the-win = Roll the dice: { manor-so-many-rolls } would take { $pawn } out of the door, and win.
manor-roll-hold-back = Roll the dice, and watch { $pawn }: { manor-so-many-rolls } would take that pawn out of the door.
manor-roll-certain-kill = Roll the dice: { manor-so-many-rolls } would take one of their pawns to a trap that you hold.
manor-roll-draw-for-a-kill = { $rolls ->
        [0] Roll the dice. None of their pawns is within reach of a trap yet.
       *[other] Roll the dice: { manor-so-many-rolls } would take one of their pawns to a trap square, where you can draw.
    }
manor-plain-stuck = No pawn can move. Pass.
manor-plain-only = { $move }: there is no real choice here.
manor-plain-last-turn = { $move }. This is the last turn, and no move wins it.
manor-plain-spring = Spring the trap with { $card }: { $pawn } is out of the game.
manor-plain-draw = Draw a card: a match traps { $pawn } at once, and you keep any other.
manor-plain-farm = Draw a card, and keep it whatever it is: { $pawn } is yours.
manor-plain-keep = Your new card would trap { $pawn }. Pass and keep it: nobody can tell that it matched.
manor-plain-no-match = Your new card does not spring this trap. Pass, and keep it for later.

## The rolls that punish a turn

manor-punish-trap = { $rolls } rolls of 36, such as { $roll }, put { $pawn } on a trap{ manor-if-no-match }. The best turn leaves { $best }.
manor-punish-door = { $rolls } rolls of 36, such as { $roll }, take { $pawn } out{ manor-if-no-match }. The best turn leaves { $best }.
manor-table-punish-trap = rolls put your pawn on a trap
manor-table-punish-door = rolls take that pawn out

## The game's result

manor-hint-any-roll = Every roll wins.
manor-hint-chance = { $limit ->
        [1] Estimated chance of winning, if there were no turn limit
       *[0] Estimated chance of winning
    }: { $chance } ± { $error }.
manor-hint-suspicion = From the play so far, { $pawn } is most likely player { $seat }'s ({ $share }).
