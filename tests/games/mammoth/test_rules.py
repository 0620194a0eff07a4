"""The referee against the rules page, rule by rule."""

from functools import reduce

import pytest

from solvers.core.errors import AmbiguousMove, IllegalMove, UnreadableMove
from solvers.mammoth.rules.fixed_chance import arrange_pile
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.rule_sources import RULE_SOURCES
from solvers.mammoth.rules.state import Phase

STARTERS = ("badge", "badge", "badge", "dart", "dart", "research")


def position(**table):
    return GAME.read({"room": 1, **table}).state


def play(state, *moves):
    return reduce(GAME.apply, moves, state)


def roll(state, *dice):
    return play(state, *(f"roll {die}" for die in dice))


def set_up(*dice, **options):
    return roll(GAME.start(1, options, 0).state, *dice)


def first_decision(seed):
    opening = GAME.start(1, {}, seed)
    return opening.fixed_chance.advance(opening.state)


def test_the_set_up_places_mammoths_dangers_badges_and_the_player():
    state = set_up(1, 1, 2, 2, 2, 3, 3, 3, 4, 5)
    assert (state.mammoths, state.dangers) == ((2, 3, 2, 0, 0, 0), (0, 0, 1, 1, 0, 0))
    assert (state.badges, state.closed, state.room) == ({5, 6}, set(), 5)
    assert (state.turn, state.phase, state.hand, state.draw) == (1, Phase.HERD, (), STARTERS)
    assert sorted(state.lab) == ["drone"] * 2 + ["flush"] * 2 + ["gas"] + ["net"] * 3 + ["sprint"] * 2


def test_set_up_mammoths_overflow_and_a_full_airlock_takes_no_danger():
    state = set_up(*[1] * 10)
    assert (state.mammoths[0], state.dangers[0], state.escaped) == (3, 2, 2)


def test_the_sheets_example():
    state = roll(play(position(mammoths=[0, 2, 0, 0, 0, 0]), "end"), 2, 4, 6, 4)
    assert state.phase is Phase.ARRIVE
    state = roll(state, 5)
    assert (state.mammoths, state.phase, state.turn) == ((0, 2, 0, 2, 1, 1), Phase.ACT, 2)


def test_a_closed_room_still_sets_the_herd():
    assert roll(play(position(mammoths=[3, 0, 0, 0, 0, 0], closed=[1]), "end"), 1).rolls_left == 5


@pytest.mark.parametrize(
    ("options", "closed", "before", "after"),
    [
        ({}, [], (2, 2), (3, 2, 0)),
        ({}, [], (3, 1), (3, 2, 0)),
        ({}, [], (3, 2), (3, 2, 1)),
        ({}, [1], (2, 0), (3, 0, 0)),
        ({}, [1], (3, 0), (3, 0, 0)),
        ({}, [1], (3, 2), (3, 2, 0)),
        ({"room_cap": 4}, [], (3, 0), (4, 0, 0)),
        ({"room_cap": 4}, [], (4, 0), (4, 1, 0)),
        ({"airlock_cap": 1}, [], (3, 1), (3, 1, 1)),
    ],
)
def test_an_arrival(options, closed, before, after):
    mammoths, dangers = ([count, 0, 0, 0, 0, 0] for count in before)
    state = roll(play(position(rules=options, closed=closed, mammoths=mammoths, dangers=dangers), "end"), 2, 1)
    assert (state.mammoths[0], state.dangers[0], state.escaped) == after


@pytest.mark.parametrize(("options", "limit"), [({}, 9), ({"escape_limit": 3}, 3)])
def test_the_last_escape_loses_at_once(options, limit):
    state = position(rules=options, mammoths=[3] * 6, dangers=[2] * 6, escaped=limit - 2)
    state = roll(play(state, "end"), 1, 1)
    assert not state.over
    state = roll(state, 1)
    assert (state.lost, GAME.actor(state), GAME.outcomes(state)) == (True, None, [])


@pytest.mark.parametrize(("options", "limit"), [({}, 18), ({"turn_limit": 17}, 17)])
def test_the_game_is_lost_when_the_last_turn_ends(options, limit):
    last = roll(play(position(rules=options, turn=limit - 1), "end"), 1, 1, 1)
    assert GAME.actor(last) == 1
    assert play(last, "end").lost


