"""Traps that are forced in three turns, and forced exits by the door.

`search` plays the turns of both sides, and proves each result for a whole set of positions, one of `regions`. `turns`
goes through one player's turns, in the order of `ordering`. `goals` says when a turn ends the search, and `move_bounds`
where a pawn can go anywhere in a region. `widening` finds the region from which a winning turn still works. Start at
`answer.Lookahead`, which names the pawns and replays the result through the referee.
"""
