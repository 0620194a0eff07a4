## Every game

companion-afresh = Start afresh
companion-ask = This drops what you have entered here. The options stay.
companion-ask-yes = Drop it
companion-apply = Use these options
companion-dice-first = First enter what was rolled or drawn.
companion-no-advice = Hints and the solver need a game in play, and this position is being set up.
companion-no-options = A floor plan has no options, so “{ $name }” does not belong here.
companion-face = A { $face }
companion-step = { $name }: one { $step ->
        [1] more
       *[other] fewer
    } (now { $value })
companion-edit-unknown = “{ $move }” is not something that can be entered here.
companion-rolled = What came up
companion-play-on-screen = Play on screen
companion-play-at-table = Play at my table
companion-ask-new-game = Start a new game at your table, in place of the one under way?
