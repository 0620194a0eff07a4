## The review

button-review = Review
button-review-stop = Stop the review
button-review-back = Back to the review
button-review-next = Review the next player
button-retry = Try this turn again
review-working = Going through the game…
review-seat = The seat is a number from 1 to { $seats }, not { $value }.
review-secret = A review for player { $seat } would show their secrets. It can be had when the game is over.
review-real-table = A game whose dice were entered at a real table cannot be reviewed.
review-covered = Lift the cover first: the review shows your secrets.
review-plot = Player { $seat }’s estimated chance of winning{ $draws ->
        [1] , with draws in grey
       *[0] , with its error
    }
review-axis = Moves played
review-points = Turning points
review-no-points = None: no clear mistake, and no roll or card that changed much.
review-title = { $kind ->
        [best] Best play
        [good] A good turn
        [inaccuracy] An inaccuracy
        [mistake] A mistake
        [blunder] A blunder
        [miss] An oversight
        [forced] No real choice
        [decided] Nothing left at stake
        [lucky] Good luck
       *[unlucky] Bad luck
    } { $when }
review-totals = Accuracy: { $accuracy } out of 100, with { $grades }.
review-accuracy = accuracy out of 100
review-no-accuracy = No turn had anything at stake, so there is no accuracy to measure.
review-count = { $count } { review-grade }
review-grade = { $grade ->
        [best] { $count ->
            [one] best turn
           *[other] best turns
        }
        [good] { $count ->
            [one] good turn
           *[other] good turns
        }
        [inaccuracy] { $count ->
            [one] inaccuracy
           *[other] inaccuracies
        }
        [mistake] { $count ->
            [one] mistake
           *[other] mistakes
        }
       *[blunder] { $count ->
            [one] blunder
           *[other] blunders
        }
    }
review-proved-since = The { $result ->
        [win] win
        [draw] draw
       *[loss] loss
    } was { $number ->
        [0] proved from the start
       *[other] already proved { $when }
    }.
review-optimum = The same deal, with every die and card known from the start. { $text }
review-played = You played: { $turn }.
review-better = { $later ->
        [1] A better way to go on
       *[0] Better
    }: { $turn }.
review-luck = { $kind ->
        [lucky] { $great ->
            [1] That was a real stroke of luck for you.
           *[0] That went better for you than you could expect.
        }
       *[unlucky] { $great ->
            [1] That was rotten luck for you.
           *[0] That went worse for you than you could expect.
        }
    }
review-luck-left = It left you about { $chance } to win.
review-luck-figures = Beside average dice and cards, it { $kind ->
        [lucky] added about { $count } points to
       *[unlucky] took about { $count } points off
    } your chance of winning.
review-summary = Summary
review-show-better = Better turn
review-show-played = As played
review-caption = { $shown ->
        [better] The better turn is drawn on the board.
       *[played] The turn that you played is drawn on the board.
    }
review-retry = Another try { $when }

## What if?

button-what-if = What if?
button-what-if-tip = Try moves on the board without playing them
button-what-if-again = Try another move
button-what-if-play = { $count ->
        [1] Play this move
       *[other] Play these moves
    }
what-if-on = What if: make a move on the board. It is judged, and not played.
what-if-caption = What if? This move has not been played.
what-if-hidden = { $move }. What it leads to depends on something that you cannot see.
what-if-turn = It is judged as the start of this turn: { $turn }.
what-if-better = Better: { $turn }.
what-if-gap = The best turn is { $loss } pts better (± { $error }). { $best }
what-if-count = Give a move, or a list of 1 to { $most } moves.
what-if-too-far = “{ $later }” cannot be judged yet: after “{ $move }” comes a roll, a draw, another player or the end of the game. End the list there.

## The coach

button-coach = Warn me of blunders
button-coach-tip = Offers to take back a move after a blunder
button-take-back = Take it back
button-stand = Let it stand
coach-blunder = { $move }? That looks like { $grade ->
        [blunder] a blunder
       *[mistake] a mistake
    }. { $reasons }
coach-blunder-shared = Player { $seat } seems to have just made { $grade ->
        [blunder] a blunder
       *[mistake] a mistake
    }.
