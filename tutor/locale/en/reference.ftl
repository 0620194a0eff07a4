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
reference-pick = pick
reference-step = step

## Two readings

reading-mammoth-win-default = four closed doors are enough.
reading-mammoth-win-other = all six must be closed, which is much harder.
reading-mammoth-exits-default = every door leads outside, so any of them counts.
reading-mammoth-exits-other = only four particular doors do. You choose which, for example:
reading-mammoth-turn-limit-default = turn 18 is played in full.
reading-mammoth-turn-limit-other = reaching turn 18 loses, so you have 17.
reading-mammoth-room-cap-default = the fourth mammoth goes into the airlock.
reading-mammoth-room-cap-other = four fit in the room, and the fifth goes into the airlock.
reading-mammoth-airlock-cap-default = the airlock takes two dangers before a mammoth escapes.
reading-mammoth-airlock-cap-other = it takes only one.
reading-manor-door-count-default = a pawn goes out with steps to spare.
reading-manor-door-count-other = the door needs the exact count, like any other square.
reading-manor-trap-draw-default = you draw only if you hold no card for that trap.
reading-manor-trap-draw-other = as in the rule book, you may draw even if you hold one.
reading-manor-face-down-default = two players get six characters each, and know them all.
reading-manor-face-down-other = as in the rule book, two of each player's six stay face down.

## Diagrams. Each caption is also the picture's text alternative.

diagram-mammoth-win = The doors of rooms 1, 2, 4 and 5 are closed: the game is won.
diagram-mammoth-map = Six rooms in a ring: 1, 2 and 3 above, then 4, 5 and 6 on the way back.
diagram-mammoth-herd = The die shows room 3, which holds two mammoths. So four dice are rolled, and each brings a mammoth.
diagram-mammoth-room-cap = A fourth mammoth comes to a full room, and becomes a danger in its airlock.
diagram-mammoth-airlock-cap = Three mammoths in the room and two dangers in the airlock: the next one escapes.
diagram-mammoth-walk-badge = You spend the badge of room 1 to walk to room 2.
diagram-mammoth-walk-neighbour = From room 1 you can walk to room 2 or room 6.
diagram-mammoth-door = A dart removes the last mammoth of room 3, and its door closes.
diagram-mammoth-closed-door = A mammoth comes to a full room whose door is closed: nothing changes.
diagram-manor-win-door = The framed pawn's portrait hangs. With a 3 it goes out of the door, and its owner wins.
diagram-manor-turn = With a 4 and a 2, one pawn takes four steps and another takes two.
diagram-manor-double = With a double 3, one pawn may take all six steps.
diagram-manor-exact-steps = With a 3: three steps, which may turn a corner. The diagonal is crossed out.
diagram-manor-no-crossing = Left, four steps on new squares. Right, crossed out, four steps that return to the start.
diagram-manor-obstacles = A pawn goes round another. The way through the furniture is crossed out.
diagram-manor-chairs = A pawn walks past the chairs. The step onto one is crossed out.
diagram-manor-passage = With a 3: one step onto a secret passage, one for the hop, and one more.
diagram-manor-door = The framed pawn, whose portrait hangs, may enter the door. The other may not.
diagram-manor-door-count = With a 5, a pawn two steps from the door goes out.
diagram-manor-trap-card = A move ends on the statue, and a statue card eliminates the pawn.
diagram-chests-score = A locked chest of yours scores 1 a round, and an open one 2.
diagram-chests-pick = A base reaches into the dashed ring and picks: the 5 becomes a 4, under that player's flag.
diagram-chests-pick-twice = Pick, step, pick: two picks in one activation take 3 AP.
diagram-chests-trap = Five dice show two maces. Both models within 1″ take 2 damage; the third is safe.
diagram-chests-zones = Zones 1 to 4 go clockwise from the south-west, with the chests on the middle line.
diagram-chests-measure = These models are 4″ apart: the tape runs between their bases.
diagram-chests-scenery-chest-gap = More than 3″ between a chest and the edge of a piece.
diagram-chests-scenery-gap = More than 3″ between the edges of two pieces.
diagram-chests-token-contact = A token lies against the edge of a piece.
diagram-chests-token-gap = Two tokens, each against a piece, with 4″ between them.
diagram-chests-moving = From the top, to scale: a walk of 4″, a charge of 6″ and a run of 10″.
diagram-chests-contact = Two foes whose bases touch can fight.
diagram-chests-charge = A model moves up to 6″, and ends with its base against a foe's.
diagram-chests-combat-cards = Each arrow gives a bonus die: Quick against Normal, Normal against Brutal, Brutal against Quick.
