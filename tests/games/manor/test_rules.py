from collections import Counter
from random import Random

import pytest

from solvers.core.errors import AmbiguousMove, BadInput, IllegalMove
from solvers.core.game import CHANCE, NOBODY
from solvers.manor.rules import referee
from solvers.manor.rules.deck import DECK
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Ending, Phase
from tests.games.manor.playing import by_chance, loaded, played

CAT, CHEF, MAID = map(PAWNS.index, ("cat", "chef", "maid"))
# The maid is one step from the statue, the cat one from the chandelier, and the chef two from the door.
TABLE = {
    "pawns": {"cat": "o13", "chef": "i13", "maid": "c12", "seer": "f9"},
    "mine": ["cat", "chef"],
    "portrait": "chef",
    "roll": [1, 3],
}
AT_STATUE = "maid 1 b12"


def table(*moves, **changes):
    return played(loaded(TABLE | changes), *moves)


def steps_of(state):
    return [step for step, _ in GAME.outcomes(state)]


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        GAME.apply(state, move)
    assert caught.value.rule in GAME.rule_sources
    assert move not in GAME.legal_moves(state)
    return caught.value.rule.removeprefix("manor.")


def dealt(players, **options):
    state, rng = GAME.start(players, options, 0).state, Random(players)
    while state.public.phase is Phase.SEAT or state.dealing:
        state = referee.apply(state, by_chance(state, rng))
    return state


def test_the_deck():
    counts = Counter(DECK)
    assert (counts.pop("detective"), counts.pop("joker")) == (10, 5)
    assert Counter(card.count("+") for card in counts.elements()) == {0: 5, 1: 10}


@pytest.mark.parametrize("shares", [[6, 6], [4, 4, 4], [3, 3, 3, 3], [3, 3, 2, 2, 2], [2] * 6])
def test_the_deal(shares):
    state = dealt(len(shares))
    hands = [GAME.view(state, seat + 1).mine for seat in range(len(shares))]
    assert list(map(len, hands)) == shares
    assert set().union(*hands) == state.public.placement.seated == set(range(12))
    assert state.public.placement.occupied == state.public.board.chairs
    assert not GAME.view(state, NOBODY).mine


def test_the_face_down_deal():
    state = dealt(2, face_down=True)
    assert [len(GAME.view(state, seat).mine) for seat in (1, 2)] == [4, 4]
    assert Counter(state.owners[pawn] for pawn in state.face_down) == {1: 2, 2: 2}
    with pytest.raises(BadInput):
        GAME.start(3, {"face_down": True}, 0)


def test_the_highest_roll_starts_and_only_the_tied_roll_again():
    state = played(dealt(3), "dice 1 2", "dice 4 4", "dice 6 2", "dice 1 1", "dice 1 2")
    assert len(GAME.outcomes(state)) == 12
    state = played(state, "hang cat")
    assert (GAME.actor(state), GAME.legal_moves(state)) == (3, ["roll"])
    assert len(GAME.outcomes(played(state, "roll"))) == 36


@pytest.mark.parametrize("moves", [("seer 1 g9", "cat 3 l13"), ("cat 3 l13", "seer 1 g9")])
def test_two_pawns_in_either_order_and_then_the_next_seat(moves):
    state = table(*moves, players=3, seat=3)
    assert (GAME.actor(state), state.public.turn, GAME.legal_moves(state)) == (1, 2, ["roll"])