@pytest.mark.parametrize(
    ("options", "closed", "won"),
    [
        ({}, [2, 3], False),
        ({}, [2, 3, 4], True),
        ({"doors": 6}, [2, 3, 4, 5], False),
        ({"doors": 6}, [2, 3, 4, 5, 6], True),
        ({"exits": [2, 3, 4, 5]}, [2, 3, 4], False),
        ({"exits": [1, 2, 3, 4]}, [2, 3, 4], True),
    ],
)
def test_the_last_door_wins_at_once(options, closed, won):
    state = play(position(rules=options, closed=closed, mammoths=[1] * 6, hand=["dart"]), "dart")
    assert (state.won, GAME.winner(state), GAME.legal_moves(state)) == (
        (True, 1, []) if won else (False, None, ["end"])
    )


@pytest.mark.parametrize(
    ("move", "before", "after", "closed"),
    [
        ("dart", (2, 1, 0, 0, 0, 0), (1, 1, 0, 0, 0, 0), set()),
        ("dart", (1, 1, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0), {1}),
        ("net", (3, 0, 0, 0, 0, 0), (1, 0, 0, 0, 0, 0), set()),
        ("net", (1, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0), {1}),
        ("drone 4", (1, 0, 0, 1, 0, 0), (1, 0, 0, 0, 0, 0), {4}),
        ("drone 1", (2, 0, 0, 1, 0, 0), (1, 0, 0, 1, 0, 0), set()),
        ("gas", (2, 1, 1, 1, 1, 3), (1, 0, 1, 1, 1, 2), {2}),
        ("gas", (0, 0, 1, 1, 1, 1), (0, 0, 1, 1, 1, 0), {6}),
    ],
)
def test_removing_mammoths_closes_only_the_rooms_that_it_empties(move, before, after, closed):
    card = move.split()[0]
    state = play(position(mammoths=before, hand=[card]), move)
    assert (state.mammoths, state.closed, state.hand, state.discard) == (after, closed, (), (card,))


def test_a_walk_spends_the_badge_of_the_room_left():
    state = play(position(badges=[6], hand=["badge"]), "badge", "walk 6")
    assert (state.room, state.badges) == (6, {6})


def test_a_closed_door_blocks_nothing_and_stays_closed():
    state = play(position(badges=[1], closed=[1, 2], mammoths=[0, 2, 0, 0, 0, 0], hand=["dart"]), "walk 2", "dart")
    assert (state.mammoths[1], state.closed) == (1, {1, 2})


def test_a_sprint_goes_one_or_two_steps_and_spends_no_badge():
    state = position(hand=["sprint"])
    assert GAME.legal_moves(state) == ["sprint 2", "sprint 3", "sprint 5", "sprint 6", "end"]
    after = play(position(hand=["sprint"], badges=[1]), "sprint 5")
    assert (after.room, after.badges) == (5, {1})


def test_research_moves_a_lab_card_to_the_discards():
    state = play(position(hand=["research"], lab=["net", "net"]), "research net")
    assert (state.lab, sorted(state.discard)) == (("net",), ["net", "research"])


def test_a_flush_clears_the_players_airlock():
    assert play(position(hand=["flush"], dangers=[2] * 6), "flush").dangers == (0, 2, 2, 2, 2, 2)


def test_a_users_map_and_cards_replace_ours():
    options = {
        "map": {"touching": [[1, 4]]},
        "cards": {"cards": {"fog": {"effect": "spray", "power": 2, "starter": 1}}},
    }
    state = position(rules=options, mammoths=[3] * 6, badges=[1], hand=["fog"])
    assert GAME.legal_moves(state) == ["fog", "walk 4", "end"]
    assert play(state, "fog").mammoths == (1, 3, 3, 1, 3, 3)


@pytest.mark.parametrize(
    ("table", "move", "rule"),
    [
        ({}, "walk 2", "walk-badge"),
        ({"badges": [1]}, "walk 3", "walk-neighbour"),
        ({"badges": [1]}, "walk 1", "walk-neighbour"),
        ({"badges": [1]}, "walk 7", "rooms"),
        ({"mammoths": [1] * 6}, "dart", "in-hand"),
        ({"hand": ["dart"]}, "dart", "card-effect"),
        ({"hand": ["net"]}, "net", "card-effect"),
        ({"hand": ["drone"]}, "drone 3", "card-effect"),
        ({"hand": ["gas"], "mammoths": [0, 0, 1, 1, 1, 0]}, "gas", "card-effect"),
        ({"hand": ["flush"]}, "flush", "card-effect"),
        ({"hand": ["badge"], "badges": [1]}, "badge", "one-badge"),
        ({"hand": ["sprint"]}, "sprint 4", "card-range"),
        ({"hand": ["sprint"]}, "sprint 1", "card-range"),
        ({"hand": ["research"]}, "research dart", "research"),
        ({}, "roll 3", "turn-order"),
        ({"closed": [1, 2, 3, 4]}, "end", "win"),
        ({"escaped": 9}, "end", "escape-limit"),
        ({"turn": 19}, "end", "turn-limit"),
        ({}, "dance", "notation"),
    ],
)
def test_a_refusal_names_its_rule(table, move, rule):
    state = position(**table)
    with pytest.raises(IllegalMove) as refusal:
        play(state, move)
    assert refusal.value.rule == f"mammoth.{rule}"
    assert refusal.value.rule in RULE_SOURCES
    assert move not in GAME.legal_moves(state)


