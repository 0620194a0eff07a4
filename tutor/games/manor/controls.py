"""What a click on each pawn, square, die and card does."""

from collections.abc import Sequence

from solvers.manor import notation, rules, turn
from solvers.manor.notation import Move
from solvers.manor.reach import OUT
from solvers.manor.state import Phase, View
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.floor import Arrow, arrow
from tutor.games.manor.focus import Focus, Overlay, counts

_HOTKEYS = {"roll": "r", "portrait": "o", "draw": "d", "pass": "p"}


def actions(view: View) -> list[str]:
    """The moves that have a button. `draw` has one even where it is forbidden, so that the rule can be met."""
    public = view.public
    if public.phase is Phase.MOVE:
        return ["portrait"] * turn.can_swap(public) + ["pass"] * (not turn.can_move(public))
    return {Phase.ROLL: ["roll"], Phase.TRAP: ["draw", "pass"], Phase.DRAWN: ["pass"]}.get(public.phase, [])


def targets(view: View, translator: Translator, focus: Focus) -> dict[str, Target]:
    public, focus = view.public, focus._replace(square=OUT)
    found = {}
    for overlay in (Overlay.DANGER, Overlay.DOOR):
        on = focus.overlay is overlay
        toggled = str(focus._replace(overlay=Overlay.NONE if on else overlay))
        found[f"overlay:{overlay}"] = Target(
            translator(f"manor-overlay-{overlay}"), focus=toggled, picked=on, plain=True
        )
    if focus.trial is None:
        found |= _plays(view, translator)
    if not counts(public):
        return found
    for steps in counts(public) if public.roll or focus.pawn != OUT else ():
        found[f"steps:{steps}"] = Target(
            translator("manor-steps", steps=steps),
            focus=str(focus._replace(steps=steps)),
            picked=steps == focus.count(public),
            hotkey=str(steps) if steps <= 6 else "0",
            plain=True,
        )
    for pawn in public.floor.living:
        picked = pawn == focus.pawn
        movable = any(turn.ends(public, pawn, steps) for steps in public.counts[: 2 - public.fresh_double])
        name = wording.pawn_at(view, pawn, translator)
        other = str(focus._replace(pawn=OUT if picked else pawn))
        found[wording.pawn_key(pawn)] = Target(name, focus=other, picked=picked, plain=not movable or focus.pawn != OUT)
    return found | (_squares(view, translator, focus) if focus.pawn != OUT else {})


def _plays(view: View, translator: Translator) -> dict[str, Target]:
    at_trap = view.public.phase in (Phase.TRAP, Phase.DRAWN)
    legal = rules.legal_moves(view) if at_trap else []
    found = {
        action: Target(
            translator(f"manor-button-{action}"),
            action,
            legal=not at_trap or Move(action) in legal,
            hotkey=_HOTKEYS[action],
        )
        for action in actions(view)
    }
    for card in view.hand:
        move = Move("trap", card=card)
        found[f"card:{card}"] = Target(wording.order(view, move, translator), f"trap {card}", legal=move in legal)
    return found


def _squares(view: View, translator: Translator, focus: Focus) -> dict[str, Target]:
    """In a turn a click on a square is a move. Before the roll, and on trial, it only picks."""
    public, board = view.public, view.public.board
    lit, start = focus.reach(public), public.floor.squares[focus.pawn]
    found = {}
    for square, name in enumerate(board.names):
        move = notation.written(board, Move("move", focus.pawn, focus.count(public), square))
        picks = None
        if focus.trial is not None and square in lit:
            picks = str(Focus(overlay=focus.overlay, trial=(*focus.trial, move)))
        elif focus.trial is not None or public.phase is Phase.ROLL:
            picks = str(focus._replace(square=square))
        preview = str(arrow(board, Arrow(start, lit[square]))) if square in lit else ""
        text = wording.square(board, square, translator)
        plain = board.kinds[square] == "floor"
        found[f"square:{name}"] = Target(text, move, picks, square in lit, plain=plain, minor=True, preview=preview)
    return found


def keys_of(view: View, move: Move) -> Sequence[str]:
    """The parts of the picture that a move is made with."""
    if move.verb == "move":
        return [wording.pawn_key(move.pawn), f"steps:{move.steps}", f"square:{view.public.board.names[move.square]}"]
    return [f"card:{move.card}" if move.card else move.verb]
