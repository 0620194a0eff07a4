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

    def narrate(self, event: Event[State], translator: Translator) -> str:
        if event.move in FACES:
            return translator("pig-rolled", seat=event.before.seat, face=FACES[event.move])
        if event.move == "hold":
            return translator("pig-held", seat=event.actor, points=event.before.turn_points)
        return ""
