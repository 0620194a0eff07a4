## The story of a game, in its review. An ending is a clause, which the luck follows.

manor-when = on turn { $turn }
manor-story-door = { $seat ->
        [0] You
       *[other] Player { $seat }
    } won on turn { $turn } by getting { $pawn } out of the door
manor-story-detective = { $seat ->
        [0] You
       *[other] Player { $seat }
    } won on turn { $turn }, when the detective found { $pawn } in the portrait
manor-story-survivor = { $seat ->
        [0] You
       *[other] Player { $seat }
    } won on turn { $turn } with the last character alive
manor-story-draw = The game was drawn on turn { $turn }