@pytest.mark.parametrize(
    ("changes", "moves", "rule"),
    [
        ({"roll": []}, ["seer 1 g9"], "turn"),
        ({"roll": []}, ["roll", "roll"], "turn"),
        ({}, ["roll"], "turn"),
        ({}, ["dice 6 6"], "turn"),
        ({}, ["seer 2 h9"], "turn"),
        ({}, ["seer 1 g9", "seer 3 j9"], "turn"),
        ({}, ["seer 1 g9", "cat 1 n13"], "turn"),
        ({}, ["seer 4 j9"], "double"),
        ({}, ["portrait"], "double"),
        ({"roll": [1, 1]}, ["seer 1 g9", "portrait"], "swap-first"),
        ({"roll": [1, 1]}, ["portrait", "hang cat", "portrait"], "swap-first"),
        ({"roll": [1, 1]}, ["seer 1 g9", "cat 2 m13"], "turn"),
        ({}, ["pass"], "must-move"),
        ({}, ["seer 1 g10"], "exact-steps"),
        ({}, ["seer 3 h9"], "exact-steps"),
        ({"roll": [4, 1]}, ["seer 4 f9"], "no-crossing"),
        ({}, ["maid 1 c11", "seer 3 g11"], "obstacles"),
        ({}, ["seer 3 h8"], "chairs"),
        ({}, ["butler 1 g9"], "eliminated"),
        ({"portrait": "cat"}, ["chef 3 i15"], "door"),
        ({"rules": {"exact_door": True}}, ["chef 3 i15"], "exact-steps"),
        ({}, ["chef 3 i15", "roll"], "win-door"),
        ({}, [AT_STATUE, "seer 3 i9"], "one-at-a-time"),
        ({}, [AT_STATUE, "trap joker"], "trap-card"),
        ({"hand": ["stairs"]}, [AT_STATUE, "trap stairs"], "trap-card"),
        ({"hand": ["joker"]}, [AT_STATUE, "draw"], "trap-draw"),
        ({"hand": ["joker"]}, [AT_STATUE, "pass", "trap joker"], "trap-fresh"),
        ({"hand": ["joker"], "roll": [2, 3]}, ["maid 2 b13", "trap joker"], "trap-fresh"),
        ({}, [AT_STATUE, "draw", "card stairs", "draw"], "drawn-only"),
        ({"hand": ["stairs"]}, [AT_STATUE, "draw", "card stairs"], "turn"),
        ({}, ["fly"], "notation"),
    ],
)
def test_each_refusal_names_its_rule(changes, moves, rule):
    assert refusal(table(*moves[:-1], **changes), moves[-1]) == rule


def test_a_double_may_be_added_up_or_split():
    assert GAME.actor(table("seer 4 j9", roll=[2, 2])) == 2
    assert GAME.actor(table("seer 2 h9", roll=[2, 2])) == 1


def test_the_steps_may_be_left_out_where_one_die_fits():
    assert GAME.normalize_move(table(), " Voyante  I9") == "seer 3 i9"
    with pytest.raises(AmbiguousMove):
        GAME.normalize_move(table(), "seer g9")


def test_the_sheets_example_and_the_hop_is_not_free():
    state = table(pawns=TABLE["pawns"] | {"seer": "a3"}, roll=[4, 3])
    moves = GAME.legal_moves(state)
    assert {"seer 4 p15", "seer 3 q15"} <= set(moves)
    assert refusal(state, "seer 3 p15") == "exact-steps"


def test_seated_pawns_go_first_and_keep_off_the_traps():
    state = table(pawns=TABLE["pawns"] | {"seer": "i4"}, seated=["seer"], roll=[1, 2])
    assert refusal(state, AT_STATUE) == refusal(state, "seer 2 i2") == "seated"
    assert played(state, "seer 2 h3", AT_STATUE).public.phase is Phase.TRAP


def test_a_boxed_in_seated_pawn_lets_the_others_move():
    pawns = {"cat": "i4", "chef": "h4", "maid": "j4", "seer": "i3"}
    state = table(pawns=pawns, seated=["cat"])
    assert "seer 1 h3" in GAME.legal_moves(state)
    assert refusal(state, "seer 1 i2") == "seated"


def test_a_blocked_pawn_may_use_the_chairs():
    moves = GAME.legal_moves(table(pawns={"cat": "i4", "chef": "i3", "maid": "c12"}))
    assert {move for move in moves if move.startswith("cat 1")} == {"cat 1 h4", "cat 1 j4"}


def test_a_die_that_no_pawn_can_use_is_lost():
    state = table("chef 1 h13", pawns={"chef": "i13"}, mine=["chef"])
    assert GAME.legal_moves(state) == ["pass"]
    assert GAME.actor(played(state, "pass")) == 2


@pytest.mark.parametrize("card", ["statue", "statue+stairs", "joker"])
def test_a_card_springs_the_trap(card):
    state = table(AT_STATUE, hand=["stairs", card])
    assert GAME.legal_moves(state) == [f"trap {card}", "pass"]
    state = played(state, f"trap {card}")
    assert MAID not in state.public.placement.living
    assert (state.hands[0], state.public.discard, state.public.owners[MAID]) == (("stairs",), (card,), 2)
    assert (GAME.actor(state), state.public.dice) == (1, (3,))


def test_a_drawn_card_is_secret_and_may_be_played_or_kept():
    drawing = table(AT_STATUE, "draw")
    assert [GAME.visible_move(drawing, "card joker", seat) for seat in (1, 2, NOBODY)] == ["card joker", "card", "card"]
    match, miss = played(drawing, "card joker"), played(drawing, "card stairs")
    assert (GAME.legal_moves(match), GAME.legal_moves(miss)) == (["trap joker", "pass"], ["pass"])
    assert GAME.view(played(match, "pass"), 2) == GAME.view(played(miss, "pass"), 2)


