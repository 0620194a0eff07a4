exercise-text = { $text } ({ $par ->
        [one] One move.
       *[other] Up to { $par } moves.
    })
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

practice-count = { $place } of { $total }
practice-way = Try this: { $move }.
practice-no-way = No way was found from here. Start again.
button-skip = Skip
button-next-task = Next
button-show-me = Show me
button-again = Start again
button-download = Download

## Drills and progress

drill-title = Positions that you missed
drill-text = You went wrong here before. Play this turn better.
drill-right = Well played: no better turn was found.
drill-wrong = { $grade } { $reasons } The move is taken back.
progress-damaged = The progress file was damaged. It is kept as { $file }, and a new one is begun.
home-learn = Learn
home-real-table = At a real table
home-drills = { $count ->
        [one] 1 drill due
       *[other] { $count } drills due
    }
home-standing = { $done } of { $total } lessons
home-broken = The rules that stop you most often
home-download = Download my progress
progress-drills-left-out = The progress in that file has been added to yours, except { $count ->
        [one] one drill whose position
       *[other] { $count } drills whose positions
    } could not be read.
home-merged = The progress in that file has been added to yours.
