"""How a game's positions, moves and refusals are put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import RuleSource, View
from tutor.core.session import Event
from tutor.core.translation import Translator


class Wording(ABC, Generic[View]):
    piece_facts: tuple[str, ...] = ()
    """The facts of an illegal move that hold a piece's id. A refusal shows the piece's name in their place."""

    def __init__(self, rule_sources: Mapping[str, RuleSource]) -> None:
        self._rule_sources = rule_sources

    def rules_in_force(self, view: View) -> Mapping[str, RuleSource]:
        """The rules that hold in this game, by their ids. An option may leave some out, or reword them."""
        return self._rule_sources

    def rule_options(self, view: View) -> Mapping[str, int | str]:
        """This game's values for the `default_options` of its questions.toml. Any that is left out has its default."""
        return {}

    @abstractmethod
    def describe(self, view: View, translator: Translator) -> str:
        """The whole position as text."""

    def turn_name(self, view: View, translator: Translator) -> str:
        """Such as "Turn 7". It stands in the screen's title, and the list of moves is grouped by it."""
        return ""

    def when(self, view: View, translator: Translator) -> str:
        """The turn inside a sentence, such as "on turn 7"."""
        return self.turn_name(view, translator)

    def how_over(self, view: View, you: int, translator: Translator) -> str:
        """How a finished game ended for a seat, as the first clause of a sentence: "You sealed the lab on turn 6"."""
        return ""

    def standing(self, view: View, translator: Translator) -> str:
        """How an unfinished game stands, in a few words such as "2 doors of 4"."""
        return ""

    def why_over(self, view: View, you: int | None, translator: Translator) -> str:
        """Why a finished game ended as it did. The seat `you`, if there is one, is spoken to as "you"."""
        return ""

    def warning(self, view: View, translator: Translator) -> str:
        """What is allowed in a new game, but was probably not meant. It is empty if there is nothing."""
        return ""

    def narrate(self, event: Event[View], translator: Translator) -> str:
        """A step's line in the log. It is empty for a step that is not worth telling."""
        return ""

    def instruction(self, view: View, move: str, translator: Translator) -> str:
        """A move as something to do, such as "Walk to room 3"."""
        return move

    def piece_names(self, view: View, translator: Translator) -> Mapping[str, str]:
        """The name on the screen of each piece that the notation gives an id."""
        return {}

    def refusal(self, error: TutorError, view: View, translator: Translator, *, cites: bool = True) -> str:
        """Why something was refused. For an illegal move it also `cites` the rule."""
        if isinstance(error, IllegalMove) and not error.text:
            names = self.piece_names(view, translator)
            pieces = {key: names.get(str(id), id) for key, id in error.facts.items() if key in self.piece_facts}
            places, error = error.places, IllegalMove(error.rule, error.code, **error.facts | pieces)
            error.places = places
        return translator.refusal(error, self.rules_in_force(view) if cites else None)
