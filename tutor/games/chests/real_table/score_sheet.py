"""The score sheet: three chests, the score and the lock race, with no positions."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from solvers.chests.editing import score_sheet
from solvers.chests.editing.battle import PLAYERS, empty_battle, number_in
from solvers.chests.editing.score_sheet import ScoreSheet
from solvers.chests.rules.game import GAME
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document, RuleSource, StartingPoint
from solvers.core.names import fold, short_text
from solvers.core.schema import without_nulls
from tutor.core.advice import Solver, SolveRequest
from tutor.core.results import Answer, Explanation
from tutor.core.session import Event
from tutor.core.spec import Capability, GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.chests import answers, odds, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.real_table.score_board import ScoreSheetRenderer
from tutor.learn.real_table.variants import Editor, editor_spec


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


class _ScoreSheetWording(Wording[ScoreSheet]):
    def rules_in_force(self, view: ScoreSheet) -> Mapping[str, RuleSource]:
        return wording.WORDING.rules_in_force(view.battle)

    def describe(self, view: ScoreSheet, translator: Translator) -> str:
        battle = view.battle
        lines = [translator("chests-heading", round=battle.turn, seat=battle.seat)]
        lines += [wording.chest(battle, place, translator) for place in range(len(battle.chests))]
        lines.append(translator("companion-chests-score", score=" – ".join(map(str, battle.score))))
        return "\n".join(
            [*lines, wording.ending(battle, translator) if battle.ending else odds.forecast_text(battle, translator)]
        )

    def turn_name(self, view: ScoreSheet, translator: Translator) -> str:
        return wording.WORDING.turn_name(view.battle, translator)

    def standing(self, view: ScoreSheet, translator: Translator) -> str:
        return wording.WORDING.standing(view.battle, translator)

    def why_over(self, view: ScoreSheet, you: int | None, translator: Translator) -> str:
        """Whoever keeps the score is none of the players."""
        return wording.why_over(view.battle, None, translator)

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
        return Solution(sheet.battle, solve_race(sheet.race, budget), "entered")

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        answer = answers.answer(solution, translator)
        answer.text = translator("companion-chests-race", seat=solution.view.seat, found=answer.text)
        return answer

    def explain(
        self, request: SolveRequest[ScoreSheet, ScoreSheet], solution: Solution, translator: Translator
    ) -> Explanation:
        return answers.race_explanation(solution, "companion-chests-race-point", translator)


def score_sheet_spec() -> GameSpec[ScoreSheet, ScoreSheet]:
    """Saves name this mode "keeper"."""
    spec = editor_spec("keeper", _ScoreSheetEditor(GAME), ScoreSheetRenderer(), _ScoreSheetWording(GAME.rule_sources))
    return replace(spec, solver=Capability(_ScoreSheetSolver))
