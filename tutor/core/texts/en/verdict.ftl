## The verdict

verdict-chance = About { $win } to win.
verdict-chances = About { $win } to win, and { $draw } to draw.
verdict-proved = { $result ->
        [win] A proved win.
        [draw] A proved draw.
       *[loss] A proved loss.
    }
verdict-over = { $result ->
        [win] The game is won.
        [draw] The game is drawn.
       *[loss] The game is lost.
    }
verdict-turns = A win should take about { $count ->
        [one] one turn
       *[other] { $count } turns
    }.
candidates-count = The number of turns is a whole number from 1, not { $value }.
gauge-draw = Draw
gauge-proved = { $result ->
       *[other] proved
    }

## Grades, and the reasons for them

grade = { $grade ->
        [best] As good as any move that was found.
        [good] A good move.
        [inaccuracy] An inaccuracy.
        [mistake] A mistake.
       *[blunder] A blunder.
    }
reason-chance = about { $count ->
        [one] one point
       *[other] { $count } points
    } { $more ->
        [1] more
       *[0] less
    } likely to { $result ->
        [draw] draw
       *[win] win
    }
reason-over-next = Beside the next best turn: { $text }.
reason-certain-win = It wins for certain.
reason-missed-win = It passes up a proved win.
reason-certain-loss = It loses for certain.
reason-no-choice = No turn with a different result was found.
reason-next-as-good = Another turn is about as good.
reason-as-good = It is about as good as the best turn.
reason-position = It leaves a slightly worse position.
