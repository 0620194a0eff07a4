"""The chests behind the presenter's interface."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from solvers.chests import combat, contest, notation
from solvers.chests.advice import Advice, advise
from solvers.chests.bots import BOTS
from solvers.chests.game import GAME
from solvers.chests.options import POINTS, ROUND_LIMIT
from solvers.chests.race import Verdict
from solvers.chests.scoring import Chest
from solvers.chests.state import Phase, State
from solvers.chests.table import Finish, fair
from solvers.chests.warbands import shipped
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import drawing, new_game
from tutor.core.drawing import Picture, Point
from tutor.core.presenter import Event, Option, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.chests import aids, answers, controls, hints, odds, plan, scale, wording
from tutor.games.chests.answers import Solved
from tutor.games.chests.desk import Dice, desk
from tutor.games.chests.field import field
from tutor.games.chests.focus import Focus, Tool, drafted, filled, free_places, is_movable, is_placing, pointed, read

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_PAUSES = {"roll": 900, "maces": 1500, "chests": 900, "card": 800, "pick": 600, "walk": 550, "run": 700, "charge": 650}
_OTHER_PAUSE = 300
_BANDS = [f"warband_{seat}" for seat in range(1, 5)]


def fair_table(view: State, seed: int, budget: Budget) -> str:
    for move in answers.laying(view, fair(view.table, seed, budget).table):
        return move
    raise TutorError("chests-no-table")


def printed(view: State, translator: Translator) -> str:
    return drawing.standalone_svg(plan.sheet(view, translator), STYLE, translator("chests-plan-note"))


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
        return state.phase in (Phase.ATTACK, Phase.DEFEND)

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        if view.ending:
            return _plain(view, translator)
        held = filled(view, read(focus))
        captions = {key: target.label for key, target in controls.buttons(view, translator, held).items()}
        legal = not controls.refusal(view, drafted(view, held))
        side = desk(view, translator, held, captions)
        if held.tool is Tool.PLAN:
            table, measurements = plan.sheet(view, translator)
            return table, side, measurements
        return field(view, translator, aids.shading(view, held), aids.marks(view, held, translator, legal)), side

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        before, after = event.before, event.after
        if event.move.startswith("roll"):
            due = before.bout and before.bout.due
            throw = due.throw if due else combat.contest_throw(contest.champion(before, before.seat))
            move = notation.parse(before, event.move)
            return _plain(after, translator, (throw.colour, move.faces))
        for index, (was, now) in enumerate(zip(before.models, after.models, strict=True)):
            if was.at and now.at and was.at != now.at and (route := before.ground(index).route(now.at)):
                walked = field(after, translator, aids.trail(route.points), walker=(index, route.points))
                return walked, desk(after, translator, Focus(), {})
        return _plain(after, translator)

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        found = controls.targets(view, translator, filled(view, read(focus)))
        return found | ({"print": replace(found["print"], sheet=printed(view, translator))} if "print" in found else {})

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if view.ending:
            return wording.ending(view, translator)
        held = filled(view, read(focus))
        if held.tool in (Tool.RULER, Tool.PLAN, Tool.REFEREE):
            return translator(f"chests-prompt-{held.tool}")
        if view.phase is Phase.ACT and held.model is not None and is_movable(view, held):
            return translator("chests-prompt-model", model=wording.model(view.models[held.model]))
        attacker, defender = (wording.model(view.models[index]) for index in (view.fight or (0, 0))[:2])
        facts: dict[str, str | int] = {"attacker": attacker, "defender": defender, "going": int(bool(view.activation))}
        return translator(f"chests-prompt-{view.phase}", seat=view.decider, **facts)

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        held = filled(view, read(focus))
        if held.place and is_placing(view) and not read(focus).point:
            count = len(free_places(view, held.model))
            return translator("chests-free-place", place=held.place % max(count, 1) + 1, count=count)
        if refusal := controls.refusal(view, drafted(view, held)):
            return self.refusal(refusal, view, translator)
        if held.tool is Tool.RULER and held.point and held.anchor:
            return translator("chests-measured", length=wording.length(math.dist(held.point, held.anchor), translator))
        if view.phase is Phase.ACT and held.model is not None:
            return odds.of_model(view, held.model, translator)
        return f"{odds.score_ahead(view, translator)}\n{odds.initiative(view, translator)}" if view.chests else ""

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        return str(pointed(view, read(focus), grab, scale.inches(point)))

    def errand(self, view: State, focus: str) -> Callable[[Budget], str] | None:
        return partial(fair_table, view, new_game.checked_seed(None)) if read(focus).tool is Tool.RANDOM else None

    def aimed(self, view: State, move: str, focus: str) -> str:
        hinted = notation.parse(view, move)
        point, angle = (
            None if hinted.verb == "charge" else hinted.point,
            hinted.numbers[0] if hinted.verb == "scenery" else 0,
        )
        return str(Focus(Tool.REFEREE if hinted.verb in ("wounds", "place") else Tool.NONE, hinted.model, point, angle))

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def narrate(self, event: Event[State], translator: Translator) -> str:
        return wording.narrate(event, translator)

    def order(self, view: State, move: str, translator: Translator) -> str:
        return wording.order(view, notation.parse(view, move), translator)

    def keys(self, view: State, move: str) -> Sequence[str]:
        return controls.keys_of(view, notation.parse(view, move))

    def pause(self, event: Event[State]) -> int:
        return next((_PAUSES[word] for word in event.move.split()[:2] if word in _PAUSES), _OTHER_PAUSE)

    def names(self, view: State, translator: Translator) -> Mapping[str, str]:
        return {card: translator(f"chests-{card}") for card in combat.Card}

    def advise(self, view: State, budget: Budget) -> Advice:
        return advise(view)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[State, State], budget: Budget, report: Callable[[Solved], None] | None
    ) -> Solved:
        """Pickers that a position lists hold for that position alone."""
        given = problem.start.question if problem.view == problem.start.state else None
        return answers.solve(problem.view, given if isinstance(given, tuple) else None, budget)

    def answer(self, solution: Solved, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def slides(self, problem: SolveRequest[State, State], solution: Solved, translator: Translator) -> Sequence[Slide]:
        view, result = solution
        if isinstance(result, Finish) and result.table and (moves := answers.laying(view, result.table)):
            return [
                Slide(
                    plan.sheet(view._replace(table=result.table), translator), translator("chests-slide-table"), moves
                )
            ]
        return _race_slides(view, result, translator) if isinstance(result, Verdict) else []


def _plain(view: State, translator: Translator, dice: Dice | None = None) -> Picture:
    return field(view, translator), desk(view, translator, Focus(), {}, dice)


def _race_slides(view: State, verdict: Verdict, translator: Translator) -> list[Slide]:
    """The locks after each turn of the best line. The models are left where they stand."""
    slides = []
    for n, (seat, action) in enumerate(verdict.line if any(a.picks for _, a in verdict.line) else (), 1):
        picks = zip(view.chests, action.picks or (0,) * len(view.chests), strict=True)
        chests = tuple(Chest(c.value - count, c.first, seat) if count else c for c, count in picks)
        view = view._replace(chests=chests, seat=seat)
        text = translator("chests-log-move", seat=seat, move=answers.action_said(action, translator))
        slides.append(
            Slide(_plain(view, translator), translator("slide", place=n, total=len(verdict.line), text=text), ())
        )
    return slides
