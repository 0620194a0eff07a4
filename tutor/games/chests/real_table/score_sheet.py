"""The score sheet: three chests, the score and the lock race, with no positions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solvers.chests.editing import score_sheet
from solvers.chests.editing.battle import CHEST_NUMBERS, PLAYERS, empty_battle, number_in
from solvers.chests.editing.score_sheet import ScoreSheet
from solvers.chests.rules.game import GAME
from solvers.chests.solve.odds import trap_damage
from solvers.chests.solve.race.definitions import RaceSolution
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.core.names import fold, short_text
from solvers.core.schema import without_nulls
from tutor.core.actions import Play
from tutor.core.advice import Solver, SolveRequest
from tutor.core.drawing import at, label
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton, one_above_other
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.results import Answer
from tutor.core.session import Event
from tutor.core.spec import Capability, GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.chests import answers, art, odds, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.real_table import shared_fields
from tutor.learn.real_table.variants import Editor, editor_spec

_WIDTH = 316


class _ScoreSheetEditor(Editor[ScoreSheet]):
    """Its position is the game's own, with a `race` and no models. One person keeps it for all the players."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[ScoreSheet]:
        count = short_text(without_nulls(options).get("players", PLAYERS[0]))
        rules = {key: value for key, value in options.items() if key != "players"}
        return StartingPoint(ScoreSheet(empty_battle(number_in(PLAYERS, count, f"players {count}"), rules)))

    def options(self, state: ScoreSheet) -> dict[str, Any]:
        return GAME.options(state.battle) | {"players": state.battle.players}

    def read(self, position: Document, /) -> StartingPoint[ScoreSheet]:
        start = GAME.read({**position, "race": without_nulls(position).get("race", [])})
        sheet = ScoreSheet(start.state)
        for picker in start.question if isinstance(start.question, tuple) else ():
            picks = sheet.picks_left(picker.seat, picker.chest) + picker.ap - picker.walks
            sheet = sheet.with_picks_left(picker.seat, picker.chest, min(picks, score_sheet.PICKS[-1]))
        return StartingPoint(sheet, faults=start.faults)

    def write(self, view: ScoreSheet) -> dict[str, Any]:
        race = [{"seat": picker.seat, "chest": picker.chest + 1, "ap": picker.ap} for picker in view.pickers]
        return GAME.write(view.battle) | {"race": race}

    def apply(self, state: ScoreSheet, move: str) -> ScoreSheet:
        return score_sheet.apply(state, move)

    def actor(self, state: ScoreSheet) -> int | None:
        return None if state.battle.ending else 1

    def winner(self, state: ScoreSheet) -> int | None:
        return state.battle.winner


class _ScoreSheetRenderer(Renderer[ScoreSheet, None]):
    style = art.STYLE
    no_selection = None

    def render(self, view: ScoreSheet, selection: None, translator: Translator, *, can_move: bool) -> Scene:
        """Each column is a panel, so that they wrap on a narrow screen."""
        battle, columns = view.battle, _builders(view, translator)
        picture = [one_above_other(top.panel(""), foot.panel(f"column:{n}")) for n, (top, foot) in enumerate(columns)]
        if battle.ending:
            return Scene(picture, wording.ending(battle, translator))
        targets = {key: target for column in columns for builder in column for key, target in builder.targets.items()}
        prompt = translator("companion-chests-keeper-prompt", round=battle.turn)
        return Scene(picture, prompt, targets, odds.forecast_text(battle, translator))


class _ScoreSheetWording(Wording[ScoreSheet]):
    def describe(self, view: ScoreSheet, translator: Translator) -> str:
        battle = view.battle
        lines = [translator("chests-heading", round=battle.turn, seat=battle.seat)]
        lines += [wording.chest(battle, place, translator) for place in range(len(battle.chests))]
        lines.append(translator("companion-chests-score", score=" – ".join(map(str, battle.score))))
        return "\n".join(
            [*lines, wording.ending(battle, translator) if battle.ending else odds.forecast_text(battle, translator)]
        )

    def narrate(self, event: Event[ScoreSheet], translator: Translator) -> str:
        before, after = event.before.battle, event.after.battle
        match fold(event.move).split():
            case ["pick", seat, number]:
                chest = after.chests[int(number) - 1]
                return translator(
                    "companion-chests-picked", seat=seat, number=number, value=chest.value, dice=chest.first
                )
            case ["end"]:
                return translator("chests-log-round", round=before.turn, score=" – ".join(map(str, after.score)))
        return ""