def test_after_a_draw_no_other_card_may_be_played():
    state = table(AT_STATUE, "draw", "card stairs", hand=["joker"], rules={"draw_with_match": True})
    assert refusal(state, "trap joker") == "drawn-only"


def test_a_detective_is_shown_and_followed_by_another_draw():
    drawing = table(AT_STATUE, "draw")
    assert GAME.visible_move(drawing, "card detective", 2) == "card detective"
    state = played(drawing, "card detective")
    assert (state.public.detective, state.public.discard, GAME.actor(state)) == (1, ("detective",), CHANCE)
    assert dict(GAME.outcomes(state))["card detective"] == 9


@pytest.mark.parametrize("last", [[], ["detective"]])
def test_an_empty_deck_is_rebuilt_with_its_detectives(last):
    discard = list((Counter(DECK) - Counter(last)).elements())
    state = table(AT_STATUE, "draw", *(f"card {card}" for card in last), discard=discard)
    assert (state.deck, state.public.discard) == (DECK, ())


def test_portraits_sent_to_the_bottom_come_back_last_and_in_order():
    state = table("portrait", roll=[1, 1])
    assert set(steps_of(state)) == {"hang cat", "hang maid", "hang seer"}
    state = table("portrait", roll=[1, 1], below=["seer", "cat", "maid"])
    assert steps_of(state) == ["hang seer"]
    assert played(state, "hang seer").public.below == (CAT, MAID, CHEF)


def test_an_eliminated_pawns_portrait_is_removed():
    state = table(AT_STATUE, "trap joker", hand=["joker"], portrait="maid", below=["cat"])
    assert set(steps_of(state)) == {"hang chef", "hang seer"}
    assert table(AT_STATUE, "trap joker", hand=["joker"], below=["maid", "cat"]).public.below == (CAT,)


def test_a_player_who_traps_their_last_character_is_out_at_once():
    state = table(AT_STATUE, "trap joker", players=3, mine=["maid"], hand=["joker", "stairs"])
    assert (state.public.out, state.hands[0], state.public.discard) == ({1}, (), ("joker", "stairs"))
    assert (GAME.actor(state), GAME.legal_moves(state)) == (2, ["roll"])


def test_a_player_who_is_out_is_skipped():
    assert GAME.actor(table("seer 1 g9", "cat 3 l13", players=3, out=[2], characters=[2, 0, 2])) == 3


@pytest.mark.parametrize(
    ("changes", "moves", "ending", "winner"),
    [
        ({}, ["chef 3 i15"], Ending.DOOR, 1),
        ({"mine": ["cat"]}, ["chef 3 i15"], Ending.DOOR, 2),
        ({"rules": {"exact_door": True}, "roll": [2, 3]}, ["chef 2 i15"], Ending.DOOR, 1),
        ({"detective": 12, "portrait": "seer"}, [AT_STATUE, "draw", "card detective"], Ending.DETECTIVE, 2),
        ({"rules": {"detective_steps": 1}}, [AT_STATUE, "draw", "card detective"], Ending.DETECTIVE, 1),
        ({"mine": ["cat", "chef", "seer"], "hand": ["joker"]}, [AT_STATUE, "trap joker"], Ending.SURVIVOR, 1),
        ({"mine": ["maid"], "hand": ["joker"]}, [AT_STATUE, "trap joker"], Ending.SURVIVOR, 2),
        ({"rules": {"turn_limit": 1}}, ["seer 1 g9", "cat 3 l13"], Ending.TURN_LIMIT, None),
    ],
)
def test_the_endings(changes, moves, ending, winner):
    state = table(*moves, **changes)
    assert (GAME.actor(state), state.public.ending, GAME.winner(state)) == (None, ending, winner)
    assert GAME.view(state, 1).public.owners == state.owners


def test_a_face_down_character_can_be_trapped_and_stays_hidden():
    state = table(AT_STATUE, "trap joker", hand=["joker"], rules={"face_down": True}, characters=[2, 0])
    public = GAME.view(state, 1).public
    assert (public.buried, public.owners[MAID], public.out, public.ending) == ({MAID}, 0, set(), None)


def test_with_face_down_characters_nobody_is_out_and_one_must_survive():
    changes = {"hand": ["joker"], "rules": {"face_down": True}, "mine": ["maid"]}
    state = table(AT_STATUE, "trap joker", characters=[1, 3], **changes)
    assert (GAME.actor(state), state.public.out) == (1, set())
    state = table(AT_STATUE, "trap joker", pawns={"maid": "c12", "chef": "i13"}, **changes)
    assert (state.public.ending, GAME.winner(state)) == (Ending.SURVIVOR, state.owners[CHEF])
