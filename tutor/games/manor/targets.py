"""What a click on each pawn, square, die and card does."""

from collections.abc import Sequence

from solvers.manor.rules import referee, turn
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, View
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.arrows import previews_of
from tutor.games.manor.selection import ManorOverlay, ManorSelection, offered_steps
from tutor.games.manor.squares import square_key, square_labels

LEAVE_TRIAL = "leave-trial"
END_TURN = "end-turn"

_HIGHEST_FACE = 6
_HOTKEYS = {"roll": "r", "portrait": "o", "draw": "d", "pass": "p"}


def actions(view: View, selection: ManorSelection) -> list[str]:
    """The buttons. `draw` has one even where it is forbidden, so that a click teaches the rule."""
    public = view.public
    if selection.trial is not None:
        return [LEAVE_TRIAL]
    if public.phase is Phase.MOVE:
        return ["portrait"] * turn.can_swap(public) + ["pass"] * (not turn.can_move(public))
    if public.phase is Phase.LATE_PORTRAIT:
        return ["portrait"] * turn.can_swap(public) + ["pass"]
    return {Phase.ROLL: ["roll"], Phase.TRAP: ["draw", "pass"], Phase.DRAWN: ["pass"]}.get(public.phase, [])


def button_name(public: PublicState, action: str) -> str:
    """Once the dice are used, a pass has a button of its own, which says that it ends the turn."""
    return END_TURN if action == "pass" and public.phase is Phase.LATE_PORTRAIT else action


def targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    selection = selection._replace(square=OUT)
    found = overlay_targets(translator, selection)
    if selection.trial is None:
        found |= _button_and_card_targets(view, translator)
    else:
        leave = Select(ManorSelection(overlay=selection.overlay))
        found[LEAVE_TRIAL] = Target(translator(f"manor-button-{LEAVE_TRIAL}"), leave, outlined=False)
    if offered_steps(view.public):
        found |= _dice_targets(view, translator, selection) | _pawn_targets(view, translator, selection)
        if selection.pawn != OUT:
            found |= _square_targets(view, translator, selection)
    return found


def overlay_targets(translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    found = {}
    for overlay in (ManorOverlay.DANGER, ManorOverlay.DOOR):
        on = selection.overlay is overlay
        toggle = Select(selection._replace(overlay=ManorOverlay.NONE if on else overlay))
        found[f"overlay:{overlay}"] = Target(
            translator(f"manor-overlay-{overlay}"), toggle, selected=on, outlined=False
        )
    return found


def _dice_targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    public, picked = view.public, selection.steps_in(view.public)
    return {
        f"steps:{steps}": Target(
            translator("manor-steps", steps=steps),
            Select(selection._replace(steps=steps)),
            selected=steps == picked,
            hotkey=str(steps) if steps <= _HIGHEST_FACE else "0",
            outlined=False,
            lights=_lights(public, selection._replace(steps=steps)) if steps != picked else (),
        )
        for steps in (offered_steps(public) if public.roll or selection.pawn != OUT else ())
    }


def _pawn_targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    public, found = view.public, {}
    # With a sum, one pawn's squares already fill most of a message. The others' lights then wait for the kernel.
    has_lights = selection.pawn == OUT or selection.steps_in(public) <= _HIGHEST_FACE
    for pawn in public.placement.living:
        selected = pawn == selection.pawn
        after = selection._replace(pawn=OUT if selected else pawn)
        lights = _lights(public, after) if has_lights else ()
        found[wording.pawn_key(pawn)] = Target(
            wording.pawn_at(view, pawn, translator),
            Select(after),
            selected=selected,
            outlined=selection.pawn == OUT and public.phase is Phase.MOVE and (bool(lights) or _can_move(public, pawn)),
            lights=lights,
        )
    return found


def _lights(public: PublicState, selection: ManorSelection) -> Sequence[str]:
    if selection.pawn == OUT:
        return ()
    return [square_key(public.board, square) for square in selection.reach(public)]


def _can_move(public: PublicState, pawn: int) -> bool:
    return any(turn.ends(public, pawn, steps) for steps in public.dice)


def _button_and_card_targets(view: View, translator: Translator) -> dict[str, Target]:
    at_trap = view.public.phase in (Phase.TRAP, Phase.DRAWN)
    legal = referee.legal_moves(view) if at_trap else []
    found = {
        action: Target(
            translator(f"manor-button-{button_name(view.public, action)}"),
            Play(action),
            legal=not at_trap or Move(action) in legal,
            hotkey=_HOTKEYS[action],
            outlined=False,
        )
        for action in actions(view, ManorSelection())
    }
    for card in view.hand:
        move = Move("trap", card=card)
        found[f"card:{card}"] = Target(
            wording.instruction(view, move, translator), Play(f"trap {card}"), legal=move in legal
        )
    return found


def _square_targets(view: View, translator: Translator, selection: ManorSelection) -> dict[str, Target]:
    """After the roll, a click on a square is a move. Before it, or while trying a first turn, it only selects."""
    public, board = view.public, view.public.board
    lit, start = selection.reach(public), public.placement.squares[selection.pawn]
    steps, previews, found = selection.steps_in(public), previews_of(board, start, lit), {}
    is_move = selection.trial is None and public.phase is Phase.MOVE
    for square, (key, label) in enumerate(square_labels(board, translator)):
        move = f"{PAWNS[selection.pawn]} {steps} {board.names[square]}"
        action: Play | Select[ManorSelection]
        if is_move:
            action = Play(move)
        elif selection.trial is not None and square in lit:
            action = Select(ManorSelection(overlay=selection.overlay, trial=(*selection.trial, move)))
        else:
            action = Select(ManorSelection(selection.pawn, selection.steps, square, selection.overlay, selection.trial))
        found[key] = Target(
            label,
            action,
            legal=square in lit,
            outlined=square in lit and board.kinds[square] != "floor",
            tab_stop=False,
            preview=previews.get(square, ()),
            needs_confirming=square in lit and public.phase is Phase.MOVE,
        )
    return found


def keys_of(view: View, move: Move) -> Sequence[str]:
    """The parts of the picture that a move is made with."""
    if move.verb == "move":
        return [wording.pawn_key(move.pawn), f"steps:{move.steps}", square_key(view.public.board, move.square)]
    if move.verb == "trap":
        return [f"card:{move.card}"]
    if move.verb in _HOTKEYS:
        return [move.verb]
    raise unknown_verb(move.verb)
