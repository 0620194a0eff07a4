"""The compiled twin of `solvers.manor.evaluate.knowledge`, with the beliefs. It reads only what one seat may know."""

import numpy as np

from benchmarks.manor_self_play.records import (
    ACTIONS,
    CARD_COUNT,
    NO_TRAP,
    PAWN_COUNT,
    SET_COUNT,
    TRAP_COUNT,
    Array,
    Record,
    compiled,
)
from benchmarks.manor_self_play.rules import DRAW, LEAD, MOVE, total
from solvers.manor.evaluate import detective
from solvers.manor.evaluate.belief import EVIDENCE, MAX_EVIDENCE, PER_STEP_FROM_TRAP, PER_STEP_TO_DOOR
from solvers.manor.evaluate.knowledge import CARD_TRAPS, HORIZONS, IS_DETECTIVE, KEPT_MATCH, MOST_SEATS
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import MAX_HISTORY

_EVIDENCE = np.array([EVIDENCE.get(kind, 0.0) for kind in ACTIONS])
_ALL_DETECTIVES = sum(card.copies for card in CARDS.values() if card.is_detective)
_IS_JOKER: Array = CARD_TRAPS.all(axis=1)
_SCALINGS = 20
_survival = compiled(detective.survival)


@compiled
def evidence_of(plan: Record, kind: int, start: int, end: int) -> float:
    if kind == LEAD:
        return float(PER_STEP_TO_DOOR * max(-6, min(6, plan.plain_door_steps[start] - plan.plain_door_steps[end])))
    if kind == MOVE:
        return float(PER_STEP_FROM_TRAP * max(-6, min(6, plan.trap_steps[end] - plan.trap_steps[start])))
    return float(_EVIDENCE[kind])


@compiled
def _ownership(plan: Record, game: Record, me: int, known: Record) -> Array:
    """By pawn and seat. The column after the last seat is for face-down characters."""
    seats = game.players
    table, due = np.zeros((PAWN_COUNT, seats + 1)), np.zeros(seats + 1)
    for number in range(max(0, game.actions - MAX_HISTORY), game.actions):
        action = game.history[number % MAX_HISTORY]
        table[action[2], action[0]] += evidence_of(plan, action[1], action[3], action[4])
    for seat in range(seats):
        due[seat] = game.characters[seat] * (seat != me)
        due[seats] -= due[seat]
    for pawn in range(PAWN_COUNT):
        is_unknown = game.squares[pawn] != OUT and not known.is_mine[pawn]
        due[seats] += is_unknown
        for seat in range(seats + 1):
            table[pawn, seat] = is_unknown * np.exp(MAX_EVIDENCE * np.tanh(table[pawn, seat] / MAX_EVIDENCE))
    for _ in range(_SCALINGS if seats > 2 or game.face_down else 1):
        for seat in range(seats + 1):
            column = 1e-12
            for pawn in range(PAWN_COUNT):
                column += table[pawn, seat]
            for pawn in range(PAWN_COUNT):
                table[pawn, seat] *= due[seat] / column
        for pawn in range(PAWN_COUNT):
            row = 1e-12
            for seat in range(seats + 1):
                row += table[pawn, seat]
            for seat in range(seats + 1):
                table[pawn, seat] /= row
    for pawn in range(PAWN_COUNT):
        for seat in range(seats):
            table[pawn, seat] += table[pawn, seats] / seats + known.is_mine[pawn] * (seat == me)
    return table


@compiled
def _possible_matches(plan: Record, game: Record, owners: Array, seat: int, trap: int) -> float:
    count, later_pawns = 0.0, 0
    for number in range(game.actions - 1, max(0, game.actions - MAX_HISTORY) - 1, -1):
        action = game.history[number % MAX_HISTORY]
        pawn = action[2]
        if action[1] == DRAW and action[0] == seat:
            is_kept = game.squares[pawn] != OUT or later_pawns >> pawn & 1 == 1
            if plan.trap[action[4]] == trap:
                return float(min(count + is_kept * owners[pawn, seat], total(game.hands[seat])))
            count += is_kept
        later_pawns |= 1 << pawn
    return float(total(game.hands[seat]))


@compiled
def _set_springs(known: Record, holds: Array, springs: Array) -> None:
    for traps in range(SET_COUNT):
        none_held, drawn = 1.0, 0.0
        for trap in range(TRAP_COUNT):
            if traps >> trap & 1:
                none_held, drawn = none_held * (1 - holds[trap]), max(drawn, known.match[trap])
        springs[traps] = 1 - none_held * (1 - drawn)


@compiled
def _count_cards(game: Record, me: int, known: Record) -> Array:
    """Set the odds of the next trap card and of the detective's arrival. Gives an unseen card's odds, by trap."""
    unseen, matches = np.zeros(CARD_COUNT), np.zeros(TRAP_COUNT)
    detectives, discards, all_unseen = 0, 0, 1e-9
    for card in range(CARD_COUNT):
        if IS_DETECTIVE[card]:
            detectives += game.deck[card]
            continue
        discards += game.discard[card]
        unseen[card] = game.deck[card]
        for seat in range(game.players):
            unseen[card] += game.hands[seat, card] * (seat != me)
        all_unseen += unseen[card]
    others = total(game.deck) - detectives
    for card in range(CARD_COUNT):
        discarded = game.discard[card] * (not IS_DETECTIVE[card]) / max(discards, 1)
        known.coming[card] = unseen[card] / all_unseen if others else discarded
    for trap in range(TRAP_COUNT):
        known.match[trap] = 0
        for card in range(CARD_COUNT):
            known.match[trap] += known.coming[card] * CARD_TRAPS[card, trap]
            matches[trap] += unseen[card] / all_unseen * CARD_TRAPS[card, trap]
    going_on = _survival(game.detective_steps - game.detective, detectives, others, _ALL_DETECTIVES, discards)
    for draws in range(len(known.arrivals)):
        for place in range(len(HORIZONS)):
            known.arrivals[draws, place] = 1 - going_on[draws + HORIZONS[place]] / max(going_on[draws], 1e-9)
    return matches


