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
mammoth-puzzle-herd = The herd die names a room. Count the mammoths then in it, and add 2: that many of the other dice are used, in order. Each brings a mammoth to its room.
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
mammoth-puzzle-taken-back = Your move is taken back.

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
