"""The manor behind the presenter's interface."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import Field

from solvers.budget import Budget
from solvers.errors import BadInput
from solvers.game import Document
from solvers.manor import notation, traps, turn
from solvers.manor.advice import Advice, advise
from solvers.manor.bots import BOTS
from solvers.manor.game import GAME
from solvers.manor.notation import Move
from solvers.manor.pieces import PAWNS
from solvers.manor.question import QuestionTable, question
from solvers.manor.reach import OUT, why_not
from solvers.manor.state import Phase, Rules, State, View
from solvers.schema import Word, checked
from tutor.drawing import Picture
from tutor.games.manor import controls, hints, lines, overlays, slides, wording
from tutor.games.manor.desk import desk
from tutor.games.manor.floor import Arrow, floor
from tutor.games.manor.focus import Focus, read
from tutor.games.manor.lines import Solved
from tutor.games.presenter import Event, Option, Presenter, Problem, Slide, Target
from tutor.locale import Words
from tutor.results import Answer, Hint

_LATER_ROLLS = ("any", *map(list, combinations_with_replacement(range(1, 7), 2)))
_PAUSES = {"dice": 700, "hang": 900, "card": 900, "trap": 1500, "pass": 700, "portrait": 700}
_STEP_PAUSE = 150


class _Asked(QuestionTable):
    first_turn: Annotated[list[Word], Field(max_length=4)] | None = None


def _roll_name(roll: Any, words: Words) -> str:
    return words("manor-any-roll") if roll == "any" else lines.roll_said(roll)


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
            "targets", "pieces", None, (None, *([pawn] for pawn in PAWNS)), lambda _, words: words("manor-all-targets")
        ),
    )
    trial = str(Focus(trial=()))

    def picture(self, view: View, words: Words, focus: str = "") -> Picture:
        picked = read(focus)
        view = picked.shown(view)
        return floor(view, words, picked, _asked_about(view, picked)), desk(view, words, picked)

    def secretive(self, state: State) -> bool:
        return not state.public.ending

    def frame(self, event: Event[View], words: Words) -> Picture:
        if not (walk := wording.walked(event)):
            return self.picture(event.after, words)
        trail = Arrow(event.before.public.floor.squares[walk[0].pawn], walk[1], "trail")
        return floor(event.after, words, Focus(), [trail], trail), desk(event.after, words, Focus())

    def targets(self, view: View, words: Words, focus: str) -> Mapping[str, Target]:
        picked = read(focus)
        return controls.targets(picked.shown(view), words, picked)

    def prompt(self, view: View, words: Words, focus: str) -> str:
        picked = read(focus)
        public = picked.shown(view).public
        if public.ending:
            return wording.ending(public, words)
        if view.seat != public.seat:
            return words("manor-prompt-waiting", seat=public.seat)
        if public.phase in (Phase.TRAP, Phase.DRAWN):
            pawn, card = wording.pawn_at(view, public.moved[-1], words), view.hand[-1] if view.hand else "joker"
            return words(f"manor-prompt-{public.phase}", pawn=pawn, card=wording.card_name(card, words))
        if picked.pawn != OUT:
            pawn, count = wording.pawn_name(picked.pawn, words, public.board), len(picked.reach(public))
            code = "manor-prompt-explore" if public.phase is Phase.ROLL else "manor-prompt-square"
            return words(code, pawn=pawn, steps=picked.count(public), count=count)
        if public.phase is Phase.ROLL:
            return words("manor-prompt-roll")
        if picked.trial is not None:
            return words("manor-prompt-trial")
        return words("manor-prompt-pawn" if turn.can_move(public) else "manor-prompt-stuck")

    def kept(self, focus: str) -> str:
        return str(Focus(overlay=read(focus).overlay))

    def remark(self, view: View, words: Words, focus: str) -> str:
        picked = read(focus)
        view = picked.shown(view)
        public = view.public
        if picked.square == OUT or picked.square in picked.reach(public):
            return overlays.summary(view, picked.overlay, words)
        if picked.pawn in public.moved:
            return words("manor-moved-already", pawn=wording.pawn_name(picked.pawn, words, public.board))
        return self.refusal(why_not(public.floor, picked.pawn, picked.count(public), picked.square), view, words)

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

    def describe(self, view: View, words: Words) -> str:
        return wording.describe(view, words)

    def narrate(self, event: Event[View], words: Words) -> str:
        return wording.narrate(event, words)

    def order(self, view: View, move: str, words: Words) -> str:
        return wording.order(view, notation.parse(view.public.board, move), words)

    def keys(self, view: View, move: str) -> Sequence[str]:
        return controls.keys_of(view, notation.parse(view.public.board, move))

    def pause(self, event: Event[View]) -> int:
        if walk := wording.walked(event):
            return 250 + _STEP_PAUSE * len(walk[1])
        return _PAUSES.get(event.move.split()[0], 0)

    def names(self, view: View, words: Words) -> Mapping[str, str]:
        return wording.names(words, view.public.board)

    def advise(self, view: View, budget: Budget) -> Advice:
        return advise(view)

    def hint(self, view: View, advice: Advice, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
        return hints.hint(view, advice, level, words)

    def solve(self, problem: Problem[State, View], budget: Budget, report: Callable[[Solved], None] | None) -> Solved:
        view, asked = problem.view, checked(_Asked, problem.asked)
        table = _in_force(problem).model_copy(update=asked.model_dump(exclude={"first_turn"}, exclude_none=True))
        typed = (notation.parse(view.public.board, move) for move in asked.first_turn or ())
        own = _with_steps(view, [move for move in typed if move.verb != "pass"])
        put = question(table, view)

        def progress(solution: traps.Solution) -> None:
            if report:
                report(Solved(view, solution, bool(own)))

        solution = traps.solve(view, put._replace(two_turns=put.two_turns or bool(own)), budget, progress, own)
        return Solved(view, solution, bool(own))

    def answer(self, solution: Solved, words: Words) -> Answer:
        return lines.answer(solution, words)

    def slides(self, problem: Problem[State, View], solution: Solved, words: Words) -> Sequence[Slide]:
        return slides.slides(solution.view, solution.solution, words)


def _asked_about(view: View, focus: Focus) -> list[Arrow]:
    """The path to a lit square that was clicked or hinted at."""
    path = focus.reach(view.public).get(focus.square) if focus.square != OUT else None
    return [Arrow(view.public.floor.squares[focus.pawn], path, "hinted")] if path else []


def _in_force(problem: Problem[State, View]) -> QuestionTable:
    """A position's own question holds for the turn that it was asked in."""
    opening = problem.opening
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
