## The panel

reference-title = The rules
reference-search = Search the rules
reference-example = Search: a word or two
reference-count = { $count ->
        [0] No rule has all these words.
        [one] { $count } rule of { $total }
       *[other] { $count } rules of { $total }
    }
reference-default = By default:
reference-other = The other reading:
