"""Positions and random games for the referee's tests."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from solvers.core.game import CHANCE
from solvers.manor.rules import referee, turn
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase, State

COTTAGE = {"rows": ["PcccccP", ".S.B.E.", "c.....c", ".F...L.", "ccccc.D"], "walls": ["c3|d3"]}
"""A plan so small that a few turns bring traps and the door."""


def loaded(document: dict, seed: int = 0) -> State:
    """A faultless position, with its secrets dealt."""
    opening = GAME.read(document)
    assert opening.faults == ()
    state, rng = opening.state, Random(seed)
    while state.dealing:
        state = referee.apply(state, by_chance(state, rng))
    return state


def played(state: State, *moves: str) -> State:
    for move in moves:
        state = GAME.apply(state, move)
    return state


def by_chance(state: State, rng: Random) -> Move:
    outcomes = referee.outcomes(state)
    assert outcomes, "chance is to move, and has no step"
    moves, weights = zip(*outcomes, strict=True)
    return rng.choices(moves, weights)[0]


def by_player(state: State, rng: Random, hunting: bool) -> Move:
    """A random move, found without listing them all. With `hunting`, it prefers traps and never passes on one."""
    public = state.public
    if public.phase is not Phase.MOVE:
        moves = referee.legal_moves(referee.view(state, public.seat))
        return moves[0] if hunting else rng.choice(moves)
    if turn.can_swap(public) and rng.random() < 0.4:
        return Move("portrait")
    choices = [(pawn, steps) for pawn in public.placement.living for steps in public.step_counts]
    rng.shuffle(choices)
    choices.sort(key=lambda choice: choice[0] not in public.placement.seated)
    for pawn, steps in choices:
        if ends := list(turn.ends(public, pawn, steps)):
            traps = [end for end in ends if hunting and public.board.traps >> end & 1]
            return Move("move", pawn, steps, rng.choice(traps or ends))
    return Move("pass")


def steps_from(state: State, rng: Random, hunting: bool = True) -> Iterator[tuple[State, Move, State]]:
    """Each step to the end of the game, with the states before and after it."""
    for _ in range(5000):
        if (actor := referee.actor(state)) is None:
            return
        move = by_chance(state, rng) if actor == CHANCE else by_player(state, rng, hunting)
        before, state = state, referee.apply(state, move)
        yield before, move, state
    raise AssertionError("the game does not end")


def random_start(number: int, turn_limit: int) -> State:
    """Consecutive numbers go through the player counts; the options are drawn."""
    rng, players = Random(number), 2 + number % 5
    options = {
        "face_down": players == 2 and rng.random() < 0.5,
        "draw_with_match": rng.random() < 0.5,
        "exact_door": rng.random() < 0.5,
        "detective_steps": rng.choice([1, 3, 13, 40]),
        "turn_limit": turn_limit,
        "jokers": rng.choice([0, 4, 5]),
        "seating": rng.choice(["random", rng.sample(PAWNS, len(PAWNS))]),
        "late_portrait": rng.random() < 0.5,
    }
    return GAME.start(players, options | ({"board": COTTAGE} if rng.random() < 0.7 else {}), number).state


def check_nothing_lost(state: State) -> None:
    """Check that every card and pawn is accounted for, in a game that began with all of them and has been dealt."""
    public, placement = state.public, state.public.placement
    held = [card for hand in state.hands for card in hand]
    assert tuple(sorted([*held, *state.deck, *public.discard])) == public.rules.deck
    assert "detective" not in held
    assert public.cards == tuple(map(len, state.hands))
    assert public.deck_size == len(state.deck)

    living = placement.living
    assert len({placement.squares[pawn] for pawn in living}) == len(living)
    assert all(state.owners)
    assert all(public.board.chairs >> placement.squares[pawn] & 1 for pawn in placement.seated)
    assert len({placement.portrait, *public.below}) == len(public.below) + 1
    assert set(public.below) <= set(living)
    alive = Counter(state.owners[pawn] for pawn in living if pawn not in state.face_down)
    seats = range(1, public.players + 1)
    assert public.characters == tuple(alive[seat] for seat in seats)
    assert public.out == {seat for seat in seats if not alive[seat] and not public.rules.face_down}
    if public.phase is not Phase.OVER:
        shown = [pawn for pawn, owner in enumerate(public.owners) if owner]
        assert sorted([*living, *shown, *public.buried]) == list(range(len(PAWNS)))
        assert public.seat not in public.out
