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
review-point = { $kind ->
        [mistake] Move { $number }: mistake
        [blunder] Move { $number }: blunder
        [lucky] After move { $number }: good luck
       *[unlucky] After move { $number }: bad luck
    }, { $swing } pts
review-start = { $result ->
        [win] a proved win
        [draw] a proved draw
        [loss] a proved loss
       *[open] an estimated { $chance } chance of winning
    }
review-stopped = The review was stopped after move { $number } of { $moves }.
review-so-far = Player { $seat } began with { $start }. Now: { $now }
review-ended = Player { $seat } began with { $start }, and { $result ->
        [win] won
        [draw] drew
       *[loss] lost
    }.
review-proved-since = That result was proved from { $number ->
        [0] the start
       *[other] move { $number }
    }.
review-skill = Skill: { $mistakes ->
        [0] no mistake.
        [one] one mistake, which cost about { $cost } pts.
       *[other] { $mistakes } mistakes, which cost about { $cost } pts in all.
    } Decisions judged: { $decisions }.
review-luck = Luck: about { $luck } pts in all, against average dice and cards.
review-optimum = The same deal, with every die and card known from the start. { $text }
review-mistake =
    You played: { $move }. { $grade } { $reasons }
    Better: { $better }.
review-retry = Move { $number }, once more

## What if?

button-what-if = What if?
button-what-if-tip = Try moves on the board without playing them
button-what-if-again = Try another move
button-what-if-play = Play this move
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
