"""Help with a game that is played at a real table. It has a few modes, each a small game with a spec of its own.

A game lists its modes in `GameSpec.real_table`. In each, people take every seat.

- A mode's game keeps the real game's name. Its spec has a `mode`, such as "play".
- `variants.RealDice` makes every roll and draw a move of the user's. The mode's renderer offers them as targets.
- `variants.Editor` is a game whose moves are edits. Its screen has Undo, Save and a form for the spec's options.
- `tutor.core.control_panel` makes the HTML for buttons, dice and numbers, and collects their targets.
- A mode's messages are named `companion-<game>-<mode>` for its button, with `-note` and `-keys` for its help.
- A save's `game` is "<game>/<mode>". So a mode's name, its moves and what its game reads are a stored format.
"""
