from collections import Counter
from random import Random

import pytest

from solvers.core.errors import BadInput, IllegalMove
from solvers.core.files import parse_document
from solvers.core.game import CHANCE
from solvers.core.schema import validate
from solvers.manor.editing import draft_plan, draft_position, following
from solvers.manor.editing.followed_game import FOLLOWED_GAME, write_view
from solvers.manor.editing.following import NextEntry
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board, write_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase, Rules

MAID, CAT = PAWNS.index("maid"), PAWNS.index("cat")


def bot_game(players, options, seed):
    """Each step of a game after its set-up, with the states before and after it."""
    rng, state = Random(seed), GAME.start(players, {"turn_limit": 150, **options}, seed).state
    spent = tuple(rng.sample(state.deck, 22 * (seed % 2)))  # so that the deck runs out in some games
    deck = tuple((Counter(state.deck) - Counter(spent)).elements())
    state = state._replace(deck=deck, public=state.public._replace(discard=spent))
    while (actor := GAME.actor(state)) is not None:
        if actor == CHANCE:
            moves, weights = zip(*GAME.outcomes(state), strict=True)
            move = rng.choices(moves, weights)[0]
        else:
            move = BOTS["easy"](GAME.view(state, actor), GAME.legal_moves(state), rng)
        before, state = state, GAME.apply(state, move)
        if before.public.phase not in (Phase.SEAT, Phase.CONTEST):
            yield before, move, state


def as_entered(followed, before, move, after):
    """What somebody at the table would enter for a step, and then in answer to the tutor's questions."""
    yield GAME.visible_move(before, move, followed().view.seat)
    if move.startswith("trap"):
        victim = before.public.moved[-1]
        if followed().next_entry is NextEntry.OWNER:
            yield f"owner {0 if victim in before.face_down else before.owners[victim]}"
        if followed().next_entry is NextEntry.DISCARD:
            yield from (f"discard {card}" for card in after.public.discard[len(before.public.discard) + 1 :])
    if followed().next_entry is NextEntry.HEIR:
        yield f"owner {after.public.winner}"


def follow(steps, seat, met):
    state = FOLLOWED_GAME.read(write_view(GAME.view(steps[0][0], seat))).state
    for before, move, after in steps:
        for step in as_entered(lambda: state, before, move, after):  # noqa: B023
            assert step == "roll" or step in following.legal_entries(state)
            met[state.next_entry] += 1
            state = following.apply_entry(state, step)
        met["rebuilt"] += len(after.deck) > len(before.deck)
        assert state.deciding == (GAME.actor(after) == seat)
        if not after.public.ending:
            assert state.view == GAME.view(after, seat)
    assert state.next_entry is NextEntry.NOTHING
    assert (state.view.public.ending, state.view.public.winner) == (after.public.ending, after.public.winner)
    assert all(shown in (0, true) for shown, true in zip(state.view.public.owners, after.owners, strict=True))
    met[after.public.ending] += 1


def test_a_followed_game_is_the_true_view_of_its_seat_after_every_step():
    tables = [(2, {}), (2, {"face_down": True}), (3, {"draw_with_match": True}), (4, {}), (5, {"exact_door": True})]
    late = (3, {"late_portrait": True, "jokers": 4})
    met = Counter()
    for seed, (players, options) in enumerate(
        [*tables, (6, {"detective_steps": 40}), (3, {"detective_steps": 2})] * 2 + [late] * 2
    ):
        steps = list(bot_game(players, options, seed))
        for seat in (1, players):
            follow(steps, seat, met)
    assert set(+met) >= {NextEntry.OWNER, NextEntry.HEIR, NextEntry.DISCARD, "rebuilt", "door", "detective", "survivor"}


def at_the_stairs(*steps, **changes):
    """Player 2 has just put the maid on the stairs. The user is player 1."""
    position = {
        "players": 3,
        "to_move": 2,
        "pawns": {"cat": "f9", "maid": "o2", "seer": "j13", "chef": "c12"},
        "mine": ["cat"],
        "hand": ["stairs"],
        "portrait": "seer",
        "characters": [1, 2, 1],
        "cards": [1, 1, 2],
    }
    state = FOLLOWED_GAME.read(position | changes).state
    for step in ("dice 1 2", "maid 1 n2", *steps):
        state = following.apply_entry(state, step)
    return state


def test_a_rival_may_play_any_card_that_they_could_hold_or_draw_instead():
    offered = following.legal_entries(at_the_stairs())
    assert len(offered) == 7
    assert {"trap joker", "trap stairs+fireplace", "draw", "pass"} < set(offered)
    for step in offered:
        at_the_stairs(step)


