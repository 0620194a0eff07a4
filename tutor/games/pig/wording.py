"""Pig in words. The texts themselves are in texts/."""

from solvers.pig.rules import FACES, GAME, State
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.core.wording import Wording


def prompt(view: State, translator: Translator) -> str:
    if winner := GAME.winner(view):
        return translator("pig-won", seat=winner)
    return translator("pig-prompt", seat=view.seat, points=view.turn_points)


class PigWording(Wording[State]):
    def describe(self, view: State, translator: Translator) -> str:
        scores = [translator("pig-score", seat=seat, score=score) for seat, score in enumerate(view.scores, 1)]
        return "\n".join([*scores, prompt(view, translator)])

    def turn_name(self, view: State, translator: Translator) -> str:
        return translator("pig-turn", seat=view.seat)

    def standing(self, view: State, translator: Translator) -> str:
        return translator("pig-standing", first=view.scores[0], second=view.scores[1])

    def why_over(self, view: State, you: int | None, translator: Translator) -> str:
        winner = GAME.winner(view) or 0
        return translator("pig-why-over", seat=winner, is_you=int(winner == you), score=max(view.scores))

    def narrate(self, event: Event[State], translator: Translator) -> str:
        if event.move in FACES:
            return translator("pig-rolled", seat=event.before.seat, face=FACES[event.move])
        if event.move == "hold":
            return translator("pig-held", seat=event.actor, points=event.before.turn_points)
        return ""
