## What a wrong move in an exercise has led to

mammoth-short-means = That leaves you in room { $room }, which has { $badge ->
        [1] a badge
       *[0] no badge
    }, { $held ->
        [0] with no card in hand
       *[other] holding { $hand }
    }.
mammoth-short-late = That ends turn { $turn } too soon.
mammoth-short-escapes = The dice are rolled, and { $count ->
        [one] a mammoth finds its room and the airlock full, and escapes
       *[other] { $count } mammoths find their room and the airlock full, and escape
    }.
mammoth-short-room = You still have to reach room { $room }.
mammoth-short-badge = Room { $room } still needs a badge.
mammoth-short-door = Door { $room } is still open, { $count ->
        [0] and cannot close until a mammoth comes to its room
        [one] with one mammoth in the room
       *[other] with { $count } mammoths in the room
    }.
mammoth-short-doors = { $count ->
        [one] One door is
       *[other] { $count } doors are
    } still to close.
mammoth-short-no-exit = Door { $room } does not count in this game.
mammoth-short-researched = You took { $card } from the lab.
mammoth-short-discard = { $card } is not on your discards.
mammoth-short-threat = { $space ->
        [0] The next mammoth to reach room { $room } will escape.
        [one] Room { $room } and its airlock can take only one more mammoth.
       *[other] Room { $room } and its airlock can take { $space } more mammoths.
    }
