## The story of a game, in its review. An ending is a clause, which the luck follows.

mammoth-when = on turn { $turn }
mammoth-story-win = You sealed the lab on turn { $turn }{ $escaped ->
        [0] {" "}without a single escape
        [one] , with one mammoth on the loose
       *[other] , with { $escaped } mammoths on the loose
    }
mammoth-story-escape-limit = One mammoth too many got out on turn { $turn }, with { $doors } of the { $needed } doors closed
mammoth-story-turn-limit = Time ran out on turn { $turn }, with { $doors } of the { $needed } doors closed
