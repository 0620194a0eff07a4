puzzle-title = Puzzle
puzzle-solved = Theme: { $theme }. Your rating { $sign ->
        [1] goes up { $change }, to
        [-1] goes down { $change }, to
       *[0] stays at
    } { $rating }.
pack-title = Puzzle pack
pack-pupil = Your name
pack-no-name = Type your name first.
pack-hand-in = Download my results
home-puzzles = Puzzles
home-daily = Today's puzzle
home-code = A friend's code, or a puzzle's id
button-code = Share
code-damaged = This code is damaged, or cut short.
code-too-long = This code is longer than the limit of { $limit } letters.
