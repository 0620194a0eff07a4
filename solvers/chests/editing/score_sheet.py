"""The locks, control and score of a game whose models are not entered: `pick 2 1`, `end`, `left 2 1 3`."""

from typing import NamedTuple

from solvers.chests.editing.battle import CHEST_NUMBERS, apply_score_edit, number_in
from solvers.chests.rules import scoring
from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.referee import ENDING_RULES
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Ending, Phase, State
from solvers.chests.solve.race.definitions import Race
from solvers.core.errors import IllegalMove
from solvers.core.names import fold
from solvers.core.tuples import replaced

PICKS = range(7)


class ScoreSheet(NamedTuple):
    battle: State  # with no model on the table
    pickers: tuple[Picker, ...] = ()  # the picks still to come this round, one in a turn

    def picks_left(self, seat: int, chest: int) -> int:
        """The picks that a seat has left at a chest in this round."""
        return sum(picker.ap for picker in self.pickers if picker[:2] == (seat, chest))

    def with_picks_left(self, seat: int, chest: int, picks: int) -> "ScoreSheet":
        others = [picker for picker in self.pickers if picker[:2] != (seat, chest)]
        return self._replace(pickers=tuple(sorted([*others, Picker(seat, chest, picks)] if picks > 0 else others)))

    @property
    def race(self) -> Race:
        battle = self.battle
        pickers = tuple(picker for picker in self.pickers if battle.chests[picker.chest].value)
        return Race(battle.players, battle.chests, battle.score, battle.seat, pickers, battle.passes)


def apply(sheet: ScoreSheet, move: str) -> ScoreSheet:
    """Apply an entry, in which a seat comes before a chest. The edits of `apply_score_edit` correct the record."""
    battle = sheet.battle
    if battle.ending:
        raise IllegalMove(ENDING_RULES[battle.ending], "game-over")

    def place(seat: str, chest: str) -> tuple[int, int]:
        seats = range(1, battle.players + 1)
        return number_in(seats, seat, move), number_in(CHEST_NUMBERS, chest, move) - 1

    match fold(move).split():
        case ["pick", seat, chest]:
            return _pick(sheet, *place(seat, chest))
        case ["left", seat, chest, picks]:
            return sheet.with_picks_left(*place(seat, chest), number_in(PICKS, picks, move))
        case ["passes", passes]:
            return sheet._replace(battle=battle._replace(passes=number_in(range(battle.players), passes, move)))
        case ["end"]:
            return ScoreSheet(_end_round(battle))
    battle = apply_score_edit(battle, move, ("pick", "left", "passes", "end"))
    return ScoreSheet(battle, tuple(picker for picker in sheet.pickers if picker.seat <= battle.players))


def _pick(sheet: ScoreSheet, seat: int, place: int) -> ScoreSheet:
    battle, chest = sheet.battle, sheet.battle.chests[place]
    if not chest.value:
        raise IllegalMove("chests.open", number=place + 1)
    chests = replaced(battle.chests, place, Chest(chest.value - 1, chest.first, seat))
    battle = battle._replace(chests=chests, seat=battle.clockwise(seat)[1], passes=0)
    return sheet.with_picks_left(seat, place, sheet.picks_left(seat, place) - 1)._replace(battle=battle)


def _end_round(battle: State) -> State:
    battle = battle._replace(score=scoring.score_after_round(battle.score, battle.chests), passes=0)
    leaders = scoring.seats_at_winning_score(battle.score)
    if len(leaders) == 1:
        return battle._replace(phase=Phase.OVER, ending=Ending.WIN, winner=leaders[0])
    if leaders or battle.turn >= battle.rules.round_limit:
        return battle._replace(phase=Phase.OVER, ending=Ending.TIE if leaders else Ending.ROUND_LIMIT)
    return battle._replace(turn=battle.turn + 1)