@pytest.mark.parametrize(
    ("steps", "changes", "code"),
    [
        (["trap stairs"], {}, "manor-card-elsewhere"),
        (["trap statue"], {}, "illegal-manor-trap-card"),
        (["trap joker"], {"cards": [1, 0, 2]}, "manor-holds-no-card"),
        (["trap joker"], {"discard": ["joker"] * 5}, "manor-card-elsewhere"),
        (["trap joker", "owner 1"], {}, "manor-not-the-owner"),
        (["trap joker", "owner 0"], {}, "manor-not-the-owner"),
        (["trap joker", "cat 2 f11"], {}, "manor-due-owner"),
        (["trap joker", "owner 3", "discard stairs"], {}, "manor-card-elsewhere"),
        (["draw", "card joker"], {}, "manor-card-secret"),
        (["pass", "cat 2 f13"], {}, "manor-too-far"),
        (["pass", "cat 2 f11", "dice 3 3", "portrait", "hang seer"], {}, "manor-portrait-below"),
    ],
)
def test_what_is_public_is_refereed(steps, changes, code):
    state = at_the_stairs(*steps[:-1], **changes)
    with pytest.raises(IllegalMove) as refusal:
        following.apply_entry(state, steps[-1])
    assert refusal.value.code == code


def test_discards_that_were_shuffled_in_can_come_up_again():
    assert at_the_stairs("shuffle", "trap joker", discard=["joker"] * 5).next_entry is NextEntry.OWNER


def test_unseen_discards_count_towards_the_deck_running_out():
    state = at_the_stairs("trap joker", "owner 3", "discard", "discard")
    assert (state.unseen_discards, state.view.public.discard, state.view.public.out) == (2, ("joker",), {3})
    last = at_the_stairs("draw", discard=["joker"])._replace(unseen_discards=24)
    assert following.apply_entry(last, "card detective").view.public.discard == ()


def painted(*moves):
    board = default_board()
    for move in moves:
        board = draft_plan.apply_edit(board, move)
    return board


def test_a_painted_plan_reads_back_from_its_file():
    board = painted("width 19", "paint s15 door", "wall r1|s1", "wall e2|f2", 'name cat Félix "\\ 😺')
    assert board.names[board.door] == "s15"
    assert len(board.walls) == len(default_board().walls)
    assert read_board(validate(FloorPlan, parse_document(draft_plan.as_toml(board)))) == board


def test_a_smaller_plan_keeps_the_walls_that_are_inside_it():
    assert write_board(painted("width 6", "height 5"))["walls"] == ["e2|f2", "e5|f5"]


def test_a_flaw_names_its_square():
    assert draft_plan.plan_error(default_board()) is None
    flaw = draft_plan.plan_error(painted("wall b11|b12", "wall b12|c12", "wall b12|b13"))
    assert (flaw.code, flaw.facts) == ("manor-plan-trap-cut-off", {"square": "b12"})


@pytest.mark.parametrize("name", ["maid", "Servante", "cat 4", "félix", "x" * 41, "a\x07"])
def test_a_name_that_could_be_misread_is_refused(name):
    with pytest.raises(BadInput):
        painted("name chef Felix", f"name cat {name}")


def test_names_are_read_in_positions_and_moves():
    plan = write_board(painted("name cat Agent 007", "name maid Mme Léa"))
    position = {"board": plan, "roll": [1, 2], "pawns": {"agent 007": "f9", "mme lea": "o2"}, "mine": ["Agent 007"]}
    state = GAME.read(position | {"portrait": "MME LÉA", "history": ["2 move Mme Léa o3 o2"]}).state
    assert (state.owners[CAT], state.public.placement.portrait, state.public.history[0].pawn) == (1, MAID, MAID)
    assert GAME.normalize_move(state, "agent 007 f11") == GAME.normalize_move(state, "Agent 007 2 f11") == "cat 2 f11"
    assert GAME.normalize_move(state, "hang mme lea") == "hang maid"


def drafted(*moves):
    state = draft_position.all_seated(Rules(), default_board())
    for move in moves:
        state = draft_position.apply_edit(state, move)
    return state


def test_pawns_change_chairs_and_stay_seated_until_they_leave():
    start, state = drafted(), drafted("put cat h4", "put maid a3")
    assert state.placement.squares[0] == start.placement.squares[CAT]
    assert state.placement.seated == start.placement.seated - {MAID}


def test_the_rivals_share_the_other_pawns_until_a_count_is_entered():
    moves = ("players 3", "me 2", "mine cat", "mine maid", "remove seer")
    assert drafted(*moves).public.characters == (5, 2, 4)
    assert not list(draft_position.draft_faults(drafted(*moves).view))
    assert next(draft_position.draft_faults(drafted(*moves, "characters 1 4").view)).code == "fault-manor-characters"
    assert not list(draft_position.draft_faults(drafted(*moves, "characters 1 4", "characters 3 5").view))
