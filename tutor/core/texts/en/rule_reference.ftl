## The panel

reference-title = Rule reference
reference-search = Search the rules
reference-example = a word, an option or a rule's id
reference-count = { $count ->
        [0] No rule has all these words.
        [one] { $count } rule of { $total }
       *[other] { $count } rules of { $total }
    }
reference-default = By default:
reference-other = The other reading:
