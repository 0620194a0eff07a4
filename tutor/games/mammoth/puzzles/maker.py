"""Converts between puzzles as plain data and the solver's `MammothPuzzle`."""

from contextlib import suppress
from random import Random
from typing import Annotated

from pydantic import BeforeValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.puzzles import grading
from solvers.mammoth.puzzles.puzzle import MAX_TURNS, MammothPuzzle, build_puzzle, canonical, identity, read_start
from solvers.mammoth.puzzles.search import PositionLimit, WinSearch
from solvers.mammoth.rules.position import write
from solvers.mammoth.rules.state import HAND_SIZE
from tutor.core.puzzle_maker import GRADES, CombinedMaker, PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator
from tutor.games.mammoth.puzzles.hidden_dice import HiddenDiceMaker
from tutor.games.mammoth.puzzles.task import MammothPuzzleTask
from tutor.games.mammoth.puzzles.tries import played_positions
from tutor.learn.puzzles.own_game import VerdictPuzzleMaker

_WIN, _NO_ESCAPE = "win", "no-escape"
_KINDS = {_WIN: 4, _NO_ESCAPE: 1}
_TURNS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 3}  # by the grade that is looked for
_LARGEST_PROOF = 1200  # positions, so that a mined puzzle opens at once


def _kind(name: object) -> str:
    return match_name(name, list(_KINDS), "name")


class _PuzzleGoal(FileModel):
    kind: Annotated[str, BeforeValidator(_kind)]
    turns: Annotated[WholeNumber, Field(ge=1, le=MAX_TURNS)]


class MammothPuzzleMaker(PuzzleMaker):
    kinds = _KINDS

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """A position from a bot's game, with dice and a draw pile dealt afresh. A higher grade gets more turns."""
        least_turns = 2 if _kind(kind) == _NO_ESCAPE else 1  # no mammoth arrives within a turn
        rng, turns = Random(seed), max(_TURNS[grade], least_turns)
        for view in played_positions(seed):
            if view.rules.doors - view.doors_closed > turns + 1 or (len(view.hand) < HAND_SIZE and grade > GRADES[0]):
                continue
            pile = [card for cards in (view.draw, view.discard) for card in rng.sample(cards, len(cards))]
            dealt = write(view) | {"draw": pile, "discard": [], "seed": rng.randrange(10**9)}
            with suppress(TutorError):
                puzzle = build_puzzle(*read_start(dealt), turns, _kind(kind) == _NO_ESCAPE)
                search = _finished_search(canonical(puzzle), PositionLimit(_LARGEST_PROOF))
                if not grading.has_spare_turn(search) and not grading.forbids_escapes_needlessly(search):
                    return _content(puzzle)
        raise AssertionError("the games never end")

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """Make a puzzle of a position, with the fewest turns that can win.

        A seed's dice are written out in its place.
        """
        state, fixed_chance = read_start(position)
        no_escapes, position_limit = _kind(kind or _WIN) == _NO_ESCAPE, PositionLimit(budget=budget)
        for turns in range(1, min(MAX_TURNS, state.rules.turn_limit - state.turn + 1) + 1):
            puzzle = build_puzzle(state, fixed_chance, turns, no_escapes)
            if WinSearch(puzzle, position_limit).can_succeed(state):
                return _content(puzzle)
        raise _unsolvable(puzzle)

    def check(self, content: PuzzleContent) -> None:
        _puzzle(content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        puzzle = canonical(_puzzle(content))
        search = _finished_search(puzzle, PositionLimit(budget=budget))
        return PuzzleProof(identity(puzzle), grading.theme(search), grading.grade(search), grading.is_trivial(search))

    def task(self, content: PuzzleContent, translator: Translator) -> PuzzleTask:
        return MammothPuzzleTask(_finished_search(_puzzle(content), PositionLimit()), translator)


PUZZLE_MAKER = CombinedMaker(MammothPuzzleMaker(), HiddenDiceMaker(), VerdictPuzzleMaker("mammoth"))


def _content(puzzle: MammothPuzzle) -> PuzzleContent:
    return PuzzleContent(
        puzzle.to_position(), {"kind": _NO_ESCAPE if puzzle.no_escapes else _WIN, "turns": puzzle.turns}
    )


def _puzzle(content: PuzzleContent) -> MammothPuzzle:
    with error_location("goal"):
        goal = validate(_PuzzleGoal, content.goal)
    with error_location("position"):
        state, fixed_chance = read_start(content.position)
        if fixed_chance.seed is not None or fixed_chance.shuffles:
            raise BadInput("mammoth-puzzle-hidden")
        return build_puzzle(state, fixed_chance, goal.turns, goal.kind == _NO_ESCAPE)


def _finished_search(puzzle: MammothPuzzle, position_limit: PositionLimit) -> WinSearch:
    """A search that has judged every move on every correct line, so that playing the puzzle needs no more of it."""
    search = WinSearch(puzzle, position_limit)
    if not search.can_succeed(puzzle.state):
        raise _unsolvable(puzzle)
    search.summary(puzzle.state)
    return search


def _unsolvable(puzzle: MammothPuzzle) -> BadInput:
    return BadInput("mammoth-puzzle-unsolvable", turns=puzzle.turns, no_escapes=int(puzzle.no_escapes))
