## Ideas, other turns and the guided first game

idea-lesson = Practise this idea
idea-tip = About this idea
button-why-not = Why not…?
button-compare = Compare turns
button-punishment = See the risk
what-if-go-on = What if? Nothing has been played. Go on with this turn, or try another.
compare-title = The best turns
compare-heading = { $place ->
        [1] Best found
       *[other] { $grade ->
            [best] About as good
            [good] Nearly as good
            [inaccuracy] An inaccuracy
            [mistake] A mistake
           *[blunder] A blunder
        }
    }
compare-chance = { $proved ->
        [1] { $chance } to win, proved
       *[0] about { $chance } to win
    }
compare-instead = Why the first is better
compare-play = Play this turn
guide-begin = Guided first game
guide-read = { $count ->
        [0] Got it
       *[other] Next ({ $count } more)
    }
course-strategy = Strategy: one lesson for each idea
review-turns = Your turns, graded
progress-accuracy = Accuracy in your latest games
progress-accuracies = Accuracy out of 100, the oldest game first: { $figures }
progress-no-accuracy = Review a finished game, and its accuracy shows here.
progress-missed = Ideas that you miss most
strategy-task = { $opening } Play this turn.
strategy-done =
    Well played. This is how the coach puts it:
    { $reason }
