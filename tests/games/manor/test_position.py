import json
from collections import Counter
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import NOBODY
from solvers.manor.rules import notation
from solvers.manor.rules.deck import DECK
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.position import read
from solvers.manor.rules.state import Phase
from tests.games.manor.playing import COTTAGE, check_nothing_lost, loaded, played, random_start, steps_from
from tutor.core.translation import translator_for

TABLE = {"pawns": {"cat": "f9", "chef": "c12", "maid": "d5"}, "mine": ["cat"], "portrait": "chef"}
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def games(count):
    for number in range(count):
        yield from steps_from(random_start(number, 25), Random(number))


def test_every_decision_survives_a_file():
    phases = set()
    for n, (_, _, state) in enumerate(games(15)):
        if (seat := GAME.actor(state)) == 0:
            continue
        view = GAME.view(state, seat or NOBODY)
        again = loaded(json.loads(json.dumps(GAME.write(view))), n)
        assert GAME.view(again, seat or NOBODY) == view
        assert GAME.legal_moves(again) == GAME.legal_moves(state)
        assert GAME.winner(again) == GAME.winner(state)
        phases.add(state.public.phase)
    assert phases == {Phase.ROLL, Phase.MOVE, Phase.TRAP, Phase.DRAWN, Phase.LATE_PORTRAIT, Phase.OVER}


def test_a_sample_fits_the_view_and_its_secrets_do_not_show():
    rng, changed = Random(4), 0
    for state, move, _ in games(20):
        if state.dealing or state.public.phase is Phase.SEAT:
            continue
        seat = rng.choice([NOBODY, *range(1, state.public.players + 1)])
        view = GAME.view(state, seat)
        other = GAME.sample(view, rng)
        check_nothing_lost(other)
        assert GAME.view(other, seat) == view
        step = notation.format_move(state.public.board, move)
        assert GAME.visible_move(other, step, seat) == GAME.visible_move(state, step, seat)
        if GAME.actor(state) == seat:
            assert GAME.legal_moves(other) == GAME.legal_moves(state)
        changed += other != state
    assert changed > 500


def test_a_secret_step_looks_the_same_whatever_it_is():
    secrets = 0
    for state, move, after in games(10):
        if move.verb not in ("deal", "card"):
            continue
        step = notation.format_move(state.public.board, move)
        blind = [s for s in (NOBODY, *range(1, state.public.players + 1)) if GAME.visible_move(state, step, s) != step]
        assert len(blind) >= state.public.players or step == "card detective"
        for other, _ in GAME.outcomes(state):
            if blind and other != "card detective":
                secrets += 1
                assert {GAME.visible_move(state, other, seat) for seat in blind} == {move.verb}
                assert all(GAME.view(GAME.apply(state, other), seat) == GAME.view(after, seat) for seat in blind)
    assert secrets


@pytest.mark.parametrize(
    ("changes", "code", "place"),
    [
        ({"pawns": TABLE["pawns"] | {"cat": "c1"}}, "furniture", "pawns.cat"),
        ({"pawns": TABLE["pawns"] | {"cat": "d5"}}, "shared", "pawns.cat"),
        ({"pawns": TABLE["pawns"] | {"cat": "i15"}}, "door", "pawns.cat"),
        ({"seated": ["cat"]}, "seated", "seated"),
        ({"seated": ["seer"]}, "seated", "seated"),
        ({"portrait": "seer"}, "absent", "portrait"),
        ({"below": ["seer"]}, "absent", "below"),
        ({"below": ["chef"]}, "two-portraits", "below"),
        ({"roll": [1, 2], "dice": [3], "moved": ["cat"]}, "dice", "dice"),
        ({"roll": [1, 2], "moved": ["cat"]}, "dice", "dice"),
        ({"roll": [1, 2], "dice": [], "moved": ["cat", "chef"]}, "dice", "dice"),
        ({"roll": [1, 2], "dice": [2], "moved": ["cat"], "stage": "trap"}, "stage", "stage"),
        ({"detective": 13}, "finished", "detective"),
        ({"winner": 1}, "finished", "winner"),
        ({"turn": 3, "rules": {"turn_limit": 2}}, "finished", "turn"),
        ({"out": [1]}, "out", "out"),
        ({"out": [2], "characters": [1, 2]}, "out", "out"),
        ({"characters": [1, 1]}, "characters", "characters"),
        ({"characters": [2, 1]}, "characters", "characters"),
        ({"owners": {"maid": 2}}, "alive", "owners"),
        ({"buried": ["maid"]}, "alive", "buried"),
        ({"hand": ["detective"]}, "detective", "hand"),
        ({"cards": [1, 0]}, "cards", "cards"),
        ({"cards": [0, 21]}, "cards", "cards"),
    ],
)
def test_each_fault(changes, code, place):
    (fault,) = GAME.read(TABLE | changes).faults
    assert (fault.code, fault.place) == (f"fault-manor-{code}", place)
    assert fault.rule in GAME.rule_sources


def test_a_seat_that_is_out_gets_no_share_of_the_characters():
    assert loaded(TABLE | {"players": 4, "out": [2]}).public.characters == (1, 0, 1, 1)


CORNER = {"board": COTTAGE, "pawns": {"cat": "b3", "chef": "d4", "maid": "f3", "seer": "c2"}}
ODD = [
    {},
    {"roll": [2, 2]},
    {"pawns": {"cat": "c12"}},
    {"pawns": {"cat": "c12"}, "mine": ["cat"], "hand": ["joker"], "players": 6},
    CORNER,
    CORNER | {"players": 6, "seat": 4, "roll": [1, 1]},
    CORNER | {"mine": list(PAWNS)},
    CORNER | {"below": ["cat", "chef", "maid", "seer"]},
    CORNER | {"hand": ["joker"] * 8, "discard": ["statue"] * 3},
    CORNER | {"hand": [card for card in DECK if card != "detective"]},
    CORNER | {"discard": list(DECK), "detective": 12},
    CORNER | {"rules": {"face_down": True}},
    CORNER | {"rules": {"face_down": True}, "buried": ["butler"], "mine": ["cat"]},
]


