"""What one seat knows or can infer, as arrays: who owns what, who holds what, and what the deck may bring."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate import detective
from solvers.manor.evaluate.belief import ownership
from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.evaluate.square_tables import TRAP_SETS, Singles
from solvers.manor.rules.deck import CARDS, HIDDEN, copies_of
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import ActionKind, PublicState, View

MOST_SEATS = 6
HORIZONS = np.array([1, 3, 7, 15])
"""The network is told the chance that the detective arrives within so many draws."""

KEPT_MATCH = 0.8
"""A card that a rival has kept is less likely to match than an unseen one, since it was not played."""

CARD_TRAPS = np.array([[trap in card.traps for trap in TRAPS] for card in CARDS.values()], float)
IS_DETECTIVE = np.array([card.is_detective for card in CARDS.values()])
_MOST_DRAWS = 2  # in a turn
_survival = lru_cache(256)(detective.survival)


class HandFacts(NamedTuple):
    summary: Singles  # its size, the share of the traps that it springs, its strength and its jokers
    springs: Singles  # by set of traps in reach: the chance of springing one, by a card in hand or by a draw
    draws: Singles  # by set of traps in reach: the chance that a card may be drawn at one


class Knowledge:
    """For positions in which `mover` is the next to roll. The first rival is the first to play from then on."""

    def __init__(self, view: View, mover: int) -> None:
        public, rules = view.public, view.public.rules
        self.view, self.is_my_roll = view, mover == view.seat
        order = [(mover - 1 + n) % public.players for n in range(public.players)]
        order = [seat for seat in order if seat + 1 not in public.out or seat + 1 == view.seat]
        rivals = [seat for seat in order if seat + 1 != view.seat] or [view.seat % public.players]
        table = ownership(view)
        self.rivals = len(rivals)
        self.owners = np.zeros((len(PAWNS), MOST_SEATS), np.float32)  # by pawn: me, then the rivals
        self.owners[:, : 1 + len(rivals)] = table[:, [view.seat - 1, *rivals]]
        self.is_mine = np.array([pawn in view.mine for pawn in range(len(PAWNS))])

        unseen = self._count_cards()
        self.match: Floats = self._coming @ CARD_TRAPS  # by trap, for the next trap card
        holds = 1 - (1 - KEPT_MATCH * _shares(unseen) @ CARD_TRAPS) ** possible_matches(public, table)[rivals]
        cards = np.array(public.cards)[rivals]
        later = slice(1 if len(rivals) > 1 else 0, None)
        self.first_springs, self.later_springs = self._springs(holds[0]), self._springs(holds[later].mean(axis=0))
        self.constants = np.array(
            [
                *(order.index(view.seat - 1) / len(rivals), 1 / len(rivals), len(rivals) / 5),
                *(rules.face_down, rules.draw_with_match, rules.exact_door, rules.late_portrait),
                *(cards[0] / 4, cards[later].mean() / 4, holds[0].mean(), holds[later].mean(), self.match.mean()),
            ],
            np.float32,
        )
        self._hands: dict[tuple[str, ...], HandFacts] = {}

    def _count_cards(self) -> Floats:
        """Set the odds of the next trap card and of the detective's arrival, and give the unseen trap cards."""
        public = self.view.public
        copies = np.array([copies_of(card, public.rules.jokers) for card in CARDS])
        discards = _counts(public.discard)
        unseen = np.maximum(copies - discards - _counts(self.view.hand), 0)
        detectives = int(unseen @ IS_DETECTIVE)
        others = max(0, public.deck_size - detectives)
        self._coming = _shares((unseen if others else discards) * ~IS_DETECTIVE)
        steps = max(1, public.rules.detective_steps - public.detective)
        going_on = _survival(steps, detectives, others, int(copies @ IS_DETECTIVE), int(discards @ ~IS_DETECTIVE))
        draws = np.arange(_MOST_DRAWS + 1)[:, None]
        self.arrivals: Floats = 1 - going_on[draws + HORIZONS] / np.maximum(going_on[draws], 1e-9)  # by draws made
        return np.asarray(unseen * ~IS_DETECTIVE)

    def hand(self, cards: tuple[str, ...]) -> HandFacts:
        """A card yet to be drawn is HIDDEN, followed by the name of a trap if it is one that does not spring that."""
        if cards not in self._hands:
            odds = np.array([self._card_odds(card) for card in cards]).reshape(-1, len(CARDS))
            traps = odds @ CARD_TRAPS
            holds = 1 - (1 - traps).prod(axis=0)
            summary = len(cards) / 4, holds.mean(), traps.sum() / 10, (odds @ CARD_TRAPS.all(axis=1)).sum() / 2
            may_draw = np.ones(len(TRAPS)) if self.view.public.rules.draw_with_match else 1 - holds
            draws = (TRAP_SETS * may_draw).max(axis=1).astype(np.float32)
            self._hands[cards] = HandFacts(np.array(summary, np.float32), self._springs(holds), draws)
        return self._hands[cards]

    def _card_odds(self, card: str) -> Floats:
        if not card.startswith(HIDDEN):
            return _counts((card,))
        missed = card.removeprefix(HIDDEN)
        return _shares(self._coming * (1 - CARD_TRAPS[:, TRAPS.index(missed)])) if missed else self._coming

    def _springs(self, holds: Floats) -> Singles:
        chances = 1 - (1 - TRAP_SETS * holds).prod(axis=1) * (1 - (TRAP_SETS * self.match).max(axis=1))
        return np.asarray(chances, np.float32)


def possible_matches(public: PublicState, owners: Floats) -> Floats:
    """By seat and trap, how many of the seat's cards may spring it.

    A player who draws at a trap holds no card for it, and would have played the new one on anybody else's pawn.
    """
    counts = np.full((public.players, len(TRAPS)), np.inf)
    last = {action.pawn: place for place, action in enumerate(public.history)}
    for place, (seat, kind, pawn, _, square) in enumerate(public.history):
        if kind is ActionKind.DRAW and (trap := public.board.kinds[square]) in TRAPS:
            is_kept = public.placement.squares[pawn] != OUT or last[pawn] != place
            counts[seat - 1] += is_kept
            counts[seat - 1, TRAPS.index(trap)] = is_kept and owners[pawn, seat - 1]
    return np.asarray(np.minimum(counts, np.array(public.cards)[:, None]))


def _counts(cards: tuple[str, ...]) -> Floats:
    counts = dict.fromkeys(map(CARDS.__getitem__, CARDS), 0.0)
    for card in cards:
        counts[CARDS[card]] += 1
    return np.array([*counts.values()])


def _shares(counts: Floats) -> Floats:
    return np.asarray(counts / max(counts.sum(), 1e-9))
