## Playing

mammoth-puzzle-goal = { $turns ->
        [1] Win this turn
       *[other] Win by the end of turn { $last }
    }{ $no_escapes ->
        [1] , and let no more mammoths escape.
       *[0] .
    }
puzzle-mammoth-win = Seal the lab
puzzle-mammoth-no-escape = Let none escape
mammoth-puzzle-next = Turn { $turn }: herd die { $room }, then { $dice }. You draw { $cards }.
mammoth-puzzle-herd = The herd die, framed under the board, names a room. Count the mammoths then in it, and add 2: that many of the other dice are used, in order. Each brings a mammoth to its room.
mammoth-puzzle-coming = Turn { $turn }: the herd is the mammoths then in room { $room }, plus 2. It takes these dice in order: { $dice }. You draw { $cards }.
mammoth-puzzle-on = Good: the goal is still within reach.
mammoth-puzzle-done = { $no_escapes ->
        [1] Solved: the lab is sealed, and no more mammoths got out.
       *[0] Solved: the lab is sealed in time.
    }
mammoth-puzzle-why-time = Turn { $last } is your last, and it would end with { $doors } of the { $needed } doors closed.
mammoth-puzzle-why-escape = In turn { $turn }, a { $room } is rolled when room { $room } and its airlock are full: a mammoth escapes{ $no_escapes ->
        [1] .
       *[0] , and this turn’s escapes lose the game.
    }
mammoth-puzzle-why-leak = After that, every win in time lets a mammoth out. For example, a { $room } overflows room { $room } and its airlock in turn { $turn }.
mammoth-puzzle-why-short = After that, the best play has only { $doors } of the { $needed } doors closed by the end of turn { $last }.
mammoth-puzzle-why-no-win = After that, no play meets the goal by the end of turn { $last }.

## Refusals

mammoth-puzzle-over = This game is already over, so it makes no puzzle.
mammoth-puzzle-hidden = A puzzle shows all that it depends on. Remove “seed” and “shuffles”, and give “dice” and “draw”.
mammoth-puzzle-too-late = There are not { $turns } turns left: the game ends with turn { $limit }.
mammoth-puzzle-few-cards = A puzzle of { $turns } turns needs { $count } cards in the draw pile, so that it depends on no shuffle.
mammoth-puzzle-few-dice = The puzzle needs more dice for turn { $turn }: the room, then one for each mammoth that could arrive.
mammoth-puzzle-unsolvable = There is no win { $turns ->
        [1] this turn
       *[other] within { $turns } turns
    }{ $no_escapes ->
        [1] {" "}without an escape.
       *[0] .
    }
mammoth-puzzle-too-big = This puzzle is not proved within { $limit } positions. Try fewer cards or fewer turns.
mammoth-puzzle-no-time = The search stopped before this puzzle was proved.

## Themes

theme-mammoth-airlock = Clear the airlock
theme-mammoth-two-doors = Several doors at once
theme-mammoth-empty-room = Let them come
theme-mammoth-small-herd = Shrink the herd
theme-mammoth-make-room = Head off the overflow
theme-mammoth-route = The right route
theme-mammoth-quiet-start = A quiet first move
theme-mammoth-last-door = Straight for the door
theme-mammoth-airlock-text = Emptying an airlock makes space for what is coming.
theme-mammoth-two-doors-text = One card can empty more than one room.
theme-mammoth-empty-room-text = An empty room can close too, once a mammoth has come there.
theme-mammoth-small-herd-text = Fewer mammoths in the room that is rolled means fewer dice.
theme-mammoth-make-room-text = See which room would overflow, and make space there first.
theme-mammoth-route-text = The order in which you visit the rooms decides it.
theme-mammoth-quiet-start-text = The first move catches nothing. It prepares the others.
theme-mammoth-last-door-text = Count what your cards remove, and find the room that they can empty.
theme-mammoth-shut-in = Shut them in
theme-mammoth-shut-in-text = No mammoth escapes from a room whose door is closed.
theme-mammoth-judgement = Plan the whole turn
theme-mammoth-judgement-text = Think of where each turn would leave you, before you play a card.

## Hidden dice

puzzle-mammoth-best-turn = The best turn
puzzle-mammoth-research = What to research
puzzle-mammoth-survive = Survive the turn
mammoth-puzzle-goal-best-turn = Play the best turn. The next dice are hidden, as in a real game.
mammoth-puzzle-goal-best-turn-details = The tutor’s estimate judges this one. Every other turn loses at least three times its margin of error.
mammoth-puzzle-goal-research = Research now. Which card from the lab helps you most?
mammoth-puzzle-goal-research-details = The tutor’s estimate judges this one. Every other card loses at least three times its margin of error.
mammoth-puzzle-goal-survive = The next mammoths could lose you the game. Make that as unlikely as you can.
mammoth-puzzle-goal-survive-details = The dice are hidden. The risk is counted exactly, over every roll of the next turn.
mammoth-puzzle-done-best-turn = Solved: no better turn was found.
mammoth-puzzle-done-research = Solved: no better card was found.
mammoth-puzzle-done-survive = { $safe ->
        [1] Solved: no roll can lose the game next turn.
       *[0] Solved: the risk is down to { $risk }, and no turn does better.
    }
mammoth-puzzle-why-worse = There is a much better turn. { $cost }
mammoth-puzzle-why-risk = { $ended ->
        [1] That leaves
       *[0] At best, that leaves
    } a { $risk } risk of losing next turn, with room { $room } the fullest. You can get it down to { $least }.
mammoth-puzzle-only-research = In this puzzle you only choose the card to research.
mammoth-puzzle-decided = This turn decides the game, so the dice no longer matter. Ask for a win instead.
mammoth-puzzle-no-research = This kind of puzzle needs a card in hand that researches, and cards in the lab.
mammoth-puzzle-no-risk = No turn changes the risk of losing next turn by much.

## Notes on a solution

mammoth-note-door = { $count ->
        [one] That closes door { $rooms }
       *[other] That closes doors { $rooms }
    }, which makes { $closed } of { $needed }.
mammoth-note-thin = That leaves { $left ->
        [0] no mammoth
        [one] one mammoth
       *[other] { $left } mammoths
    } in room { $room }.
mammoth-note-finish-later = A later card can then finish room { $room }.
mammoth-note-herd = That room is rolled next, so fewer mammoths come.
mammoth-note-space = It makes space for those that are coming.
mammoth-note-airlock = The airlock of room { $room } has space again.
mammoth-note-badge = That badge pays for a walk out of room { $room }.
mammoth-note-walk = { $count ->
        [0] { "" }
        [one] You are on your way to the mammoths of room { $rooms }.
       *[other] You are on your way to the mammoths of rooms { $rooms }.
    }
mammoth-note-end = Your next hand starts in room { $room }, which will hold { $count ->
        [0] no mammoth
        [one] one mammoth
       *[other] { $count } mammoths
    }.
mammoth-note-risk = The risk of losing next turn goes from { $before } to { $after }.
mammoth-note-research = { $count ->
        [0] { "" }
        [one] That card can remove one mammoth, and it will keep coming back.{ " " }
       *[other] That card can remove up to { $count } mammoths, and it will keep coming back.{ " " }
    }The wrong choices do clearly worse in simulated games.
mammoth-note-turn = Here is the aim of the turn. { $reason }
mammoth-puzzle-turn = Turn { $turn }
