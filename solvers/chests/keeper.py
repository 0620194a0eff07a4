"""The locks, control and score of a game whose models are not entered: `pick 2 1`, `end`, `left 2 1 3`."""

from typing import NamedTuple

from solvers.chests import editing, scoring
from solvers.chests.race import Picker, Race
from solvers.chests.rules import ENDING_RULES
from solvers.chests.scoring import Chest
from solvers.chests.state import Ending, Phase, State
from solvers.core.errors import IllegalMove
from solvers.core.names import fold
from solvers.core.tuples import replaced

PICKS = range(7)


class Tally(NamedTuple):
    battle: State  # with no model on the table
    pickers: tuple[Picker, ...] = ()  # the picks still to come this round, one in a turn

    def left(self, seat: int, chest: int) -> int:
        return sum(picker.ap for picker in self.pickers if picker[:2] == (seat, chest))

    def with_left(self, seat: int, chest: int, picks: int) -> "Tally":
        others = [picker for picker in self.pickers if picker[:2] != (seat, chest)]
        return self._replace(pickers=tuple(sorted([*others, Picker(seat, chest, picks)] if picks > 0 else others)))

    @property
    def race(self) -> Race:
        battle = self.battle
        pickers = tuple(picker for picker in self.pickers if battle.chests[picker.chest].value)
        return Race(battle.players, battle.chests, battle.score, battle.seat, pickers, battle.passes)


def apply(tally: Tally, move: str) -> Tally:
    """A seat comes before a chest. The edits of `editing.tallied` correct the record."""
    battle = tally.battle
    if battle.ending:
        raise IllegalMove(ENDING_RULES[battle.ending], "game-over")

    def place(seat: str, chest: str) -> tuple[int, int]:
        seats = range(1, battle.players + 1)
        return editing.number_in(seats, seat, move), editing.number_in(editing.CHEST_NUMBERS, chest, move) - 1

    match fold(move).split():
        case ["pick", seat, chest]:
            return _picked(tally, *place(seat, chest))
        case ["left", seat, chest, picks]:
            return tally.with_left(*place(seat, chest), editing.number_in(PICKS, picks, move))
        case ["passes", passes]:
            return tally._replace(battle=battle._replace(passes=editing.number_in(range(battle.players), passes, move)))
        case ["end"]:
            return Tally(_scored(battle))
    battle = editing.tallied(battle, move, ("pick", "left", "passes", "end"))
    return Tally(battle, tuple(picker for picker in tally.pickers if picker.seat <= battle.players))


def _picked(tally: Tally, seat: int, place: int) -> Tally:
    battle, chest = tally.battle, tally.battle.chests[place]
    if not chest.value:
        raise IllegalMove("chests.open", number=place + 1)
    chests = replaced(battle.chests, place, Chest(chest.value - 1, chest.first, seat))
    battle = battle._replace(chests=chests, seat=battle.clockwise(seat)[1], passes=0)
    return tally.with_left(seat, place, tally.left(seat, place) - 1)._replace(battle=battle)


def _scored(battle: State) -> State:
    battle = battle._replace(score=scoring.scored(battle.score, battle.chests), passes=0)
    leaders = scoring.leaders(battle.score)
    if len(leaders) == 1:
        return battle._replace(phase=Phase.OVER, ending=Ending.WIN, winner=leaders[0])
    if leaders or battle.turn >= battle.rules.round_limit:
        return battle._replace(phase=Phase.OVER, ending=Ending.TIE if leaders else Ending.ROUND_LIMIT)
    return battle._replace(turn=battle.turn + 1)