@compiled
def set_knowledge(plan: Record, game: Record, me: int, mover: int, known: Record) -> None:
    for pawn in range(PAWN_COUNT):
        known.is_mine[pawn] = game.squares[pawn] != OUT and game.owners[pawn] == me and not game.is_face_down[pawn]
    owners, matches = _ownership(plan, game, me, known), _count_cards(game, me, known)
    for pawn in range(PAWN_COUNT):
        for column in range(MOST_SEATS):
            known.owners[pawn, column] = owners[pawn, me] * (column == 0)
    rivals = game.players - total(game.is_out) - 1
    holds, cards, column, wait = np.zeros((2, TRAP_COUNT)), np.zeros(2), 0, 0  # the first rival's, and the later ones'
    for place in range(game.players):
        seat = (mover + place) % game.players
        if seat == me:
            wait = column
        elif not game.is_out[seat]:
            column += 1
            for pawn in range(PAWN_COUNT):
                known.owners[pawn, column] = owners[pawn, seat]
            first, later = column == 1, (column > 1 or rivals == 1) / max(1, rivals - 1)
            cards[0] += first * total(game.hands[seat])
            cards[1] += later * total(game.hands[seat])
            for trap in range(TRAP_COUNT):
                held = 1 - (1 - KEPT_MATCH * matches[trap]) ** _possible_matches(plan, game, owners, seat, trap)
                holds[0, trap] += first * held
                holds[1, trap] += later * held
    _set_springs(known, holds[0], known.first_springs)
    _set_springs(known, holds[1], known.later_springs)
    known.is_my_roll, known.network = mover == me, 2 * (rivals > 1) + (mover == me)
    known.exact_door, known.face_down, known.draw_with_match = game.exact_door, game.face_down, game.draw_with_match
    known.last_features[:], known.first[:] = 0, 0  # the network may be another
    out = known.constants
    out[0], out[1], out[2] = wait / rivals, 1 / rivals, rivals / 5
    out[3], out[4], out[5], out[6] = game.face_down, game.draw_with_match, game.exact_door, game.late_portrait
    out[7], out[8], out[9], out[10], out[11] = cards[0] / 4, cards[1] / 4, 0, 0, 0
    for trap in range(TRAP_COUNT):
        out[9] += holds[0, trap] / TRAP_COUNT
        out[10] += holds[1, trap] / TRAP_COUNT
        out[11] += known.match[trap] / TRAP_COUNT


@compiled
def set_hand_facts(known: Record, at: Record) -> None:
    """Bring a position's facts up to date with its cards."""
    strength = jokers = 0.0
    for trap in range(TRAP_COUNT):
        at.holds[trap] = 0
    for card in range(CARD_COUNT):
        if at.cards[card]:
            jokers += at.cards[card] * _IS_JOKER[card]
            for trap in range(TRAP_COUNT):
                strength += at.cards[card] * CARD_TRAPS[card, trap]
                at.holds[trap] = max(at.holds[trap], CARD_TRAPS[card, trap])
    for unknown in range(at.unknown_cards):
        missed = at.missed[unknown]
        possible = 1.0 if missed == NO_TRAP else max(1 - known.match[missed], 1e-6)
        for trap in range(TRAP_COUNT):
            chance = 0.0
            for card in range(CARD_COUNT):
                if missed == NO_TRAP or not CARD_TRAPS[card, missed]:
                    chance += known.coming[card] / possible * CARD_TRAPS[card, trap]
                    jokers += known.coming[card] / possible * _IS_JOKER[card] / TRAP_COUNT
            strength += chance
            at.holds[trap] += (1 - at.holds[trap]) * chance
    at.summary[0], at.summary[1] = (total(at.cards) + at.unknown_cards) / 4, 0
    at.summary[2], at.summary[3], at.may_draw[0] = strength / 10, jokers / 2, 0
    for trap in range(TRAP_COUNT):
        at.summary[1] += at.holds[trap] / TRAP_COUNT
        for traps in range(1 << trap):
            at.may_draw[traps | 1 << trap] = max(at.may_draw[traps], known.draw_with_match, 1 - at.holds[trap])
    _set_springs(known, at.holds, at.springs)


@compiled
def set_position(game: Record, me: int, known: Record, at: Record) -> None:
    at.portrait, at.draws, at.unknown_cards = game.portrait, 0, 0
    for pawn in range(PAWN_COUNT):
        at.squares[pawn], at.queue[pawn] = game.squares[pawn], game.queue[pawn]
        at.is_seated[pawn], at.has_moved[pawn] = game.is_seated[pawn], game.has_moved[pawn]
    for card in range(CARD_COUNT):
        at.cards[card] = game.hands[me, card]
    set_hand_facts(known, at)
