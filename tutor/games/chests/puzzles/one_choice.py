"""The puzzles of one choice with exact odds: the combat card, and the shot or formula that wins a race.

The choice is not played, since its dice could make a right one look wrong.
"""

from abc import abstractmethod
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from random import Random
from typing import Annotated, Literal

from pydantic import BeforeValidator

from solvers.chests.puzzles import cards, shots
from solvers.chests.rules import notation
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State
from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, validate
from tutor.core import registry
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.results import Explanation
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, translator_for
from tutor.games.chests import wording
from tutor.learn.puzzles import played_games
from tutor.learn.turn_task import learner_session

_SHARES = {"card": 2, "shot": 1}
_SEED = 0
_BY_APPEAL = {
    "survive": ("parry", "quick", "inactive", "normal", "brutal"),
    "fell": ("brutal", "normal", "quick", "parry", "inactive"),
}


class _Goal(FileModel):
    kind: Annotated[Literal["card", "shot"], BeforeValidator(lambda text: match_name(text, list(_SHARES), "name"))]
    aim: Annotated[cards.Aim, BeforeValidator(lambda text: match_name(text, cards.AIMS, "name"))] = "survive"


class _ChoiceTask(PuzzleTask):
    answer: str
    theme: str
    key: str

    def __init__(self, position: Document, translator: Translator) -> None:
        self.session = learner_session(registry.spec_of("chests"), {**position, "game": "chests"}, _SEED, translator)
        self.view: State = self.session.view

    @abstractmethod
    def _odds(self, move: str, translator: Translator) -> str:
        """What a try's chance is, and why."""

    def text(self, translator: Translator) -> str:
        return "\n".join(self.explain(translator))

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        move = GAME.normalize_move(self.session.state, move)
        GAME.apply(self.session.state, move)
        if move not in self.tries():
            raise TutorError("chests-puzzle-only-shot")
        if move != self.answer:
            return refuted(lambda each: each("chests-puzzle-can-do-better", odds=self._odds(move, each)))
        self.done = True
        return Feedback("done", lambda each: each("chests-puzzle-best-odds", odds=self._odds(move, each)))

    def solution(self) -> list[str]:
        return [] if self.done else [self.answer]

    def right_tries(self) -> Collection[str]:
        return [self.answer]

    def note(self, move: str, translator: Translator) -> str:
        return self._odds(move, translator)


class _CardTask(_ChoiceTask):
    def __init__(self, position: Document, aim: cards.Aim, translator: Translator) -> None:
        super().__init__(position, translator)
        view, self._aim, self._cases = self.view, aim, cards.worst_cases(self.view, aim)
        assert view.fight
        best, self._fighters = (
            cards.best_card(self._cases),
            view.fight[:2] if view.phase is Phase.ATTACK else view.fight[1::-1],
        )
        self.answer, self.theme = f"card {best}", f"card-{best}"
        models = [(view.models[index].fighter, min(view.models[index].ap, 1)) for index in view.fight[:2]]
        facts = [(fighter.profile.name, fighter.life_left, ap) for fighter, ap in models]
        self.key = repr(("card", aim, view.phase.value, view.fight.charge, facts))

    def explain(self, translator: Translator) -> Explanation:
        return Explanation(
            translator(f"chests-puzzle-card-{self._aim}", **self._names()), translator("chests-puzzle-card-details")
        )

    def tries(self) -> list[str]:
        return [f"card {card}" for card in _BY_APPEAL[self._aim] if CombatCard(card) in self._cases]

    def _odds(self, move: str, translator: Translator) -> str:
        chance, worst = self._cases[CombatCard(move.split()[1])]
        facts = {"chance": translator.percent(float(chance)), "worst": translator(f"chests-{worst}")}
        return translator("chests-puzzle-card-odds", aim=self._aim, **facts, **self._names())

    def _names(self) -> dict[str, str]:
        return {key: wording.name(self.view, index) for key, index in zip(("own", "foe"), self._fighters, strict=True)}


class _ShotTask(_ChoiceTask):
    def __init__(self, position: Document, budget: Budget, translator: Translator) -> None:
        super().__init__(position, translator)
        found = shots.options(self.view, budget)
        self._options = {notation.format_move(self.view, move): (move, option) for move, option in found.items()}
        best: Move = max(found, key=lambda move: found[move].chance)
        self.answer, self.theme = (
            notation.format_move(self.view, best),
            "formula" if best.verb == "cast" else "right-target",
        )
        self.key = repr(("shot", sorted(GAME.write(self.view).items())))

    def explain(self, translator: Translator) -> Explanation:
        return Explanation(
            translator("chests-puzzle-shot", seat=self.view.seat), translator("chests-puzzle-shot-details")
        )

    def tries(self) -> list[str]:
        """The likeliest kill tempts most."""
        return sorted(self._options, key=lambda text: -self._options[text][1].falls)

    def _odds(self, move: str, translator: Translator) -> str:
        chosen, option = self._options[move]
        assert chosen.target is not None
        result = "no-kill" if not option.falls else "wins" if option.wins else "no-use"
        chance, target = translator.percent(float(option.falls)), wording.name(self.view, chosen.target)
        return translator("chests-puzzle-shot-odds", result=result, chance=chance, target=target)


class OneChoiceMaker(PuzzleMaker):
    kinds = _SHARES

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """A card comes from a bots' game. A shot is composed."""
        rng = Random(seed)
        if kind == "card":
            steps = played_games.decisions("chests", ["easy"] * 3, [{"round_limit": 8}], seed)
            views = (
                GAME.view(step.before, step.actor)
                for step in steps
                if step.before.phase in (Phase.ATTACK, Phase.DEFEND)
            )
        else:
            views = (shots.random_position(rng) for _ in count())
        for view in views:
            with suppress(TutorError):
                if kind == "card":
                    cards.best_card(cards.worst_cases(view, aim := rng.choice(cards.AIMS)))
                else:
                    shots.options(view, Budget())
                content = PuzzleContent(
                    dict(GAME.write(view)), {"kind": kind} | ({"aim": aim} if kind == "card" else {})
                )
                self.check(content)
                return content
        raise AssertionError("the positions never end")

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        *earlier, last = [{"kind": "shot"}] if kind == "shot" else [{"kind": "card", "aim": aim} for aim in cards.AIMS]
        for goal in earlier:
            with suppress(BadInput):
                return self._checked(position, goal)
        return self._checked(position, last)

    def check(self, content: PuzzleContent) -> None:
        self.task(content, translator_for("en"))

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        task = self.task(content, translator_for("en"))
        return PuzzleProof(task.key, task.theme)

    def task(self, content: PuzzleContent, translator: Translator) -> _ChoiceTask:
        with error_location("goal"):
            goal = validate(_Goal, content.goal)
        with error_location("position"):
            if goal.kind == "card":
                return _CardTask(content.position, goal.aim, translator)
            return _ShotTask(content.position, Budget(), translator)

    def _checked(self, position: Document, goal: dict[str, str]) -> PuzzleContent:
        """Its position holds only what the player to choose can see."""
        view = self.task(PuzzleContent(dict(position), goal), translator_for("en")).view
        return PuzzleContent(dict(GAME.write(view)), goal)
