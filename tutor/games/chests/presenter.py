"""The chests behind the presenter's interface."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.evaluator import advise
from solvers.chests.evaluate.reasons import Advice
from solvers.chests.rules import combat, mind_rolls, notation
from solvers.chests.rules.game import GAME
from solvers.chests.rules.options import POINTS, ROUND_LIMIT
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.verbs import CARD, ROLL, PlayedBy, verb_named
from solvers.chests.rules.warbands import shipped
from solvers.chests.solve.race.definitions import RaceSolution
from solvers.chests.solve.table.fairness import fair_completion
from solvers.chests.solve.table.finishing import TableCompletion
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import drawing, new_game
from tutor.core.drawing import Picture, Point
from tutor.core.presenter import Event, Option, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.chests import answers, coordinates, hints, odds, overlays, printed_plan, targets, wording
from tutor.games.chests.answers import Solution
from tutor.games.chests.board import draw_table
from tutor.games.chests.selection import (
    Selection,
    Tool,
    after_pointer,
    draft_move,
    free_places,
    is_movable,
    is_placing,
    read,
    with_draft,
)
from tutor.games.chests.side_panel import Dice, side_panel

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_PAUSES = {"roll": 900, "maces": 1500, "chests": 900, "card": 800, "pick": 600, "walk": 550, "run": 700, "charge": 650}
_OTHER_PAUSE = 300
_BANDS = [f"warband_{seat}" for seat in range(1, 5)]


def fair_table(view: State, seed: int, budget: Budget) -> str:
    for move in answers.layout_moves(view, fair_completion(view.table, seed, budget).table):
        return move
    raise TutorError("chests-no-table")


def printed(view: State, translator: Translator) -> str:
    return drawing.standalone_svg(printed_plan.sheet(view, translator), STYLE, translator("chests-plan-note"))


def _band_name(band: Any, translator: Translator) -> str:
    return f"{shipped()[band].name} {shipped()[band].cost}" if band else translator("chests-usual-band")


class ChestsPresenter(Presenter[State, State]):
    game = GAME
    bots = BOTS
    style = STYLE
    options = (
        Option("points", "choice", POINTS[0], POINTS),
        *(Option(name, "choice", None, (None, *shipped()), _band_name) for name in _BANDS),
        Option("warband_file", "file"),
        Option("round_limit", "number", ROUND_LIMIT),
    )

    def from_form(self, values: Document, seats: int) -> Document:
        fields = {*_BANDS, "warband_file"}
        kept = [*values.get("warbands", ()), *[""] * seats]
        bands = [values.get(name, kept[n]) for n, name in enumerate(_BANDS[:seats])]
        bands[0] = values.get("warband_file", bands[0])
        return {key: value for key, value in values.items() if key not in fields} | {"warbands": bands}

    def secretive(self, state: State) -> bool:
        return state.phase in CARD.phases

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        if view.ending:
            return _plain(view, translator)
        selection = with_draft(view, read(focus))
        captions = {key: target.label for key, target in targets.buttons(view, translator, selection).items()}
        legal = not targets.refusal(view, draft_move(view, selection))
        side = side_panel(view, translator, selection, captions)
        if selection.tool is Tool.PLAN:
            table, measurements = printed_plan.sheet(view, translator)
            return table, side, measurements
        return draw_table(
            view, translator, overlays.shading(view, selection), overlays.marks(view, selection, translator, legal)
        ), side

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        before, after = event.before, event.after
        if notation.verb_in(event.move) is ROLL:
            due = before.bout and before.bout.due
            throw = due.throw if due else combat.mind_throw(mind_rolls.roller_of(before, before.seat))
            move = notation.parse(before, event.move)
            return _plain(after, translator, (throw.colour, move.faces))
        for index, (was, now) in enumerate(zip(before.models, after.models, strict=True)):
            if was.at and now.at and was.at != now.at and (route := before.pathfinder(index).route(now.at)):
                walked = draw_table(after, translator, overlays.route_line(route.points), walker=(index, route.points))
                return walked, side_panel(after, translator, Selection(), {})
        return _plain(after, translator)

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        found = targets.targets(view, translator, with_draft(view, read(focus)))
        return found | ({"print": replace(found["print"], sheet=printed(view, translator))} if "print" in found else {})

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.ending:
            return wording.ending(view, translator)
        selection = with_draft(view, read(focus))
        if selection.tool in (Tool.RULER, Tool.PLAN, Tool.REFEREE):
            return translator(f"chests-prompt-{selection.tool}")
        if view.phase is Phase.ACT and selection.model is not None and is_movable(view, selection):
            return translator("chests-prompt-model", model=wording.model(view.models[selection.model]))
        attacker, defender = (wording.model(view.models[index]) for index in (view.fight or (0, 0))[:2])
        facts: dict[str, str | int] = {"attacker": attacker, "defender": defender, "going": int(bool(view.activation))}
        return translator(f"chests-prompt-{view.phase}", seat=view.decider, **facts)

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        selection = with_draft(view, read(focus))
        if selection.place and is_placing(view) and not read(focus).point:
            count = len(free_places(view, selection.model))
            return translator("chests-free-place", place=selection.place % max(count, 1) + 1, count=count)
        if refusal := targets.refusal(view, draft_move(view, selection)):
            return self.refusal(refusal, view, translator)
        if selection.tool is Tool.RULER and selection.point and selection.anchor:
            return translator(
                "chests-measured", length=wording.length(math.dist(selection.point, selection.anchor), translator)
            )
        if view.phase is Phase.ACT and selection.model is not None:
            return odds.model_odds(view, selection.model, translator)
        return f"{odds.forecast_text(view, translator)}\n{odds.initiative(view, translator)}" if view.chests else ""

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        return str(after_pointer(view, read(focus), grab, coordinates.to_inches(point)))

    def errand(self, view: State, focus: str) -> Callable[[Budget], str] | None:
        return partial(fair_table, view, new_game.checked_seed(None)) if read(focus).tool is Tool.RANDOM else None

    def aimed(self, view: State, move: str, focus: str) -> str:
        hinted = notation.parse(view, move)
        point, angle = (
            None if verb_named(hinted.verb).fights else hinted.point,
            hinted.numbers[0] if hinted.verb == "scenery" else 0,
        )
        return str(
            Selection(
                Tool.REFEREE if verb_named(hinted.verb).played_by is PlayedBy.REFEREE else Tool.NONE,
                hinted.model,
                point,
                angle,
            )
        )

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return wording.narrate(event, translator)

    def order(self, view: State, move: str, translator: Translator) -> str:
        return wording.instruction(view, notation.parse(view, move), translator)

    def keys(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of(view, notation.parse(view, move))

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(notation.verb_in(event.move).name, _OTHER_PAUSE)

    def names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return {card: translator(f"chests-{card}") for card in combat.CombatCard}

    def advise(self, view: State, budget: Budget) -> Advice:
        return advise(view)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        """Pickers that a position lists hold for that position alone."""
        given = problem.start.question if problem.view == problem.start.state else None
        return answers.solve(problem.view, given if isinstance(given, tuple) else None, budget)

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def slides(
        self, problem: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[Slide]:
        view, result = solution
        if isinstance(result, TableCompletion) and result.table and (moves := answers.layout_moves(view, result.table)):
            return [
                Slide(
                    printed_plan.sheet(view._replace(table=result.table), translator),
                    translator("chests-slide-table"),
                    moves,
                )
            ]
        return _race_slides(view, result, translator) if isinstance(result, RaceSolution) else []


def _plain(view: State, translator: Translator, dice: Dice | None = None) -> Picture:
    return draw_table(view, translator), side_panel(view, translator, Selection(), {}, dice)


def _race_slides(view: State, solution: RaceSolution, translator: Translator) -> list[Slide]:
    """The locks after each turn of the best line. The models are left where they stand."""
    slides = []
    for n, (seat, action) in enumerate(solution.line if any(a.picks for _, a in solution.line) else (), 1):
        picks = zip(view.chests, action.picks or (0,) * len(view.chests), strict=True)
        chests = tuple(Chest(c.value - count, c.first, seat) if count else c for c, count in picks)
        view = view._replace(chests=chests, seat=seat)
        text = translator("chests-log-move", seat=seat, move=answers.action_text(action, translator))
        slides.append(
            Slide(_plain(view, translator), translator("slide", place=n, total=len(solution.line), text=text), ())
        )
    return slides
