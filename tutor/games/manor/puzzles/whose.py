"""The puzzle of whose pawn it is. Its answer is a pawn's name, given by a click on that pawn."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from markupsafe import Markup
from pydantic import Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.manor.puzzles import whose
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.position import read as read_position
from solvers.manor.rules.state import ActionKind, Phase, View
from tutor.core import new_game
from tutor.core.actions import Play
from tutor.core.drawing import element
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.renderer import Scene, Target, with_overlay
from tutor.core.results import Explanation
from tutor.core.session import HUMAN, Session
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, capitalized, message, translator_for
from tutor.games.manor import wording
from tutor.games.manor.action_area import around
from tutor.games.manor.coach.marks import tag
from tutor.games.manor.renderer import ManorRenderer
from tutor.games.manor.selection import ManorSelection
from tutor.learn.puzzles import played_games

KIND = "whose"
_SEED = 0  # no deal is ever shown


class _Goal(FileModel):
    kind: Literal["whose"]
    seat: Annotated[WholeNumber, Field(ge=1, le=6)]


class _WhoseRenderer(ManorRenderer):
    """Each pawn is tagged with the players whom the clues rule out."""

    def render(self, view: View, selection: ManorSelection, translator: Translator, *, can_move: bool) -> Scene:
        placement, clues = view.public.placement, whose.clues(view)
        board, *others = super().render(view, self.no_selection, translator, can_move=False).picture
        ruled_out = {clue.pawn: sorted(each.seat for each in clues if each.pawn == clue.pawn) for clue in clues}
        tags = [
            tag(placement.board, placement.squares[pawn], "≠ " + " ".join(map(str, seats)), "danger")
            for pawn, seats in ruled_out.items()
        ]
        if ruled_out:
            board = board._replace(action_area=around(placement.board, [placement.squares[pawn] for pawn in ruled_out]))
        targets = {
            wording.pawn_key(pawn): Target(
                wording.pawn_name(pawn, translator), Play(PAWNS[pawn]), needs_confirming=True
            )
            for pawn in whose.suspects(view)
        }
        return Scene(
            with_overlay([board, *others], element("g", "mn-marks", tags)), translator("manor-whose-prompt"), targets
        )

    def selection_for(self, view: View, move: str, selection: ManorSelection) -> ManorSelection:
        return selection

    def keys_of(self, view: View, move: str) -> Sequence[str]:
        return [wording.pawn_key(PAWNS.index(move))]

    def arrows(self, view: View, move: str) -> Markup:
        placement = view.public.placement
        return tag(placement.board, placement.squares[PAWNS.index(move)], "?", "door", is_above=True)


class _WhoseWording(wording.ManorWording):
    def instruction(self, view: View, move: str, translator: Translator) -> str:
        return translator("manor-whose-choose", pawn=wording.the_pawn(PAWNS.index(move), translator, view.public.board))


class WhoseTask(PuzzleTask):
    renderer, wording = _WhoseRenderer(), _WhoseWording(GAME.rule_sources)

    def __init__(self, content: PuzzleContent, translator: Translator) -> None:
        with error_location("goal"):
            self.seat = validate(_Goal, content.goal).seat
        with error_location("position"):
            setup = new_game.from_position(GAME, content.position, None, _SEED)
            self.view = read_position(content.position).view
            self.answers = whose.certain_pawns(self.view, self.seat)
        players = tuple(HUMAN if seat == self.view.seat else "easy" for seat in range(1, len(setup.players) + 1))
        self.session = Session(GAME, {}, replace(setup, players=players), translator)
        self.session.advance()

    def text(self, translator: Translator) -> str:
        return "\n".join(self.explain(translator))

    def explain(self, translator: Translator) -> Explanation:
        rivals = [
            (seat, count)
            for seat, count in enumerate(self.view.public.characters, 1)
            if count and seat != self.view.seat
        ]
        counts = translator.listed(translator("manor-whose-count", seat=seat, count=count) for seat, count in rivals)
        clues = [
            translator(
                "manor-whose-clue",
                seat=clue.seat,
                pawn=self._name(clue.pawn, translator),
                swap=int(clue.kind is ActionKind.SWAP),
            )
            for clue in whose.clues(self.view)
        ]
        return Explanation(
            translator("manor-whose-goal", seat=self.seat, counts=capitalized(counts)),
            "\n".join([translator("manor-whose-rule"), *clues]),
        )

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("manor-puzzle-over")
        pawn = PAWNS.index(match_name(move, self.tries(), "name"))
        if pawn in self.answers:
            self.done = True
            return Feedback("done", message("manor-whose-done", seat=self.seat))
        deal = next(deal for deal in whose.deals(self.view) if deal[pawn] != self.seat)

        def cause(translator: Translator) -> str:
            theirs = translator.listed(self._name(each, translator) for each, seat in deal.items() if seat == self.seat)
            return translator(
                "manor-whose-wrong", pawn=self._name(pawn, translator), owner=deal[pawn], seat=self.seat, theirs=theirs
            )

        return refuted(cause)

    def solution(self) -> list[str]:
        return [] if self.done else [PAWNS[pawn] for pawn in self.answers[:1]]

    def tries(self) -> list[str]:
        """A pawn draws the eye by its clues."""
        counts = Counter(clue.pawn for clue in whose.clues(self.view))
        return [PAWNS[pawn] for pawn in sorted(whose.suspects(self.view), key=lambda pawn: -counts[pawn])]

    def right_tries(self) -> Collection[str]:
        return [PAWNS[pawn] for pawn in self.answers]

    def note(self, move: str, translator: Translator) -> str:
        others = whose.other_owners(self.view, PAWNS.index(move), self.seat)
        return translator("manor-whose-note", count=len(others), others=translator.listed(others), seat=self.seat)

    def _name(self, pawn: int, translator: Translator) -> str:
        return wording.the_pawn(pawn, translator, self.view.public.board)


class WhoseMaker(PuzzleMaker):
    kinds = {KIND: 1}  # noqa: RUF012

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """From a game in which the clues really hold."""
        players = ["easy"] * (3 if grade == 1 else 4)
        for step in played_games.decisions("manor", players, [{"turn_limit": 60}], seed):
            view = GAME.view(step.before, step.actor)
            is_true = all(step.before.owners[clue.pawn] != clue.seat for clue in whose.clues(view))
            if view.public.phase is Phase.ROLL and is_true and len(whose.suspects(view)) > 2:
                with suppress(BadInput):
                    return self.from_position(GAME.write(view), KIND, Budget())
        raise AssertionError("the games never end")

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """It asks about the rival who has the fewest pawns that are certain."""
        view = read_position(position).view
        view = view._replace(public=view.public._replace(history=tuple(whose.clues(view))))
        found = {
            seat: pawns for seat in range(1, view.public.players + 1) if (pawns := whose.certain_pawns(view, seat))
        }
        if not found or not view.public.history:
            raise BadInput("manor-puzzle-unsolvable")
        return PuzzleContent(
            dict(GAME.write(view)), {"kind": KIND, "seat": min(found, key=lambda seat: len(found[seat]))}
        )

    def check(self, content: PuzzleContent) -> None:
        self.task(content, translator_for("en"))

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        task = self.task(content, translator_for("en"))
        if not task.answers:
            raise BadInput("manor-puzzle-unsolvable")
        view, needs_counting = task.view, all(whose.other_owners(task.view, pawn, task.seat) for pawn in task.answers)
        clues = sorted((clue.seat, clue.pawn) for clue in whose.clues(view))
        key = repr((KIND, task.seat, view.seat, view.public.characters, whose.suspects(view), clues))
        return PuzzleProof(key, "head-count" if needs_counting else "elimination")

    def task(self, content: PuzzleContent, translator: Translator) -> WhoseTask:
        return WhoseTask(content, translator)
