"""The list of real-table modes."""

from dataclasses import replace
from typing import Any

from solvers.mammoth.rules.state import State
from tutor.core.advice import Solver
from tutor.core.spec import Capability, GameSpec, Mode
from tutor.games.mammoth.real_table import card_editor
from tutor.games.mammoth.real_table.editor import LabEditor, SetUpRenderer, SetUpWording, between_phases
from tutor.games.mammoth.real_table.play import REAL_DICE_GAME, RealDiceRenderer, RealDiceWording
from tutor.games.mammoth.real_table.printing import PrintRenderer, PrintWording
from tutor.learn.real_table.variants import editor_spec


def modes(base: GameSpec[State, State]) -> tuple[Mode, ...]:
    play = replace(
        base,
        mode="play",
        game=REAL_DICE_GAME,
        renderer=RealDiceRenderer(),
        wording=RealDiceWording(base.game.rule_sources),
        solver=Capability(_solver),
        deciding_view=_deciding_view,
    )
    editor = LabEditor(base.game)
    set_up = editor_spec("setup", editor, SetUpRenderer(), SetUpWording(editor.rule_sources))
    printing = editor_spec("print", editor, PrintRenderer(), PrintWording(editor.rule_sources))
    cards = editor_spec(
        "cards",
        card_editor.CardEditor(base.game),
        card_editor.CardEditorRenderer(),
        card_editor.CardEditorWording(editor.rule_sources),
    )
    return (
        Mode(play, takes_over=("setup",)),
        Mode(replace(set_up, options=base.options), takes_over=("play",), position_from=between_phases),
        Mode(
            replace(cards, options=base.options),
            begins_from=("setup", "play"),
            text_fields=card_editor.TEXT_FIELDS,
            file=card_editor.FILE,
            trial=card_editor.trial,
        ),
        Mode(printing, takes_over=("play", "setup", "cards"), can_save=False),
    )


def _deciding_view(view: State) -> State:
    REAL_DICE_GAME.refuse_before_dice(view)
    return view


def _solver() -> Solver[State, State, Any]:
    from tutor.games.mammoth.real_table.advice import RealDiceSolver

    return RealDiceSolver()
