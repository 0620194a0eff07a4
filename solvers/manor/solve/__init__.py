"""The trap solver, which finds forced ways to eliminate a pawn, or to go out of the door. Start at `solver.solve`.

The attacker is the player to move, and the targets are the pawns that they want to trap. A line is a sequence of moves
that puts a target on a trap which a card in hand can spring. `one_turn` finds the lines of a single turn, and
`two_turns` those that no defence can stop. `lookahead` goes a turn further, and also has the door as a goal. All run on
`fast_moves`, a fast copy of the movement rules, and `replay` checks every answer with the referee. `roll_counts` and
`routes` give the figures that are drawn on the board. The method is described in docs/internals/manor-solver.md.
"""
