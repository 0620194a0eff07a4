"""What a click on each pawn, square, die and card does."""

from collections.abc import Sequence

from solvers.manor.rules import notation, referee, turn
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.board import PathArrow, arrow
from tutor.games.manor.selection import ManorOverlay, ManorSelection, offered_steps

_HOTKEYS = {"roll": "r", "portrait": "o", "draw": "d", "pass": "p"}


def actions(view: View) -> list[str]:
    """The moves that have a button. `draw` has one even where it is forbidden, so that a click teaches the rule."""
    public = view.public
    if public.phase is Phase.MOVE:
        return ["portrait"] * turn.can_swap(public) + ["pass"] * (not turn.can_move(public))
    return {Phase.ROLL: ["roll"], Phase.TRAP: ["draw", "pass"], Phase.DRAWN: ["pass"]}.get(public.phase, [])


def targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    public, selection = view.public, selection._replace(square=OUT)
    found = {}
    for overlay in (ManorOverlay.DANGER, ManorOverlay.DOOR):
        on = selection.overlay is overlay
        toggled = str(selection._replace(overlay=ManorOverlay.NONE if on else overlay))
        found[f"overlay:{overlay}"] = Target(
            translator(f"manor-overlay-{overlay}"), focus=toggled, picked=on, plain=True
        )
    if selection.trial is None:
        found |= _button_and_card_targets(view, translator)
    if not offered_steps(public):
        return found
    for steps in offered_steps(public) if public.roll or selection.pawn != OUT else ():
        found[f"steps:{steps}"] = Target(
            translator("manor-steps", steps=steps),
            focus=str(selection._replace(steps=steps)),
            picked=steps == selection.count(public),
            hotkey=str(steps) if steps <= 6 else "0",
            plain=True,
        )
    for pawn in public.placement.living:
        picked = pawn == selection.pawn
        movable = any(turn.ends(public, pawn, steps) for steps in public.step_counts[: 2 - public.has_unused_double])
        name = wording.pawn_at(view, pawn, translator)
        other = str(selection._replace(pawn=OUT if picked else pawn))
        found[wording.pawn_key(pawn)] = Target(
            name, focus=other, picked=picked, plain=not movable or selection.pawn != OUT
        )
    return found | (_square_targets(view, translator, selection) if selection.pawn != OUT else {})


def _button_and_card_targets(view: View, translator: Translator) -> dict[str, Target]:
    at_trap = view.public.phase in (Phase.TRAP, Phase.DRAWN)
    legal = referee.legal_moves(view) if at_trap else []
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
        found[f"card:{card}"] = Target(wording.instruction(view, move, translator), f"trap {card}", legal=move in legal)
    return found


def _square_targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    """After the roll, a click on a square is a move. Before it, or while trying a first turn, it only selects."""
    public, board = view.public, view.public.board
    lit, start = selection.reach(public), public.placement.squares[selection.pawn]
    found = {}
    for square, name in enumerate(board.names):
        move = notation.format_move(board, Move("move", selection.pawn, selection.count(public), square))
        picks = None
        if selection.trial is not None and square in lit:
            picks = str(ManorSelection(overlay=selection.overlay, trial=(*selection.trial, move)))
        elif selection.trial is not None or public.phase is Phase.ROLL:
            picks = str(selection._replace(square=square))
        preview = str(arrow(board, PathArrow(start, lit[square]))) if square in lit else ""
        text = wording.square(board, square, translator)
        plain = board.kinds[square] == "floor"
        found[f"square:{name}"] = Target(text, move, picks, square in lit, plain=plain, minor=True, preview=preview)
    return found


def keys_of(view: View, move: Move) -> Sequence[str]:
    """The parts of the picture that a move is made with."""
    if move.verb == "move":
        return [wording.pawn_key(move.pawn), f"steps:{move.steps}", f"square:{view.public.board.names[move.square]}"]
    if move.verb == "trap":
        return [f"card:{move.card}"]
    if move.verb in _HOTKEYS:
        return [move.verb]
    raise unknown_verb(move.verb)
