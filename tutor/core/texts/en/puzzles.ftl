puzzle-title = Puzzle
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

## Solving a puzzle

puzzle-taken-back = { $cause } Your move is taken back.
puzzle-rated = { $clean ->
        [1] Your chance against a puzzle of { $strength } was about { $chance }
       *[0] A wrong move or help makes this a miss. Your chance was about { $chance }
    }, so your rating { $sign ->
        [1] goes up { $change }, to
        [-1] goes down { $change }, to
       *[0] stays at
    } { $rating }.{ $is_new ->
        [1] { " " }It moves fast at first.
       *[0] { "" }
    }
puzzle-not-rated = You have tried this puzzle before, so your rating stays as it is.
puzzle-help = { $step ->
        [1] Hint
        [2] Which piece?
       *[other] Show me
    }
puzzle-help-piece = Look at what is marked on the board.
theme-unknown = A teacher’s puzzle
theme-unknown-text = Read the goal again, and try the moves that look least likely.
solution-idea = { $title }. { $text }
solution-obvious = Why not “{ $move }”? { $why }
solution-move = { $move }. { $why }
solution-open = Solution
solution-caption = { $place ->
        [0] The obvious move, which fails.
       *[other] The solution: move { $place } of { $total }.
    }
puzzle-no-clear-answer = This position has no one clear answer: too many choices are about as good.
puzzle-other-answers = The answers that are stored with this puzzle are not the solver’s.

## Puzzles of your own

puzzle-kind-find-win = Find the win
puzzle-kind-good-turn = Find a good turn
puzzle-goal-find-win = You can make sure of winning from here. Play this turn.
puzzle-goal-find-win-details = A move is right if the tutor can still prove the win after it.
puzzle-goal-good-turn = Play this turn without a mistake.
puzzle-goal-good-turn-details = The tutor’s estimate judges this one: a turn is wrong if it loses 4 points or more.
puzzle-done-find-win = Solved: the win is yours.
puzzle-done-good-turn = Solved: that is no mistake.
puzzle-win-not-proved = After that, the tutor can no longer prove a win.
puzzle-no-proved-win = No win is proved from this position.
puzzle-game-over = This game is over, so it makes no puzzle.
review-missed-wins = Wins that you missed, as puzzles
review-missed-win = Find the win { $when }
own-pack-make = Make a puzzle…
own-pack-title = My pack
own-pack-working = Proving the puzzle…
own-pack-made = This position makes a puzzle of grade { $grade }: { $title }.{ $trivial ->
        [1] { " " }It is an easy one: the obvious move works, or many do.
       *[0] { "" }
    }
own-pack-kind = Goal
own-pack-any-kind = The first that fits
own-pack-add = Add to my pack
own-pack-added = It is in your pack.
own-pack-try = Try it
own-pack-open = Open my pack
own-pack-empty = Your pack is empty. In any game, choose “Make a puzzle…” in the menu.
own-pack-name = Title of the pack
own-pack-download = Download the pack
own-pack-remove = Remove puzzle { $number }
own-pack-line = { $number }. { $title } ({ $game }, grade { $grade })
own-pack-full = A pack holds at most { $limit } puzzles.
marks-title = The class’s results
marks-open = Mark results…
marks-upload = Add pupils’ files
marks-folder = { $count ->
        [one] Mark the one file in this folder
       *[other] Mark the { $count } files in this folder
    }
marks-none = Add the files that your pupils handed in. Their moves are played again, so a mark cannot be typed in.
marks-download = Download as a spreadsheet
marks-key = ✓ solved, with the number of wrong moves if there were any; – not solved.
marks-no-pack = These are a pupil’s results. Open the pack that they are for, and choose “Mark results…” in its menu.

## Choosing what to practise

dashboard-open = More puzzles
dashboard-title = Puzzles
dashboard-rating = { $is_new ->
        [1] puzzle rating, still rough
       *[0] puzzle rating
    }
dashboard-plot = Your rating after each puzzle, from { $first } to { $last }
dashboard-no-plot = Your rating is plotted here once you have tried a puzzle.
dashboard-weakest = My weakest theme
dashboard-themes = Practise a theme
dashboard-theme = { $title }: { $solved } solved of { $tried } tried
dashboard-streak = { $best ->
        [0] Streak
       *[other] Streak (best: { $best })
    }
dashboard-calendar = Daily puzzles
dashboard-earlier = Earlier month
dashboard-later = Later month
dashboard-day = { $day }{ $state ->
        [solved] , solved
        [missed] , missed
       *[new] { "" }
    }
streak-subtitle = streak: { $length } · grade { $grade } of 5
streak-on = That makes { $length } in a row. Every third puzzle, the grade goes up.
streak-over = Your streak ends at { $length }. Your best is { $best }.
streak-again = New streak
daily-deal = Today’s deal
daily-result = Mammoth lab, { $day }: { $won ->
        [1] won in { $turns } turns
       *[0] lost
    }{ $helped ->
        [1] { " " }with help
       *[0] { "" }
    }. { $par ->
        [0] The strong bot loses this deal.
       *[other] Par is { $par }{ $won ->
            [1] { " " }({ $score })
           *[0] { "" }
        }.
    }
daily-share = Share my result
share-daily = Everybody gets the same deal on the same day. Par is what the strong bot takes on it, with the dice hidden from it too. A green square is a turn that closed a door.
puzzle-bad-grade = A grade is 1, 2, 3, 4 or 5, not { $value }.
own-pack-play = Play it as a pupil
own-pack-damaged = Your pack was damaged. It has been kept as { $file }, and a new one is begun.
daily-title = The daily deal
daily-deal-note = Mammoths, against par
dashboard-grades = A puzzle’s grade is computed, from how often bots of rising strength solve it.
daily-par = Par is how many turns the strong bot takes.