class _ScoreSheetSolver(Solver[ScoreSheet, ScoreSheet, Solution]):
    def solve(
        self, request: SolveRequest[ScoreSheet, ScoreSheet], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        sheet = request.view
        if sheet.battle.ending:
            raise TutorError("game-over")
        if not sheet.race.pickers:
            raise TutorError("companion-chests-no-picks")
        return Solution(sheet.battle, solve_race(sheet.race, budget))

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        """The battle's own answer, under this race's assumptions."""
        assert isinstance(solution.result, RaceSolution)
        answer = answers.answer(solution, translator)
        found = answer.text.removesuffix(translator("chests-race-assumes"))
        answer.text = translator("companion-chests-race", seat=solution.view.seat, found=found)
        return answer


def score_sheet_spec() -> GameSpec[ScoreSheet, ScoreSheet]:
    """Saves name this mode "keeper"."""
    spec = editor_spec("keeper", _ScoreSheetEditor(GAME), _ScoreSheetRenderer(), _ScoreSheetWording(GAME.rule_sources))
    return replace(spec, solver=Capability(_ScoreSheetSolver))


def _builders(view: ScoreSheet, translator: Translator) -> list[tuple[PanelBuilder, PanelBuilder]]:
    lower = (_score(view, translator), _round(view, translator), _traps(view, translator))
    return [(_chest(view, number, translator), lower[number - 1]) for number in CHEST_NUMBERS]


def _chest(view: ScoreSheet, number: int, translator: Translator) -> PanelBuilder:
    builder, battle, chest = PanelBuilder(translator, _WIDTH), view.battle, view.battle.chests[number - 1]
    builder.section(wording.chest(battle, number - 1, translator))
    builder.add(at(_WIDTH / 2, 62, art.chest(chest), scale=2.6), 102)
    if not chest.value:
        builder.text(translator("companion-chests-sprung", dice=chest.first))
    picks = {}
    for seat in battle.clockwise(1):
        move = f"pick {seat} {number}"
        picks[move] = PanelButton(
            Target(translator("companion-chests-pick", seat=seat, number=number), Play(move), legal=bool(chest.value)),
            str(seat),
        )
    builder.captioned_buttons(translator("companion-chests-picked-by"), picks, height=36)
    shared_fields.dealt_value(builder, battle, number)
    shared_fields.value_and_owner(builder, battle, number)
    builder.section(translator("companion-chests-left"))
    of = f"{translator('companion-chests-chest', number=number)}, {translator('companion-chests-left')},"
    builder.number_fields(
        *(
            NumberField(
                f"left {seat} {number}",
                translator("player", seat=seat),
                view.picks_left(seat, number - 1),
                score_sheet.PICKS,
                of,
            )
            for seat in battle.clockwise(1)
        )
    )
    return builder


def _score(view: ScoreSheet, translator: Translator) -> PanelBuilder:
    builder = PanelBuilder(translator, _WIDTH)
    shared_fields.score(builder, view.battle)
    return builder


def _round(view: ScoreSheet, translator: Translator) -> PanelBuilder:
    builder, battle = PanelBuilder(translator, _WIDTH), view.battle
    builder.section(f"{translator('companion-chests-round')} {battle.turn}")
    builder.buttons(
        {
            "end": PanelButton(
                Target(translator("companion-chests-end"), Play("end"), hotkey="e", outlined=False), on=True
            )
        },
        1,
        40,
    )
    builder.number_fields(
        NumberField("passes", translator("companion-chests-passes"), battle.passes, range(battle.players)), across=1
    )
    return builder


def _traps(view: ScoreSheet, translator: Translator) -> PanelBuilder:
    """The chance of at least so much damage. An open chest's row fades."""
    builder, amounts = PanelBuilder(translator, _WIDTH), range(1, 5)
    builder.section(translator("companion-chests-traps"))
    builder.add([label("tt-small tt-end", 90 + 53 * least, 12, f"≥ {least}") for least in amounts], 20)
    for number, chest in enumerate(view.battle.chests, 1):
        damage = trap_damage(chest.first)
        shares = (float(sum(share for amount, share in damage.items() if amount >= least)) for least in amounts)
        cells = [label("tt-caption tt-end", 90 + 53 * n, 12, translator.percent(p, 1)) for n, p in enumerate(shares, 1)]
        name = label("tt-caption", 10, 12, translator("companion-chests-chest", number=number))
        builder.add(at(0, 0, name, cells, css="" if chest.value else "ch-faded"), 20)
    return builder
