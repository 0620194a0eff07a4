"""The score sheet's picture and controls. The picks are big buttons on the board, and the rest is in the panel."""

from collections.abc import Iterator

from markupsafe import Markup

from solvers.chests.editing.battle import CHEST_NUMBERS
from solvers.chests.editing.score_sheet import PICKS, ScoreSheet
from solvers.chests.rules.scoring import WINNING_SCORE, income
from solvers.chests.rules.state import State
from solvers.chests.solve.odds import trap_damage
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import Panel, at, box, disc, element, joined, label, ring
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.translation import Translator
from tutor.games.chests import art, prompts, wording
from tutor.games.chests.real_table import shared_fields
from tutor.games.chests.real_table.shared_fields import RemovingPlayer

_WIDTH, _HEIGHT = 372, 320
_COLUMN = _WIDTH / 3
_BUTTON = 42  # its height


class ScoreSheetRenderer(Renderer[ScoreSheet, RemovingPlayer | None]):
    style = art.STYLE
    no_selection = None

    def render(
        self, view: ScoreSheet, selection: RemovingPlayer | None, translator: Translator, *, can_move: bool
    ) -> Scene:
        battle = view.battle
        picture = [_board(battle, translator)]
        if battle.ending:
            return Scene(picture, wording.ending(battle, translator))
        panel = _controls(view, translator, is_asking=selection is not None)
        picks = {
            f"pick {seat} {number}": Target(
                translator("companion-chests-pick", seat=seat, number=number),
                Play(f"pick {seat} {number}"),
                legal=bool(chest.value),
                outlined=False,
            )
            for number, chest in enumerate(battle.chests, 1)
            for seat in battle.clockwise(1)
        }
        prompt = translator("companion-chests-keeper-prompt", round=battle.turn)
        remark = (translator("companion-chests-leaving"), True) if selection else prompts.forecast(battle, translator)
        return Scene(picture, prompt, picks | panel.targets, *remark, controls=panel.markup)


def _board(battle: State, translator: Translator) -> Panel:
    chests = (at(_COLUMN * (number - 1), 0, _chest(battle, number, translator)) for number in CHEST_NUMBERS)
    ground = joined(box("ch-meadow", 0, 0, _WIDTH, 206, 12), box("tt-panel", 0, 212, _WIDTH, _HEIGHT - 212, 12))
    return Panel("score-sheet", _WIDTH, _HEIGHT, joined(chests, _tracks(battle)), ground, smallest_target=_BUTTON)


def _chest(battle: State, number: int, translator: Translator) -> Iterator[Markup]:
    chest, middle = battle.chests[number - 1], _COLUMN / 2
    yield label("ch-name-tag ch-chest-name", middle, 20, translator("chests-chest-name", number=number))
    yield at(middle, 76, element("title", "", wording.chest(battle, number - 1, translator)), art.chest(chest), scale=2)
    for n, seat in enumerate(battle.clockwise(1)):
        is_alone = n == battle.players - 1 and n % 2 == 0
        yield at(
            middle - 27 if is_alone else middle - 56 + 58 * (n % 2),
            112 + (_BUTTON + 4) * (n // 2),
            box("ch-figure", 0, 0, 54, _BUTTON, 9),
            label("ch-seat-number", 27, 28, seat),
            ring(0, 0, 54, _BUTTON, 9),
            css=f"ch-seat-{seat}" + " ch-faded" * (not chest.value or bool(battle.ending)),
            key=f"pick {seat} {number}",
        )


def _tracks(battle: State) -> Iterator[Markup]:
    """Each player's points, and in outline what the chests would add if the round ended now."""
    gains, pitch = income(battle.chests, battle.players), 100 / battle.players
    for n, points in enumerate(battle.score):
        gain = 0 if battle.ending else gains[n]
        steps = (
            disc(
                "ch-scored" if step < points else "ch-coming" if step < points + gain else "ch-track",
                56 + 33 * step,
                0,
                9,
            )
            for step in range(WINNING_SCORE)
        )
        total = label("ch-points tt-end", 312, 6, points), label("ch-lead ch-gain", 352, 5, f"+{gain}" * bool(gain))
        yield at(0, 216 + pitch * (n + 0.5), at(22, 0, art.seat_badge(n + 1)), steps, total)


def _controls(view: ScoreSheet, translator: Translator, *, is_asking: bool) -> ControlPanel:
    panel, battle = ControlPanel(translator), view.battle
    panel.section(translator("chests-round", round=battle.turn))
    end = Target(translator("companion-chests-end"), Play("end"), hotkey="e", outlined=False)
    panel.buttons({"end": PanelButton(end, is_main=True)}, across=1)
    last = battle.players
    has_stake = (
        battle.score[-1] or any(c.owner == last for c in battle.chests) or any(p.seat == last for p in view.pickers)
    )
    shared_fields.players(panel, battle, would_lose=bool(has_stake), is_asking=is_asking, cancel=Select(None))
    shared_fields.dealt_values(panel, battle)
    shared_fields.score(panel, battle)
    shared_fields.values_and_owners(panel, battle)
    _race(panel, view)
    _traps(panel, battle)
    return panel


def _race(panel: ControlPanel, view: ScoreSheet) -> None:
    translator, battle = panel.translator, view.battle
    panel.section(translator("companion-chests-left"))
    for number in CHEST_NUMBERS:
        name = translator("chests-chest-name", number=number)
        of = f"{name}, {translator('companion-chests-left')},"
        panel.text(name)
        panel.number_fields(
            *(
                NumberField(f"left {seat} {number}", translator("player", seat=seat), picks, PICKS, of)
                for seat in battle.clockwise(1)
                for picks in [view.picks_left(seat, number - 1)]
            )
        )
    passes = NumberField("passes", translator("companion-chests-passes"), battle.passes, range(battle.players))
    panel.number_fields(passes, across=1)


def _traps(panel: ControlPanel, battle: State) -> None:
    """The chance of at least so much damage."""
    translator = panel.translator
    panel.section(translator("companion-chests-traps"))
    for number, chest in enumerate(battle.chests, 1):
        damage = trap_damage(chest.first)
        shares = (float(sum(share for amount, share in damage.items() if amount >= least)) for least in range(1, 5))
        chances = translator.listed(translator.percent(share, 1) for share in shares)
        text = chances if chest.value else translator("companion-chests-sprung", dice=chest.first)
        panel.text(translator("at-place", place=translator("chests-chest-name", number=number), text=text))
