## The panel

reference-title = The rules
reference-search = Your question about the rules
reference-example = { $game ->
        [mammoth] How do I close a door?
        [manor] Can I move diagonally?
        [chests] Who controls a chest?
       *[other] Ask in your own words
    }
reference-count = { $count ->
        [0] { ask-nothing }
        [one] { $count } rule of { $total }
       *[other] { $count } rules of { $total }
    }
reference-default = By default:
reference-other = The other reading:

## Questions

ask-answer = { $reply ->
        [yes] Yes. { $text }
        [no] No. { $text }
       *[open] { $text }
    }
ask-closest = { $reply ->
        [yes] { $question } Yes.
        [no] { $question } No.
       *[open] { $question }
    }
ask-heading = { $source }, “{ $heading }”
ask-others = You may also mean:
ask-nothing = No rule fits this question. Try other words, or name the piece, the card or the action.
ask-try = Try it
ask-back = Back to the game
ask-not-text = Give the question as a text, in quotes.
ask-too-long = This question is too long. Keep it to { $limit } characters.
cli-ask = answer a question about the rules
cli-question = the question, in English or French
cli-ask-game = mammoth, manor or chests (default: all three)
cli-ask-answer =
    { $text }
    { $game } · { $source }: { $rule }

## The aid to print

aid-print = Print a one-page aid
aid-title = { $game }: the rules on one page
aid-footer = An unofficial summary by Tabletop Tutor. A house ruling is our own choice, where no source gives the rule.
