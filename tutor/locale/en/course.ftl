exercise-over = This exercise is done.
exercise-on = Go on: { $left ->
        [one] one move is
       *[other] { $left } moves are
    } left.
exercise-wrong = { $text } { $left ->
        [0] That misses the goal.
        [one] From there, one more move cannot reach the goal.
       *[other] From there, { $left } more moves cannot reach the goal.
    } { $back ->
        [one] The move is taken back.
       *[other] The last { $back } moves are taken back.
    }