def play_out(document, seed):
    for _, _, state in steps_from(loaded(document, seed), Random(seed)):
        if seat := GAME.actor(state):
            view = GAME.view(state, seat)
            assert GAME.view(loaded(GAME.write(view)), seat) == view
            assert GAME.view(GAME.sample(view, Random(seed)), seat) == view


@pytest.mark.parametrize("document", ODD)
def test_an_odd_position_plays_to_its_end(document):
    for seed in range(4):
        play_out(document | {"rules": document.get("rules", {}) | {"turn_limit": 10}}, seed)


def test_more_cards_than_the_box_holds_can_be_played():
    document = CORNER | {"hand": ["stairs"] * 40, "discard": ["statue"] * 40, "rules": {"turn_limit": 30}}
    for seed in range(4):
        for _, _, state in steps_from(loaded(document, seed), Random(seed)):
            view = GAME.view(state, 2)
            assert GAME.view(GAME.sample(view, Random(seed)), 2) == view


def test_with_every_card_in_a_hand_only_detectives_are_left_to_draw():
    position = {"roll": [1, 2], "dice": [], "moved": ["cat", "chef"], "stage": "trap", "cards": [0, 20]}
    position |= {"pawns": TABLE["pawns"] | {"chef": "b12"}, "discard": ["detective"] * 10}
    state = played(loaded(TABLE | position), "draw")
    assert GAME.outcomes(state) == [("card detective", 10)]


KEYS = [*GAME.write(GAME.view(loaded(TABLE), 1)), "rules", "board", "seed", "below", "roll", "dice", "moved"]
KEYS += ["swapped", "stage", "owners", "buried", "out", "history", "ending", "winner", "targets", "next_roll"]
WORDS = [
    "cat",
    "chef",
    "seer",
    "f9",
    "b12",
    "joker",
    "detective",
    "trap",
    "drawn",
    "door",
    "any",
    "",
    "1 move cat a1 a2",
]
NAMES = st.sampled_from([*WORDS, "rows", "walls", "face_down", "turn_limit", "board"])
SCALARS = st.one_of(
    NAMES, st.integers(-1, 7), st.none(), st.booleans(), st.floats(), st.integers(), st.text(max_size=5)
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=2), max_leaves=4
)


def test_any_values_are_read_or_refused():
    outcomes = Counter()

    @FUZZ
    @given(st.dictionaries(st.sampled_from(KEYS), VALUES, min_size=1, max_size=2))
    @example({"roll": [1, 2]})
    @example({"hand": ["joker"]})
    @example({"players": 3})
    def read_or_refuse(changes):
        try:
            opening = GAME.read(TABLE | changes)
        except TutorError as error:
            assert translator_for("en").has(error.code)
            outcomes["refused"] += 1
            return
        if not opening.faults:
            written = GAME.write(read(TABLE | changes).view)
            assert GAME.write(read(written).view) == written
            outcomes["read"] += 1

    read_or_refuse()
    assert min(outcomes["read"], outcomes["refused"]) >= 3


def test_any_faultless_mix_of_keys_can_be_played():
    choices = {
        "players": [3, 6],
        "seat": [2],
        "mine": [["cat"], ["cat", "butler"]],
        "portrait": ["cat"],
        "hand": [["joker"], ["stairs", "stairs"]],
        "roll": [[1, 1], [2, 5]],
        "dice": [[1], [], [5, 2]],
        "moved": [["cat"], ["butler"], ["cat", "cat"]],
        "swapped": [True],
        "below": [["chef"], ["chef", "maid", "seer"]],
        "out": [[2], [1], [2, 3]],
        "buried": [["butler"], ["butler", "coach", "doctor", "friend", "gardener"]],
        "owners": [{"butler": 2}],
        "cards": [[0, 3], [1, 19]],
        "discard": [["joker"] * 9, ["detective"] * 10],
        "ending": ["door"],
    }
    rng, count = Random(5), 0
    for seed in range(200):
        document = CORNER | {key: rng.choice(choices[key]) for key in rng.sample(sorted(choices), 4)}
        document["rules"] = {"turn_limit": 5, "face_down": "players" not in document and seed % 3 == 0}
        try:
            faults = GAME.read(document).faults
        except TutorError:
            continue
        if not faults:
            play_out(document, seed)
            count += 1
    assert count > 30


STATES = {state.public.phase: state for _, _, state in games(4)}
TOKENS = [*WORDS, "roll", "draw", "pass", "portrait", "card", "dice", "hang", "seat", "deal", "+", "0", "3", "12", "c3"]


def test_every_listed_move_is_played():
    for state in STATES.values():
        listed = [*GAME.legal_moves(state), *dict(GAME.outcomes(state))]
        assert bool(listed) != (state.public.phase is Phase.OVER)
        assert all(GAME.apply(state, move) != state for move in listed)


@FUZZ
@given(st.lists(st.sampled_from(TOKENS) | st.text(max_size=3), max_size=4).map(" ".join))
def test_any_typed_move_is_played_or_refused(text):
    for state in STATES.values():
        try:
            assert GAME.apply(state, text) == GAME.apply(state, GAME.normalize_move(state, text))
        except IllegalMove as error:
            assert error.rule in GAME.rule_sources
        else:
            assert GAME.normalize_move(state, text) in [*GAME.legal_moves(state), *dict(GAME.outcomes(state))]
