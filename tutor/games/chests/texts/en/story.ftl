## The story of a game, in its review. An ending is a clause, which the luck follows.

chests-when = { $round ->
        [0] in the set-up
       *[other] in round { $round }
    }
chests-story-win = { $seat ->
        [0] You won in round { $round } with { $points } victory points
       *[other] Player { $seat } won in round { $round }, leaving you on { $points ->
            [one] one victory point
           *[other] { $points } victory points
        }
    }
chests-story-tie = Round { $round } brought a draw, since several players reached 7 together
chests-story-alone = Round { $round } brought a draw, with at most one warband left standing
chests-story-round-limit = Nobody had won by round { $round }, which was the last
