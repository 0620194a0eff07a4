## The review

button-review = Review
button-review-stop = Stop the review
button-review-back = Back to the review
button-review-next = Review the next player
button-retry = Try this turn again
review-working = Going through the game…
review-seat = The seat is a number from 1 to { $seats }, not { $value }.
review-secret = A review for player { $seat } would show their secrets. It can be had when the game is over.
review-covered = Lift the cover first: the review shows your secrets.
review-plot = Player { $seat }’s estimated chance of winning, with its error
review-axis = Moves played
review-points = Turning points
review-no-points = None: no clear mistake, and no roll or card that changed much.
review-point = { $kind ->
        [mistake] Move { $number }: mistake
        [lucky] After move { $number }: good luck
       *[unlucky] After move { $number }: bad luck
    }, { $swing } pts
review-so-far = Player { $seat } began with an estimated { $first } chance of winning, and now has { $last }.
review-ended = Player { $seat } began with an estimated { $first } chance of winning, and { $won ->
        [1] won
       *[0] did not win
    }.
review-skill = Skill: { $mistakes ->
        [0] no mistake beyond the error.
        [one] one mistake, which cost about { $cost } pts.
       *[other] { $mistakes } mistakes, which cost about { $cost } pts in all.
    } Decisions judged: { $decisions }.
review-luck = Luck: about { $luck } pts in all, against average dice and cards.
review-optimum = The same deal, with every die and card known from the start. { $text }
review-mistake =
    { $title } (± { $error }).
    Played ({ $played }): { $move }.
    Better ({ $best }): { $better }.
review-verdict = { $verdict ->
        [mistake] That was a mistake.
        [close] It is within the error of the best move.
       *[best] Nothing better was found.
    }
review-retry = Move { $number }, once more

## What if?

button-what-if = What if?
button-what-if-tip = Try moves on the board without playing them
button-what-if-again = Try another move
button-what-if-play = Play this move
what-if-on = What if: make a move on the board. It is judged, and not played.
what-if-caption = What if? This move has not been played.
what-if-hidden = { $move }. What it leads to depends on something that you cannot see.
what-if-chance = Estimated chance of winning after it: { $chance }.
what-if-best = No better move was found.
what-if-better = Best found ({ $chance }): { $move }.
what-if-worse = Your move is about { $loss } pts worse (± { $error }).
what-if-close = The gap of { $loss } pts is within the error (± { $error }).

## The coach

button-coach = Warn me of blunders
button-coach-tip = Offers to take back a move after a blunder
button-take-back = Take it back
button-stand = Let it stand
coach-blunder = { $move }? That looks like a blunder: about { $played } to win, where another move kept { $best }.
coach-blunder-shared = Player { $seat } seems to have just made a blunder.
