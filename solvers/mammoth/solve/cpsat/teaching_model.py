"""The CP-SAT model that `game.model()` gives, written to be read and extended.

A turn is a row of slots. In each, the player walks a path and then plays one card. Importing this module loads
OR-Tools. The variables' names are public: docs/reference/mammoth.md lists them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback, IntVar, LinearExpr, LinearExprT

from solvers.core.budget import Budget
from solvers.core.cpsat import require_solution
from solvers.core.errors import BadInput
from solvers.mammoth.rules.effects import EffectPart, FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, card_plays
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, State
from solvers.mammoth.solve.cpsat.model import known_turns
from solvers.mammoth.solve.deck_graph import DeckGraph
from solvers.mammoth.solve.solution import END, check_budget, refuse_overfull, replay, turns_left

ByRoom = dict[int, IntVar]
Values = CpSolver | CpSolverSolutionCallback
_MOST_LINKS = 200_000  # rows of the deck's tables
_OUTSIDE = 0  # closes a walk into a circuit
_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)


class BoardVariables(NamedTuple):
    at: ByRoom
    mammoths: ByRoom
    dangers: ByRoom
    badge: ByRoom
    closed: ByRoom


class SlotVariables(NamedTuple):
    start: ByRoom
    walks: dict[tuple[int, int], IntVar]
    plays: dict[tuple[str, int], IntVar]  # by card, and the room that it is played in or aimed at


class TurnVariables(NamedTuple):
    playing: IntVar
    slots: list[SlotVariables]
    fetched: dict[str, IntVar]


class TeachingModel(CpModel):
    """A win within some turns, minimising turns, then escapes, then moves. Turn 1 is the current one."""

    def __init__(self, state: State, fixed_chance: MammothChance, turns: int, budget: Budget | None = None) -> None:
        super().__init__()
        budget = budget or Budget()
        self.variables: dict[str, IntVar] = {}
        self._state, self._fixed_chance, self._rules = _at_decision(state, fixed_chance), fixed_chance, state.rules
        self._plays = card_plays(self._rules, "the teaching model", _KNOWN_PARTS)
        horizon = 0 if self._state.over else min(turns, turns_left(self._state))
        self._decks = _known_decks(self._state, fixed_chance, horizon, budget)
        self._turns: list[TurnVariables] = []
        self._escapes: list[LinearExprT] = []
        board = self._first_board()
        for t in range(1, horizon + 1):
            check_budget(budget)
            board = self._add_turn(t, board)
        self.add(self._doors(board) >= self._rules.doors)
        self._add_objective()

    def plan(self, solver: Values) -> list[str]:
        """The moves of the solver's solution, with "end" between turns, checked against the rules."""
        require_solution(solver)
        return list(replay(self._state, self._fixed_chance, self._moves(solver)).plan)

    def _int(self, name: str, most: int) -> IntVar:
        self.variables[name] = self.new_int_var(0, most, name)
        return self.variables[name]

    def _bool(self, name: str) -> IntVar:
        return self._int(name, 1)

    def _by_room(self, name: str, most: int = 1) -> ByRoom:
        return {r: self._int(f"{name}_r{r}", most) for r in ROOMS}

    def _board(self, when: str) -> BoardVariables:
        return BoardVariables(
            self._by_room(f"at_{when}"),
            self._by_room(f"mammoths_{when}", self._rules.room_cap),
            self._by_room(f"dangers_{when}", self._rules.airlock_cap),
            self._by_room(f"badge_{when}"),
            self._by_room(f"closed_{when}"),
        )

    def _doors(self, board: BoardVariables) -> LinearExpr:
        return LinearExpr.sum([board.closed[r] for r in sorted(self._rules.exits)])

    def _first_board(self) -> BoardVariables:
        board, state = self._board("t1_s0"), self._state
        for r in ROOMS:
            self.add(board.at[r] == int(r == state.room))
            self.add(board.mammoths[r] == state.mammoths[r - 1])
            self.add(board.dangers[r] == state.dangers[r - 1])
            self.add(board.badge[r] == int(r in state.badges))
            self.add(board.closed[r] == int(r in state.closed))
        return board

    def _add_turn(self, t: int, board: BoardVariables) -> BoardVariables:
        playing = self._bool(f"playing_t{t}")
        self.add(self._doors(board) < self._rules.doors).only_enforce_if(playing)
        self.add(self._doors(board) >= self._rules.doors).only_enforce_if(~playing)
        if t > 1:
            board = self._add_herd(t, board, playing)
        slots = []
        may_act: LinearExprT = playing
        # One slot more than there are cards, for a last walk.
        for s in range(1, (len(self._state.hand) if t == 1 else HAND_SIZE) + 2):
            slot, board = self._add_slot(t, s, board, may_act)
            slots.append(slot)
            may_act = sum(slot.plays.values())
        fetched = {card: self._int(f"fetch_t{t}_{card}", len(slots)) for card in dict.fromkeys(self._state.lab)}
        self._turns.append(TurnVariables(playing, slots, fetched))
        self._add_deck(t)
        self.variables |= {
            f"{name}_t{t}_r{r}": rooms[r]
            for name, rooms in zip(BoardVariables._fields, board, strict=True)
            for r in ROOMS
        }
        return board

    def _add_herd(self, t: int, before: BoardVariables, playing: IntVar) -> BoardVariables:
        """The first die names a room. Two more dice than it has mammoths then bring one each."""
        room, *dice = self._fixed_chance.rolls(self._state.turn + t - 1) or (1,)
        rolled = [self._bool(f"rolled_t{t}_d{d}") for d in range(1, len(dice) + 1)]
        self.add(LinearExpr.sum(rolled) == before.mammoths[room] + HERD_BONUS).only_enforce_if(playing)
        for earlier, later in zip([playing, *rolled], rolled, strict=False):
            self.add_implication(later, earlier)
        after = self._board(f"t{t}_s0")
        overflow = self._by_room(f"overflow_t{t}", len(dice))
        escapes = self._by_room(f"escapes_t{t}", len(dice))
        for r in ROOMS:
            crowd = before.mammoths[r] + sum(used for used, die in zip(rolled, dice, strict=True) if die == r)
            self.add_min_equality(after.mammoths[r], [crowd, self._rules.room_cap])
            self.add(overflow[r] == crowd - after.mammoths[r]).only_enforce_if(~before.closed[r])
            self.add(overflow[r] == 0).only_enforce_if(before.closed[r])
            self.add_min_equality(after.dangers[r], [before.dangers[r] + overflow[r], self._rules.airlock_cap])
            self.add(escapes[r] == before.dangers[r] + overflow[r] - after.dangers[r])
            self.add(after.at[r] == before.at[r])
            self.add(after.badge[r] == before.badge[r])
            self.add(after.closed[r] == before.closed[r])
        self._escapes += escapes.values()
        return after

    def _add_slot(
        self, t: int, s: int, before: BoardVariables, may_act: LinearExprT
    ) -> tuple[SlotVariables, BoardVariables]:
        when = f"t{t}_s{s}"
        after = self._board(when)
        stop = self._by_room(f"stop_{when}")
        walks = self._add_walk(when, before, stop)
        cards = self._decks.most_copies(t - 1)
        plays = {(card, r): self._bool(f"play_{when}_{card}_r{r}") for card in cards for r in ROOMS}
        slot = SlotVariables(before.at, walks, plays)
        self.add(LinearExpr.sum(list(plays.values())) <= may_act)
        for move in (*walks.values(), *plays.values()):
            self.add(move <= may_act)
            self.add(self._doors(before) < self._rules.doors).only_enforce_if(move)
        for (card, r), made in plays.items():
            self._add_conditions(made, self._plays[card][r], slot, before, stop)
        for r in ROOMS:
            self._add_effects(slot, r, before, stop, after)
        self.add_exactly_one(after.at.values())
        return slot, after

    def _add_walk(self, when: str, before: BoardVariables, stop: ByRoom) -> dict[tuple[int, int], IntVar]:
        """A path from the player's room to `stop`, perhaps of no steps. Each step needs the badge that it leaves."""
        walks = {(a, b): self._bool(f"walk_{when}_r{a}_r{b}") for a in ROOMS for b in self._rules.neighbours[a]}
        missed = self._by_room(f"missed_{when}")
        self.add_circuit(
            [(a, b, walk) for (a, b), walk in walks.items()]
            + [arc for r in ROOMS for arc in ((_OUTSIDE, r, before.at[r]), (r, _OUTSIDE, stop[r]), (r, r, missed[r]))]
        )
        for (a, _), walk in walks.items():
            self.add_implication(walk, before.badge[a])
        return walks

    def _add_conditions(
        self, made: IntVar, play: CardPlay, slot: SlotVariables, before: BoardVariables, stop: ByRoom
    ) -> None:
        """A card must be in reach of its target, and must change something."""
        if play.origins == (play.target,):
            self.add_implication(made, stop[play.target])
        elif not play.from_anywhere:
            self.add_bool_or([stop[r] for r in play.origins]).only_enforce_if(made)
        if len(self._kinds(play.move.verb)) == 1 and not play.mammoths and not play.dangers:
            return  # the limits of a badge, of a move's range and of the lab already see to it
        changes: list[LinearExprT] = [before.mammoths[r] for r in play.mammoths]
        changes += [before.dangers[r] for r in play.dangers]
        if play.lays_badge:
            changes.append(1 - self._badge_after_walk(slot, play.target, before))
        if play.moves_player:
            changes.append(1 - stop[play.target])
        self.add(sum(changes) >= 1).only_enforce_if(made)

    def _add_effects(
        self, slot: SlotVariables, r: int, before: BoardVariables, stop: ByRoom, after: BoardVariables
    ) -> None:
        plays = [(self._plays[card][target], made) for (card, target), made in slot.plays.items()]
        removed = sum(play.mammoths[r] * made for play, made in plays if r in play.mammoths)
        self.add_max_equality(after.mammoths[r], [before.mammoths[r] - removed, 0])
        # The door closes exactly when the room had mammoths and now has none.
        newly_closed = [~before.closed[r], after.closed[r]]
        self.add_implication(before.closed[r], after.closed[r])
        self.add(before.mammoths[r] >= 1).only_enforce_if(newly_closed)
        self.add(after.mammoths[r] == 0).only_enforce_if(newly_closed)
        self.add(before.mammoths[r] <= self._rules.room_cap * after.mammoths[r]).only_enforce_if(~after.closed[r])

        cap = self._rules.airlock_cap
        cleared = sum(min(play.dangers[r], cap) * made for play, made in plays if r in play.dangers)
        badges = self._badge_after_walk(slot, r, before) + self._played(slot, LayBadge, r)
        if any(play.lays_badge and len(self._kinds(play.move.verb)) > 1 for play, _ in plays):
            # A card that does something else too may be played where there is a badge already.
            self.add_min_equality(after.badge[r], [badges, 1])
            for play, made in plays:
                if play.target == r and self._kinds(play.move.verb) == {LayBadge}:
                    self.add(badges <= 1).only_enforce_if(made)
        else:
            self.add(after.badge[r] == badges)
        self.add_max_equality(after.dangers[r], [before.dangers[r] - cleared, 0])
        self.add(after.at[r] >= self._played(slot, MovePlayer, r))
        self.add(after.at[r] >= stop[r] - self._played(slot, MovePlayer, *ROOMS))

    def _badge_after_walk(self, slot: SlotVariables, r: int, before: BoardVariables) -> LinearExpr:
        return before.badge[r] - sum(slot.walks[r, near] for near in self._rules.neighbours[r])

    def _kinds(self, card: str) -> frozenset[type[EffectPart]]:
        return self._rules.card[card].definition.kinds

    def _played(self, slot: SlotVariables, part: type[EffectPart], *rooms: int) -> LinearExpr:
        """1 if the slot plays a card with that part on one of the rooms, or else 0."""
        return LinearExpr.sum(
            [made for (card, r), made in slot.plays.items() if r in rooms and part in self._kinds(card)]
        )

    def _add_deck(self, t: int) -> None:
        """`deck` numbers the ways that the cards can lie. One table gives its hand, another the deck that follows."""
        turn, layer = self._turns[-1], self._decks.layers[t - 1]
        deck = self._int(f"deck_t{t}", len(layer))
        hand = {card: self._int(f"hand_t{t}_{card}", most) for card, most in self._decks.most_copies(t - 1).items()}
        hands = [(n, *map(state.hand.count, hand)) for n, state in enumerate(layer) if state]
        self._add_allowed_rows([deck, *hand.values()], hands, turn.playing)
        for card, held in hand.items():
            self.add(sum(slot.plays[card, r] for slot in turn.slots for r in ROOMS) <= held)

        research = LinearExpr.sum([self._played(slot, FetchCard, *ROOMS) for slot in turn.slots])
        self.add(research == sum(turn.fetched.values()))
        for card in turn.fetched:
            self.add(sum(past.fetched[card] for past in self._turns) <= self._state.lab.count(card))
        if t > 1:
            fetched = self._turns[-2].fetched
            links = [
                (n, *map(link.fetched.count, fetched), link.to)
                for n, successors in enumerate(self._decks.links[t - 2])
                for link in successors
            ]
            self._add_allowed_rows([self.variables[f"deck_t{t - 1}"], *fetched.values(), deck], links, turn.playing)

    def _add_allowed_rows(self, columns: list[IntVar], rows: list[tuple[int, ...]], playing: IntVar) -> None:
        if rows:
            self.add_allowed_assignments(columns, rows).only_enforce_if(playing)
        else:
            self.add(playing == 0)

    def _add_objective(self) -> None:
        slots = [slot for turn in self._turns for slot in turn.slots]
        most_moves, most_escaped = len(ROOMS) * len(slots), max(self._rules.escape_limit - 1, self._state.escaped)
        turns = self._int("turns", len(self._turns))
        escaped = self._int("escaped", most_escaped)
        moves = self._int("moves", most_moves)
        self.add(turns == sum(turn.playing for turn in self._turns))
        self.add(escaped == self._state.escaped + sum(self._escapes))
        self.add(moves == sum(move for slot in slots for move in (*slot.walks.values(), *slot.plays.values())))
        self.minimize((turns * (most_escaped + 1) + escaped) * (most_moves + 1) + moves)

    def _moves(self, solver: Values) -> Iterator[Move]:
        for turn in self._turns:
            fetched = [card for card, copies in turn.fetched.items() for _ in range(solver.value(copies))]
            for slot in turn.slots:
                yield from self._slot_moves(solver, slot, fetched)
            yield END

    def _slot_moves(self, solver: Values, slot: SlotVariables, fetched: list[str]) -> Iterator[Move]:
        here = next(r for r in ROOMS if solver.value(slot.start[r]))
        steps = {a: b for (a, b), walk in slot.walks.items() if solver.value(walk)}
        while here in steps:
            here = steps[here]
            yield Move("walk", here)
        for card, r in (key for key, play in slot.plays.items() if solver.value(play)):
            yield Move(card, card=fetched.pop()) if FetchCard in self._kinds(card) else self._plays[card][r].move


def _at_decision(state: State, fixed_chance: MammothChance) -> State:
    refuse_overfull(state)
    ready = fixed_chance.advance(state)
    if ready is None:
        raise BadInput("mammoth-turns-unknown", known=0)
    return ready


def _known_decks(state: State, fixed_chance: MammothChance, turns: int, budget: Budget) -> DeckGraph:
    decks = DeckGraph(state, fixed_chance, _MOST_LINKS)
    if not decks.grow(turns, budget):
        raise BadInput("mammoth-model-too-large", most=len(decks.layers))
    if (known := known_turns(state, fixed_chance, turns, budget)) < turns:
        raise BadInput("mammoth-turns-unknown", known=known)
    return decks
