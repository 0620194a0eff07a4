"""A search of every line up to a last turn, card by card. With a width, it follows only the most promising ones.

Lines that share the rooms and the deck form a group. A group is dropped when its cards cannot remove enough mammoths,
and a line when another of its group has the same room and badges at no higher cost.
"""

from collections.abc import Callable, Iterator
from heapq import nsmallest
from typing import NamedTuple

from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move, card_move
from solvers.mammoth.rules.state import ROOMS, State
from solvers.mammoth.solve.any_cards.board import BoardRules, Cells
from solvers.mammoth.solve.any_cards.decks import Deck, DeckPlay, Decks, LazyDeck
from solvers.mammoth.solve.exhaustive.rooms import CLOSED, DANGER, MAMMOTHS
from solvers.mammoth.solve.exhaustive.walks import PlayerState
from solvers.mammoth.solve.solution import END

ESCAPE_COST = 1 << 20  # in moves: more than any plan makes


class Line(NamedTuple):
    cost: int  # ESCAPE_COST for each escape in the game, and 1 for each move
    moves: tuple[Move, ...]  # the latest
    before: "Line | None"

    def all_moves(self) -> Iterator[Move]:
        parts, line = [], self.before
        while line:
            parts.append(line.moves)
            line = line.before
        return (move for part in (*reversed(parts), self.moves) for move in part)


Lines = dict[PlayerState, Line]
Groups = dict[tuple[Cells, Deck], Lines]


class LineSearch:
    """`run` sets `win`, `first_unknown` and `was_pruned`."""

    def __init__(
        self,
        state: State,
        fixed_chance: MammothChance,
        board: BoardRules,
        decks: Decks,
        spend: Callable[[int], None],
        width: int | None = None,
    ) -> None:
        self._state, self._fixed_chance, self._board, self._decks = state, fixed_chance, board, decks
        self._spend, self._width = spend, width
        self._lost_cost = self._cost_limit = state.rules.escape_limit * ESCAPE_COST
        self._most_per_card = max(1, *decks.removals.values())
        self._turn = 1  # counted from the position
        self.win: Line | None = None  # the cheapest of the earliest
        self.first_unknown: tuple[int, int] | None = None  # the least turn and cost of a win past what is known
        self.was_pruned = False  # if not, and there is no win, every line loses or meets unknown chance

    def run(self, turns: int, cost_limit: int | None = None) -> None:
        """Look for wins within `turns` that cost less than `cost_limit`."""
        state = self._state
        self._cost_limit = cost_limit or self._lost_cost
        deck = self._decks.first if self._width else self._decks.up_to(state.turn + turns - 1)
        cells = tuple(
            state.mammoths[room - 1] + DANGER * state.dangers[room - 1] + CLOSED * (room in state.closed)
            for room in ROOMS
        )
        player = state.room, sum(1 << room for room in state.badges)
        groups: Groups = {(cells, deck): {player: Line(state.escaped * ESCAPE_COST, (), None)}}
        while groups and not self.win and self._turn <= turns:
            groups = self._play_turn(groups, is_last=self._turn == turns)
            self._turn += 1

    def _play_turn(self, groups: Groups, *, is_last: bool) -> Groups:
        next_turn: Groups = {}
        while groups:
            after_card: Groups = {}
            for (cells, deck), starts in self._kept(groups):
                lines = self._with_walks(starts, self._board.needed(cells))
                for play in deck.plays:
                    self._play_card(cells, play, lines, after_card)
                if is_last:
                    self.was_pruned = True
                elif not self.win:
                    self._end_turn(cells, deck, lines, next_turn)
            groups = after_card
        return next_turn

    def _with_walks(self, starts: Lines, needed: int) -> Lines:
        limit = self._cost_limit + needed // -self._most_per_card
        lines: Lines = {}
        for start, line in starts.items():
            for player, walks in self._board.walks(start):
                cost = line.cost + len(walks)
                if cost < (lines[player].cost if player in lines else limit):
                    lines[player] = Line(cost, walks, line) if walks else line
        self._spend(1 + len(lines))
        return lines

    def _play_card(self, cells: Cells, play: DeckPlay, lines: Lines, groups: Groups) -> None:
        for needed, after, ways in self._board.results(cells, play.card):
            if needed and play.after and needed > play.after.most_removed:
                self.was_pruned = True
                break
            is_change, reached = play.moves_cards or after != cells, None
            for (here, badges), line in lines.items():
                for rooms, room, laid in ways.get(here, ()):
                    player, cost = (room, badges | laid), line.cost + 1
                    if cost >= self._cost_limit or not (is_change or player != (here, badges)):
                        continue
                    if not needed:
                        self.win, self._cost_limit = (
                            Line(cost, (card_move(play.card, rooms, play.wanted),), line),
                            cost + 1,
                        )
                    elif not play.after:
                        self._note_unknown(self._turn, cost + 1)
                    else:
                        reached = groups.setdefault((after, play.after), {}) if reached is None else reached
                        if player not in reached or cost < reached[player].cost:
                            reached[player] = Line(cost, (card_move(play.card, rooms, play.wanted),), line)

    def _end_turn(self, cells: Cells, deck: Deck, lines: Lines, groups: Groups) -> None:
        after, escapes = self._board.arrived(cells, self._fixed_chance.rolls(self._state.turn + self._turn))
        for research, next_deck in deck.ends:
            if after and next_deck and self._board.needed(after) > next_deck.most_removed:
                self.was_pruned = True
                continue
            self._spend(1)
            price, moves, reached = escapes * ESCAPE_COST + len(research), (*research, END), None
            for player, line in lines.items():
                if (cost := line.cost + price) >= self._cost_limit:
                    continue
                if not after or not next_deck:
                    self._note_unknown(self._turn + 1, cost + 1)
                    continue
                reached = groups.setdefault((after, next_deck), {}) if reached is None else reached
                if player not in reached or cost < reached[player].cost:
                    reached[player] = Line(cost, moves, line)

    def _note_unknown(self, turn: int, cost: int) -> None:
        self.first_unknown = min((turn, cost), self.first_unknown or (turn, cost))

    def _kept(self, groups: Groups) -> list[tuple[tuple[Cells, Deck], Lines]]:
        if not self._width:
            return list(groups.items())
        return nsmallest(
            self._width, groups.items(), key=lambda group: self._distance(group[0][0], group[0][1], group[1])
        )

    def _distance(self, cells: Cells, deck: Deck, lines: Lines) -> float:
        """A guess at how far a group is from a win, in cards."""
        assert isinstance(deck, LazyDeck)
        rules, piles, removals = self._state.rules, deck.piles, self._decks.removals
        sizes = [0 if cells[r - 1] >= CLOSED else (cells[r - 1] & MAMMOTHS or 1.5) + 1.5 for r in rules.exits]
        owned = piles.hand + piles.top + piles.rest + piles.discard + piles.played
        cards = 0.7 * sum(map(removals.__getitem__, piles.hand)) + 6 * sum(map(removals.__getitem__, owned)) / (
            len(owned) or 1
        )
        player = min(
            3 / (rules.escape_limit - line.cost // ESCAPE_COST)
            + 0.02 * (line.cost % ESCAPE_COST)
            - 0.3 * badges.bit_count()
            - 0.7 * (cells[room - 1] < CLOSED)
            for (room, badges), line in lines.items()
        )
        return sum(sorted(sizes)[: rules.doors]) + 0.1 * sum(cell & MAMMOTHS for cell in cells) + player - cards
