"""The manor behind the presenter's interface."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.schema import Word, validate
from solvers.manor import notation, traps, turn
from solvers.manor.advice import Advice, advise
from solvers.manor.bots import BOTS
from solvers.manor.game import GAME
from solvers.manor.notation import Move
from solvers.manor.pieces import PAWNS
from solvers.manor.question import QuestionTable, question
from solvers.manor.reach import OUT, why_not
from solvers.manor.state import Phase, Rules, State, View
from tutor.core.drawing import Picture
from tutor.core.presenter import Event, Option, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.manor import controls, hints, lines, overlays, slides, wording
from tutor.games.manor.desk import desk
from tutor.games.manor.floor import Arrow, floor
from tutor.games.manor.focus import Focus, read
from tutor.games.manor.lines import Solved

_LATER_ROLLS = ("any", *map(list, combinations_with_replacement(range(1, 7), 2)))
_PAUSES = {"dice": 700, "hang": 900, "card": 900, "trap": 1500, "pass": 700, "portrait": 700}
_STEP_PAUSE = 150


class _Asked(QuestionTable):
    first_turn: Annotated[list[Word], Field(max_length=4)] | None = None


def _roll_name(roll: Any, translator: Translator) -> str:
    return translator("manor-any-roll") if roll == "any" else lines.roll_said(roll)


class ManorPresenter(Presenter[State, View]):
    game = GAME
    bots = BOTS
    style = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")
    match_options = MappingProxyType({"turn_limit": 400})
    options = (
        Option("face_down", "flag", Rules.face_down),
        Option("draw_with_match", "flag", Rules.draw_with_match),
        Option("exact_door", "flag", Rules.exact_door),
        Option("detective_steps", "number", Rules.detective_steps),
        Option("turn_limit", "number", 0),
        Option("board", "file"),
    )
    follow_up = (
        Option("defender_roll", "choice", "any", _LATER_ROLLS, _roll_name),
        Option("next_roll", "choice", "any", _LATER_ROLLS, _roll_name),
        Option(
            "targets",
            "pieces",
            None,
            (None, *([pawn] for pawn in PAWNS)),
            lambda _, translator: translator("manor-all-targets"),
        ),
    )
    trial = str(Focus(trial=()))

    def picture(self, view: View, translator: Translator, focus: str = "") -> Picture:
        picked = read(focus)
        view = picked.shown(view)
        return floor(view, translator, picked, _asked_about(view, picked)), desk(view, translator, picked)

    def secretive(self, state: State) -> bool:
        return not state.public.ending

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        if not (walk := wording.walked(event)):
            return self.picture(event.after, translator)
        trail = Arrow(event.before.public.floor.squares[walk[0].pawn], walk[1], "trail")
        return floor(event.after, translator, Focus(), [trail], trail), desk(event.after, translator, Focus())

    def targets(self, view: View, translator: Translator, focus: str) -> Mapping[str, Target]:
        picked = read(focus)
        return controls.targets(picked.shown(view), translator, picked)

    def prompt(self, view: View, translator: Translator, focus: str) -> str:
        picked = read(focus)
        public = picked.shown(view).public
        if public.ending:
            return wording.ending(public, translator)
        if view.seat != public.seat:
            return translator("manor-prompt-waiting", seat=public.seat)
        if public.phase in (Phase.TRAP, Phase.DRAWN):
            pawn, card = wording.pawn_at(view, public.moved[-1], translator), view.hand[-1] if view.hand else "joker"
            return translator(f"manor-prompt-{public.phase}", pawn=pawn, card=wording.card_name(card, translator))
        if picked.pawn != OUT:
            pawn, count = wording.pawn_name(picked.pawn, translator, public.board), len(picked.reach(public))
            code = "manor-prompt-explore" if public.phase is Phase.ROLL else "manor-prompt-square"
            return translator(code, pawn=pawn, steps=picked.count(public), count=count)
        if public.phase is Phase.ROLL:
            return translator("manor-prompt-roll")
        if picked.trial is not None:
            return translator("manor-prompt-trial")
        return translator("manor-prompt-pawn" if turn.can_move(public) else "manor-prompt-stuck")

    def kept(self, focus: str) -> str:
        return str(Focus(overlay=read(focus).overlay))

    def remark(self, view: View, translator: Translator, focus: str) -> str:
        picked = read(focus)
        view = picked.shown(view)
        public = view.public
        if picked.square == OUT or picked.square in picked.reach(public):
            return overlays.summary(view, picked.overlay, translator)
        if picked.pawn in public.moved:
            return translator("manor-moved-already", pawn=wording.pawn_name(picked.pawn, translator, public.board))
        return self.refusal(why_not(public.floor, picked.pawn, picked.count(public), picked.square), view, translator)

    def aimed(self, view: View, move: str, focus: str) -> str:
        _, pawn, steps, square, *_ = notation.parse(view.public.board, move)
        return str(Focus(pawn, steps, square, read(focus).overlay))

    def can_follow_up(self, view: View) -> bool:
        return view.public.phase is Phase.MOVE and turn.can_move(view.public)

    def tried(self, view: View, focus: str) -> Document | None:
        picked = read(focus)
        public = picked.shown(view).public
        is_over = not turn.can_move(public) or public.board.door in public.floor.squares
        return {"first_turn": picked.trial} if picked.trial and is_over else None

    def describe(self, view: View, translator: Translator) -> str:
        return wording.describe(view, translator)

    def narrate(self, event: Event[View], translator: Translator) -> str:
        return wording.narrate(event, translator)

    def order(self, view: View, move: str, translator: Translator) -> str:
        return wording.order(view, notation.parse(view.public.board, move), translator)

    def keys(self, view: View, move: str) -> Sequence[str]:
        return controls.keys_of(view, notation.parse(view.public.board, move))

    def pause(self, event: Event[View]) -> int:
        if walk := wording.walked(event):
            return 250 + _STEP_PAUSE * len(walk[1])
        return _PAUSES.get(event.move.split()[0], 0)

    def names(self, view: View, translator: Translator) -> Mapping[str, str]:
        return wording.names(translator, view.public.board)

    def advise(self, view: View, budget: Budget) -> Advice:
        return advise(view)

    def hint(self, view: View, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[State, View], budget: Budget, report: Callable[[Solved], None] | None
    ) -> Solved:
        view, asked = problem.view, validate(_Asked, problem.asked)
        table = _in_force(problem).model_copy(update=asked.model_dump(exclude={"first_turn"}, exclude_none=True))
        typed = (notation.parse(view.public.board, move) for move in asked.first_turn or ())
        own = _with_steps(view, [move for move in typed if move.verb != "pass"])
        put = question(table, view)

        def progress(solution: traps.Solution) -> None:
            if report:
                report(Solved(view, solution, bool(own)))

        solution = traps.solve(view, put._replace(two_turns=put.two_turns or bool(own)), budget, progress, own)
        return Solved(view, solution, bool(own))

    def answer(self, solution: Solved, translator: Translator) -> Answer:
        return lines.answer(solution, translator)

    def slides(self, problem: SolveRequest[State, View], solution: Solved, translator: Translator) -> Sequence[Slide]:
        return slides.slides(solution.view, solution.solution, translator)


def _asked_about(view: View, focus: Focus) -> list[Arrow]:
    """The path to a lit square that was clicked or hinted at."""
    path = focus.reach(view.public).get(focus.square) if focus.square != OUT else None
    return [Arrow(view.public.floor.squares[focus.pawn], path, "hinted")] if path else []


def _in_force(problem: SolveRequest[State, View]) -> QuestionTable:
    """A position's own question holds for the turn that it was asked in."""
    opening = problem.start
    same_turn = opening.state.public.turn == problem.view.public.turn
    return opening.question if same_turn and isinstance(opening.question, QuestionTable) else QuestionTable()


def _with_steps(view: View, moves: Sequence[Move]) -> list[Move]:
    public, complete = view.public, []
    for move in moves:
        if move.verb != "move":
            raise BadInput("manor-turn-unfinished")
        complete.append(turn.with_steps(public, move))
        public = turn.walked(public, complete[-1])
    return complete
