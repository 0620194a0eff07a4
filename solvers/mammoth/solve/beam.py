"""A beam search by whole turns, which keeps only the most promising lines. It finds wins fast, and proves nothing."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.tuples import replaced, without
from solvers.mammoth.rules.effects import CardRole, FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, card_plays
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Card, State
from solvers.mammoth.solve.deck_graph import CardIds, DeckState, deck_state, next_deck, research_choices, research_moves
from solvers.mammoth.solve.solution import END, WinningPlan, check_budget, replay, turns_left

_BOARDS_PER_MOVE = 150  # kept after each move of a turn; it takes a large hand to reach this
_RESEARCH_CHOICES = 40
_LOOKAHEAD = 3  # hands that a deck is judged by
_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)
_REMOVAL_VALUES = {CardRole.REMOVES_HERE: 0.9, CardRole.REMOVES_FROM_AFAR: 1.4, CardRole.REMOVES_AROUND: 2.4}
_OTHER_VALUES = {
    CardRole.LAYS_BADGE: 0.4,
    CardRole.MOVES_PLAYER: 0.7,
    CardRole.FETCHES_CARD: 0.5,
    CardRole.REMOVES_DANGERS: 0.0,
}


class _BeamBoard(NamedTuple):
    """The board. Bit r of `badges` and `closed` is room r."""

    room: int
    mammoths: tuple[int, ...]
    dangers: tuple[int, ...]
    badges: int
    closed: int


class _BeamLine(NamedTuple):
    board: _BeamBoard
    escaped: int
    deck: DeckState
    moves: tuple[Move, ...]


class BeamResult(NamedTuple):
    win: WinningPlan | None
    turns_played: int  # by the line that lasted longest


def search(state: State, fixed_chance: MammothChance, budget: Budget, width: int) -> BeamResult:
    """Follow `width` lines a turn from a position where the player is to act. Raises BudgetSpent."""
    return _BeamSearch(state, fixed_chance, budget, width).search()


class _BeamSearch:
    def __init__(self, state: State, fixed_chance: MammothChance, budget: Budget, width: int) -> None:
        self.state, self.rules, self.fixed_chance = state, state.rules, fixed_chance
        self.budget, self.width = budget, width
        self.exits = _bits(self.rules.exits)
        plays = card_plays(self.rules, "the beam search", _KNOWN_PARTS)
        # By card and by the player's room. What to fetch is chosen with the next deck instead.
        self.plays = {
            (card.id, here): [
                play
                for play in plays[card.id].values()
                if here in play.origins and FetchCard not in card.definition.kinds
            ]
            for card in self.rules.cards
            for here in ROOMS
        }
        self.card_values = {card.id: _card_value(card) for card in self.rules.cards}

    def search(self) -> BeamResult:
        state = self.state
        board = _BeamBoard(state.room, state.mammoths, state.dangers, _bits(state.badges), _bits(state.closed))
        lines = [_BeamLine(board, state.escaped, deck_state(state, self.fixed_chance), ())]
        played = 0
        while lines and played < turns_left(state):
            played += 1
            ends = [(line, self._turn_ends(line)) for line in lines]
            wins = [
                (line.escaped, len(line.moves) + len(moves), line.moves + moves)
                for line, boards in ends
                for board, moves in boards.items()
                if self._won(board)
            ]
            if wins:
                return BeamResult(replay(state, self.fixed_chance, min(wins)[2]), played)
            lines = self._next_lines(ends, state.turn + played)
        return BeamResult(None, played)

    def _won(self, board: _BeamBoard) -> bool:
        return (board.closed & self.exits).bit_count() >= self.rules.doors

    def _turn_ends(self, line: _BeamLine) -> dict[_BeamBoard, tuple[Move, ...]]:
        """Each board that the turn can end on, with the fewest moves to it."""
        ends: dict[_BeamBoard, tuple[Move, ...]] = {line.board: ()}
        frontier: dict[tuple[_BeamBoard, CardIds], tuple[Move, ...]] = {(line.board, line.deck.hand): ()}
        while frontier:
            reached: dict[tuple[_BeamBoard, CardIds], tuple[Move, ...]] = {}
            for (board, hand), moves in frontier.items():
                check_budget(self.budget)
                for move, after, left in self._moves(board, hand):
                    if (after, left) not in reached:
                        reached[after, left] = longer = (*moves, move)
                        ends.setdefault(after, longer)
                        if self._won(after):
                            return ends
            if len(reached) > _BOARDS_PER_MOVE:
                reached = dict(
                    nsmallest(_BOARDS_PER_MOVE, reached.items(), key=lambda item: self._cards_needed(item[0][0]))
                )
            frontier = reached
        return ends

    def _moves(self, board: _BeamBoard, hand: CardIds) -> Iterator[tuple[Move, _BeamBoard, CardIds]]:
        here, mammoths, dangers, badges, closed = board
        if badges >> here & 1:
            for room in self.rules.neighbours[here]:
                yield Move("walk", room), _BeamBoard(room, mammoths, dangers, badges ^ 1 << here, closed), hand
        for name in dict.fromkeys(hand):
            left = without(hand, name)
            for play in self.plays[name, here]:
                if (after := _after_play(board, play)) != board:
                    yield play.move, after, left

    def _next_lines(
        self, ends: list[tuple[_BeamLine, dict[_BeamBoard, tuple[Move, ...]]]], turn: int
    ) -> list[_BeamLine]:
        ranked = []
        for line, boards in ends:
            decks = list(self._next_decks(line.deck, turn))
            for cost, board, escaped, moves in nsmallest(self.width, self._next_boards(line, boards, turn)):
                check_budget(self.budget)
                for value, deck, research in decks:
                    ranked.append(
                        (cost - value, _BeamLine(board, escaped, deck, (*line.moves, *research, *moves, END)))
                    )
        best: dict[tuple[_BeamBoard, DeckState], _BeamLine] = {}
        for _, line in nsmallest(2 * self.width, ranked, key=lambda item: item[0]):
            best.setdefault((line.board, line.deck), line)
        return list(best.values())[: self.width]

    def _next_boards(
        self, line: _BeamLine, boards: dict[_BeamBoard, tuple[Move, ...]], turn: int
    ) -> Iterator[tuple[float, _BeamBoard, int, tuple[Move, ...]]]:
        for board, moves in boards.items():
            check_budget(self.budget)
            after, escaped = self._bring_herd(board, line.escaped, self.fixed_chance.rolls(turn))
            if after and escaped < self.rules.escape_limit:
                escape_penalty = 0.2 * escaped + 3 / (self.rules.escape_limit - escaped)
                cost = self._cards_needed(after) + escape_penalty + 0.02 * (len(line.moves) + len(moves))
                yield cost, after, escaped, moves

    def _bring_herd(self, board: _BeamBoard, escaped: int, rolls: tuple[int, ...]) -> tuple[_BeamBoard | None, int]:
        if not rolls or (size := board.mammoths[rolls[0] - 1] + HERD_BONUS) >= len(rolls):
            return None, escaped
        mammoths, dangers = list(board.mammoths), list(board.dangers)
        for room in rolls[1 : size + 1]:
            if mammoths[room - 1] < self.rules.room_cap:
                mammoths[room - 1] += 1
            elif board.closed >> room & 1:
                continue
            elif dangers[room - 1] < self.rules.airlock_cap:
                dangers[room - 1] += 1
            else:
                escaped += 1
        return _BeamBoard(board.room, tuple(mammoths), tuple(dangers), board.badges, board.closed), escaped

    def _next_decks(self, deck: DeckState, turn: int) -> Iterator[tuple[float, DeckState, tuple[Move, ...]]]:
        for fetched in islice(research_choices(self.rules, deck), _RESEARCH_CHOICES):
            check_budget(self.budget)
            if after := next_deck(deck, fetched, self.fixed_chance.card_order(turn)):
                research = research_moves(self.rules, deck.hand, fetched)
                value = self._deck_value(after, turn) + 0.2 * sum(self.card_values[card] for card in fetched)
                yield value, after, research

    def _deck_value(self, deck: DeckState | None, turn: int) -> float:
        """The value of the next few hands, if nothing more is fetched."""
        value = 0.0
        for ahead in range(_LOOKAHEAD):
            if deck:
                value += 0.8 ** (ahead + 1) * sum(self.card_values[card] for card in deck.hand)
                deck = next_deck(deck, (), self.fixed_chance.card_order(turn + ahead + 1))
        return value

    def _cards_needed(self, board: _BeamBoard) -> float:
        """A heuristic estimate of how many more cards a win takes."""
        rooms = [
            (board.mammoths[room - 1] or 1.5) + (0.8 if room == board.room else 1.5)
            for room in self.rules.exits
            if not board.closed >> room & 1
        ]
        doors = self.rules.doors - (board.closed & self.exits).bit_count()
        mobility = 0.25 * board.badges.bit_count() + 0.3 * (board.badges >> board.room & 1)
        return sum(sorted(rooms)[:doors]) + 0.1 * (sum(board.mammoths) + sum(board.dangers)) - mobility


def _bits(rooms: frozenset[int]) -> int:
    return sum(1 << room for room in rooms)


def _after_play(board: _BeamBoard, play: CardPlay) -> _BeamBoard:
    here, mammoths, dangers, badges, closed = board
    _, target, _, mammoths_removed, dangers_removed, lays_badge, moves_player = play
    if mammoths_removed:
        left = list(mammoths)
        for room, most in mammoths_removed.items():
            if left[room - 1] > most:
                left[room - 1] -= most
            elif left[room - 1]:
                left[room - 1] = 0
                closed |= 1 << room
        mammoths = tuple(left)
    for room, most in dangers_removed.items():
        dangers = replaced(dangers, room - 1, max(0, dangers[room - 1] - most))
    return _BeamBoard(target if moves_player else here, mammoths, dangers, badges | lays_badge << target, closed)


def _card_value(card: Card) -> float:
    return sum(
        _REMOVAL_VALUES[role] * min(strength, 3) if role in _REMOVAL_VALUES else _OTHER_VALUES[role]
        for role, strength in card.roles.items()
    )
