"""The companion at a real table: a row of modes, each a small game of its own with a board.

A game offers `MODES`, a sequence of `Mode`, in `tutor/games/<game>/companion/__init__.py`. The first is shown first.

- A mode is a `Presenter` whose game keeps the real game's `name` and adds a `mode`, such as "play". People take every
  seat. Its button is the message `companion-<game>-<mode>`, and the note under it `companion-<game>-<mode>-note`.
- `variants.RealDice(GAME, "play")` makes every chance step a move of the user's. Subclass the game's presenter, set
  its `game` to that, and offer the dice as targets.
- `variants.Editor` is a game whose moves are edits, and `variants.EditorPresenter` shows one. It gets Undo, Save and a
  form for the presenter's `options`, and no Hint. Its keyboard help is `companion-<game>-<mode>-keys`.
- `pad.Pad` lays out buttons, dice and counters as a panel, and collects their targets.
- `Mode.takes` names the modes whose position it takes over, when that is newer than its own.
- A save's `game` is "<game>/<mode>", and `tutor.load` opens it. So a mode's name, its moves and what
  its game reads are a stored format.
"""

from tutor.companion.companion import Companion

__all__ = ["Companion"]
