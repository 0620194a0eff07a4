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
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.evaluate.hint import Advice, advise
from solvers.manor.rules import notation, turn
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import QuestionKeys, question_from
from solvers.manor.rules.reach import OUT, why_unreachable
from solvers.manor.rules.state import Phase, Rules, State, View
from solvers.manor.solve.solution import Solution
from solvers.manor.solve.solver import solve
from tutor.core.drawing import Picture
from tutor.core.presenter import Event, Option, Presenter, Slide, SolveRequest, Target
from tutor.core.results import Answer, Hint
from tutor.core.translation import Translator
from tutor.games.manor import answers, hints, overlays, slides, targets, wording
from tutor.games.manor.answers import TrapAnswer
from tutor.games.manor.board import PathArrow, draw_board
from tutor.games.manor.selection import ManorSelection, read
from tutor.games.manor.side_panel import draw_side_panel

_LATER_ROLLS = ("any", *map(list, combinations_with_replacement(range(1, 7), 2)))
_PAUSES = {"dice": 700, "hang": 900, "card": 900, "trap": 1500, "pass": 700, "portrait": 700}
_STEP_PAUSE = 150


class _Asked(QuestionKeys):
    first_turn: Annotated[list[Word], Field(max_length=4)] | None = None


def _roll_name(roll: Any, translator: Translator) -> str:
    return translator("manor-any-roll") if roll == "any" else answers.roll_text(roll)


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
    trial = str(ManorSelection(trial=()))

    def picture(self, view: View, translator: Translator, selection: str = "") -> Picture:
        picked = read(selection)
        view = picked.shown(view)
        return draw_board(view, translator, picked, _asked_about(view, picked)), draw_side_panel(
            view, translator, picked
        )

    def secretive(self, state: State) -> bool:
        return not state.public.ending

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        if not (walk := wording.pawn_move_of(event)):
            return self.picture(event.after, translator)
        trail = PathArrow(event.before.public.placement.squares[walk[0].pawn], walk[1], "trail")
        return draw_board(event.after, translator, ManorSelection(), [trail], trail), draw_side_panel(
            event.after, translator, ManorSelection()
        )

    def targets(self, view: View, translator: Translator, selection: str) -> Mapping[str, Target]:
        picked = read(selection)
        return targets.targets(picked.shown(view), translator, picked)

    def prompt(self, view: View, translator: Translator, selection: str) -> str:
        picked = read(selection)
        public = picked.shown(view).public
        if public.ending:
            return wording.ending(public, translator)
        if view.seat != public.seat:
            return translator("manor-prompt-waiting", seat=public.seat)
        if public.phase in (Phase.TRAP, Phase.DRAWN):
            pawn = wording.pawn_at(view, public.moved[-1], translator)
            drawn = wording.card_name(view.hand[-1], translator) if public.phase is Phase.DRAWN else ""
            return translator(f"manor-prompt-{public.phase}", pawn=pawn, card=drawn)
        if picked.pawn != OUT:
            pawn, count = wording.pawn_name(picked.pawn, translator, public.board), len(picked.reach(public))
            code = "manor-prompt-explore" if public.phase is Phase.ROLL else "manor-prompt-square"
            return translator(code, pawn=pawn, steps=picked.count(public), count=count)
        if public.phase is Phase.ROLL:
            return translator("manor-prompt-roll")
        if picked.trial is not None:
            return translator("manor-prompt-trial")
        return translator("manor-prompt-pawn" if turn.can_move(public) else "manor-prompt-stuck")

    def kept(self, selection: str) -> str:
        return str(ManorSelection(overlay=read(selection).overlay))

    def remark(self, view: View, translator: Translator, selection: str) -> str:
        picked = read(selection)
        view = picked.shown(view)
        public = view.public
        if picked.square == OUT or picked.square in picked.reach(public):
            return overlays.summary(view, picked.overlay, translator)
        if picked.pawn in public.moved:
            return translator("manor-moved-already", pawn=wording.pawn_name(picked.pawn, translator, public.board))
        return self.refusal(
            why_unreachable(public.placement, picked.pawn, picked.count(public), picked.square), view, translator
        )

    def aimed(self, view: View, move: str, selection: str) -> str:
        _, pawn, steps, square, *_ = notation.parse(view.public.board, move)
        return str(ManorSelection(pawn, steps, square, read(selection).overlay))

    def can_follow_up(self, view: View) -> bool:
        return view.public.phase is Phase.MOVE and turn.can_move(view.public)

    def tried(self, view: View, selection: str) -> Document | None:
        picked = read(selection)
        public = picked.shown(view).public
        is_over = not turn.can_move(public) or public.board.door in public.placement.squares
        return {"first_turn": picked.trial} if picked.trial and is_over else None

    def describe(self, view: View, translator: Translator) -> str:
        return wording.describe(view, translator)

    def narrate(self, event: Event[View], translator: Translator) -> str:
        return wording.narrate(event, translator)

    def order(self, view: View, move: str, translator: Translator) -> str:
        return wording.instruction(view, notation.parse(view.public.board, move), translator)

    def keys(self, view: View, move: str) -> Sequence[str]:
        return targets.keys_of(view, notation.parse(view.public.board, move))

    def pause(self, event: Event[View]) -> int:
        if walk := wording.pawn_move_of(event):
            return 250 + _STEP_PAUSE * len(walk[1])
        return _PAUSES.get(event.move.split()[0], 0)

    def names(self, view: View, translator: Translator) -> Mapping[str, str]:
        return wording.names(translator, view.public.board)

    def advise(self, view: View, budget: Budget) -> Advice:
        return advise(view)

    def hint(self, view: View, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, translator)

    def solve(
        self, problem: SolveRequest[State, View], budget: Budget, report: Callable[[TrapAnswer], None] | None
    ) -> TrapAnswer:
        view, asked = problem.view, validate(_Asked, problem.asked)
        table = _in_force(problem).model_copy(update=asked.model_dump(exclude={"first_turn"}, exclude_none=True))
        typed = (notation.parse(view.public.board, move) for move in asked.first_turn or ())
        own = _with_steps(view, [move for move in typed if move.verb != "pass"])
        put = question_from(table, view)

        def progress(solution: Solution) -> None:
            if report:
                report(TrapAnswer(view, solution, bool(own)))

        solution = solve(view, put._replace(two_turns=put.two_turns or bool(own)), budget, progress, own)
        return TrapAnswer(view, solution, bool(own))

    def answer(self, solution: TrapAnswer, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def slides(
        self, problem: SolveRequest[State, View], solution: TrapAnswer, translator: Translator
    ) -> Sequence[Slide]:
        return slides.slides(solution.view, solution.solution, translator)


def _asked_about(view: View, selection: ManorSelection) -> list[PathArrow]:
    """The path to a lit square that was clicked or hinted at."""
    path = selection.reach(view.public).get(selection.square) if selection.square != OUT else None
    return [PathArrow(view.public.placement.squares[selection.pawn], path, "hinted")] if path else []


def _in_force(problem: SolveRequest[State, View]) -> QuestionKeys:
    """A position's own question holds for the turn that it was asked in."""
    opening = problem.start
    same_turn = opening.state.public.turn == problem.view.public.turn
    return opening.question if same_turn and isinstance(opening.question, QuestionKeys) else QuestionKeys()


def _with_steps(view: View, moves: Sequence[Move]) -> list[Move]:
    public, complete = view.public, []
    for move in moves:
        if move.verb != "move":
            raise BadInput("manor-turn-unfinished")
        complete.append(turn.with_steps(public, move))
        public = turn.after_pawn_move(public, complete[-1])
    return complete