def test_chance_keeps_to_its_turn_and_its_pile():
    ended = play(position(draw=["dart"]), "end")
    for state, move, rule in (ended, "end", "turn-order"), (roll(ended, 1, 1, 1), "draw net", "draw"):
        with pytest.raises(IllegalMove) as refusal:
            play(state, move)
        assert refusal.value.rule == f"mammoth.{rule}"


@pytest.mark.parametrize(
    ("typed", "normalized"),
    [(" WALK  3 ", "walk 3"), ("Fléchette", "dart"), ("recherche filet", "research net"), ("fin", "end")],
)
def test_a_move_has_one_spelling(typed, normalized):
    assert GAME.normalize_move(position(), typed) == normalized


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("", UnreadableMove),
        ("dart 2", UnreadableMove),
        ("research cake", UnreadableMove),
        ("drone", AmbiguousMove),
        ("research", AmbiguousMove),
    ],
)
def test_unreadable_and_ambiguous_moves_are_told_apart(typed, error):
    with pytest.raises(error):
        GAME.normalize_move(position(), typed)


def test_the_discards_are_shuffled_only_when_a_card_must_come_from_an_empty_pile():
    state = roll(play(position(hand=["net"], draw=["dart"] * 3), "end"), 1, 1, 1)
    state = play(state, *["draw dart"] * 3)
    assert (state.phase, state.draw, state.discard) == (Phase.ACT, (), ("net",))


def test_a_reshuffle_follows_the_turns_order_and_leaves_out_the_cards_just_drawn():
    order = ["gas", "dart", "badge", "dart", "net", "badge"]
    table = {"hand": ["dart", "net"], "draw": ["dart"], "discard": ["badge"], "dice": [[1, 1, 1]], "shuffles": [order]}
    opening = GAME.read({"room": 1, **table})
    state = opening.fixed_chance.advance(play(opening.state, "end"))
    assert (state.hand, state.draw, state.discard) == (("dart", "dart", "badge"), ("net",), ())


def test_copies_take_the_first_places_that_bear_their_name():
    order = ["net", "dart", "gas", "net", "badge", "dart", "net"]
    assert arrange_pile(["badge", "dart", "net", "net"], order) == (("net", "dart", "net", "badge"), ())


def test_a_turns_dice_and_order_do_not_depend_on_what_came_before():
    used, fresh = (GAME.start(1, {}, 5) for _ in range(2))
    used.fixed_chance.advance(play(used.fixed_chance.advance(used.state), "end"))
    assert (used.fixed_chance.rolls(3), used.fixed_chance.card_order(3)) == (
        fresh.fixed_chance.rolls(3),
        fresh.fixed_chance.card_order(3),
    )
    assert sorted(fresh.fixed_chance.card_order(3)) == sorted(STARTERS + fresh.state.lab)


@pytest.mark.parametrize(
    ("seed", "deal"),
    [
        (
            1,
            (
                3,
                (1, 1, 2, 3, 3, 1),
                (0, 0, 2, 0, 0, 0),
                ("badge", "research", "dart"),
                (2, 6, 4, 4, 6, 2, 1, 2, 5, 5),
                ("dart", "sprint", "sprint", "dart", "drone", "net"),
            ),
        ),
        (
            7,
            (
                5,
                (3, 1, 3, 1, 0, 1),
                (2, 0, 2, 0, 0, 0),
                ("research", "dart", "badge"),
                (6, 3, 2, 6, 4, 2, 3, 4, 4, 1),
                ("drone", "badge", "research", "dart", "badge", "net"),
            ),
        ),
    ],
)
def test_a_seeds_deal_never_changes(seed, deal):
    state, upcoming = first_decision(seed), GAME.start(1, {}, seed).fixed_chance
    assert (
        state.room,
        state.mammoths,
        state.dangers,
        state.hand,
        upcoming.rolls(2),
        upcoming.card_order(3)[:6],
    ) == deal
