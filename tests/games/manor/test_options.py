"""The options `jokers`, `seating` and `late_portrait`: the referee, and everything that has to agree with it."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.core.game import CHANCE
from solvers.manor.editing import draft_position
from solvers.manor.editing.followed_game import FOLLOWED_GAME
from solvers.manor.editing.following import apply_entry, legal_entries
from solvers.manor.evaluate.belief import beliefs
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.evaluate.evaluator import ManorEvaluator
from solvers.manor.evaluate.medium.card_odds import CardOdds
from solvers.manor.evaluate.turn_search import TurnSearch
from solvers.manor.rules import notation, referee
from solvers.manor.rules.floor_plan import default_board, write_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.options import read_options
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import Phase
from solvers.manor.solve.solver import solve
from tests.games.manor.playing import COTTAGE, loaded, played, steps_from
from tests.support.positions import TWO_TURNS
from tests.support.screen import Screen

BACKWARDS = list(PAWNS[::-1])
CHAIRS = ["h4", "i4", "j4", "g5", "k5", "g6", "k6", "g7", "k7", "h8", "i8", "j8"]
ALL_THREE = {"jokers": 4, "seating": BACKWARDS, "late_portrait": True}
DOUBLE = {
    "game": "manor",
    "pawns": {"cat": "f9", "maid": "i13", "chef": "f2", "seer": "m5"},
    "mine": ["cat", "seer"],
    "portrait": "maid",
    "roll": [3, 3],
    "rules": {"late_portrait": True},
}
BOTH_DICE = ("cat 3 i9", "seer 3 m8")


def sitters(game):
    by_chair = {square: pawn for pawn, square in game.position()["pawns"].items()}
    return [by_chair[chair] for chair in CHAIRS]


def people(**options):
    return tutor.play("manor", players=["human", "human"], seed=3, **options)


@pytest.mark.parametrize("jokers", [0, 4, 5])
def test_the_odds_of_a_draw_are_the_referees(jokers):
    position = DOUBLE | {"discard": ["joker"] * min(jokers, 2), "detective": 12, "rules": {"jokers": jokers}}
    state = played(loaded(position), "chef 3 i2")
    odds, cards = CardOdds(GAME.view(state, 1)), dict(GAME.outcomes(played(state, "draw")))
    assert sum(cards.values()) == state.public.deck_size == 25 + jokers - min(jokers, 2)
    assert odds.game_over() == pytest.approx(cards.pop("card detective") / state.public.deck_size)
    matching = sum(count for card, count in cards.items() if "fireplace" in card or "joker" in card)
    assert odds.match[TRAPS.index("fireplace")] == pytest.approx(matching / sum(cards.values()))


def test_no_rival_is_given_a_joker_that_the_deck_lacks():
    position = DOUBLE | {"hand": ["joker"] * 4, "cards": [4, 15], "rules": {"jokers": 4}}
    assert "joker" not in loaded(position).hands[1]
    assert [fault.rule for fault in GAME.read(position | {"discard": ["joker"]}).faults] == ["manor.jokers"]


def test_a_seating_changes_the_chairs_and_nothing_else_of_a_seed():
    usual, chosen = people(), people(seating=BACKWARDS)
    assert sitters(chosen) == BACKWARDS != sitters(usual)
    for game in (usual, chosen):
        game.play("roll")
    assert usual.position() | {"pawns": 0, "rules": 0} == chosen.position() | {"pawns": 0, "rules": 0}


def test_chairs_can_be_left_to_chance():
    seating = ["random"] * 11 + ["butler"]
    games = [sitters(tutor.play("manor", players=["human"] * 2, seed=seed, seating=seating)) for seed in (1, 2)]
    assert games[0][-1] == games[1][-1] == "butler" and games[0] != games[1]
    assert people(seating=" Au hasard").position() == people().position()


@pytest.mark.parametrize("joint", [" ", ", ", " ;", "\r\n", "\t"])
def test_a_seating_reads_as_people_type_it(joint):
    typed = joint.join(["CHAT", "Cuisinier", *BACKWARDS[2:]]) + joint
    assert sitters(people(seating=typed)) == BACKWARDS


def test_a_seating_may_use_the_floor_plans_names():
    board, seating = write_board(default_board()) | {"names": {"cat": "Le Félix"}}, ["le felix", *BACKWARDS[1:]]
    assert sitters(people(board=board, seating=seating)) == BACKWARDS
    loaded_game = tutor.load(DOUBLE | {"board": board, "rules": {"seating": seating}})
    assert loaded_game.position()["rules"] == {"seating": BACKWARDS}


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"jokers": 6}, "0 to 5 jokers, not 6"),
        ({"jokers": -1}, "0 to 5 jokers"),
        ({"jokers": "many"}, "0 to 5 jokers"),
        ({"jokers": True}, "0 to 5 jokers"),
        ({"seating": 3}, "list the twelve pawns in the order of the chairs: butler, maid"),
        ({"seating": BACKWARDS[:10]}, "10 of the 12 chairs.*butler, maid"),
        ({"seating": [*BACKWARDS[:11], "cat"]}, "two chairs, 1 and 12.*butler"),
        ({"seating": [*BACKWARDS[:11], "buttler"]}, "buttler.*butler"),
        ({"seating": BACKWARDS * 2}, "12"),
        ({"late_portrait": "later"}, "true"),
    ],
)
def test_a_bad_option_is_refused_with_what_is_allowed(options, told):
    with pytest.raises(tutor.TutorError, match=f"{next(iter(options))}.*{told}"):
        people(**options)


def test_the_portrait_may_be_changed_once_at_any_point_of_a_double():
    for before in range(3):
        state = played(loaded(DOUBLE), *BOTH_DICE[:before], "portrait", "hang chef")
        assert "portrait" not in GAME.legal_moves(state)
        public = played(state, *BOTH_DICE[before:]).public
        assert (public.seat, public.phase, public.below) == (2, Phase.ROLL, (PAWNS.index("maid"),))
    assert GAME.legal_moves(played(loaded(DOUBLE), *BOTH_DICE)) == ["portrait", "pass"]
    assert GAME.legal_moves(played(loaded(DOUBLE | {"roll": [3, 1]}), "cat 3 i9", "seer 1 m6")) == ["roll"]


@pytest.mark.parametrize(
    ("changes", "moves", "rule"),
    [
        ({"rules": {}}, ["cat 3 i9", "portrait"], "swap-first"),
        ({}, ["portrait", "hang cat", "cat 3 i9", "portrait"], "late-portrait"),
        ({}, ["chef 3 i2", "portrait"], "one-at-a-time"),
        ({}, [*BOTH_DICE, "chef 3 i2"], "late-portrait"),
        ({"roll": [3, 1]}, ["cat 3 i9", "portrait"], "double"),
    ],
)
def test_a_refusal_about_the_portrait_names_its_rule(changes, moves, rule):
    state = played(loaded(DOUBLE | changes), *moves[:-1])
    with pytest.raises(tutor.IllegalMove) as refusal:
        played(state, moves[-1])
    assert refusal.value.rule == f"manor.{rule}"


def test_the_portrait_that_follows_a_trapped_heir_may_be_changed():
    state = loaded(DOUBLE | {"portrait": "chef", "hand": ["joker"]})
    assert "portrait" in GAME.legal_moves(played(state, "cat 3 i9", "chef 3 i2", "trap joker", "hang maid"))


def test_leaving_the_portrait_is_a_clue_only_once_the_turn_is_over():
    start = loaded(DOUBLE | {"players": 3, "mine": ["cat"], "characters": [1, 2, 1]})
    watcher = next(seat for seat in (2, 3) if start.owners[PAWNS.index("maid")] != seat)

    def suspicion(*moves):
        return beliefs(GAME.view(played(start, "cat 6 l9", *moves), watcher))[PAWNS.index("maid")][1]

    assert "leave" not in [action.kind for action in played(start, "cat 6 l9").public.history]
    assert suspicion("portrait") < suspicion() < suspicion("pass")


@pytest.mark.parametrize(("mine", "move"), [(["cat", "seer"], "portrait"), (["cat", "maid"], "pass")])
def test_the_hint_the_bots_and_the_review_make_the_late_choice(mine, move):
    game = tutor.load(DOUBLE | {"mine": mine})
    for each in BOTH_DICE:
        game.play(each)
    assert game.hint().move == move
    state = played(loaded(DOUBLE | {"mine": mine}), *BOTH_DICE)
    assert {BOTS[bot](GAME.view(state, 1), ["portrait", "pass"], Random(0)) for bot in ("easy", "strong")} == {move}
    worse = ManorEvaluator().judge(GAME.view(state, 1), ["pass" if move == "portrait" else "portrait"])
    assert worse.better == move


def test_a_first_move_is_not_blamed_for_a_portrait_that_can_still_be_changed():
    def value(rules):
        state = loaded(DOUBLE | {"rules": rules})
        return TurnSearch(GAME.view(state, 1)).plan_from((notation.parse(state.public.board, "cat 6 l9"),))

    assert value(DOUBLE["rules"]).moves[-1].verb == "portrait"
    assert value(DOUBLE["rules"]).prospects[0] > value({}).prospects[0] + 0.2


@pytest.mark.parametrize("games", [8, pytest.param(60, marks=pytest.mark.full)])
def test_positions_plans_and_lines_agree_with_the_referee_on_every_double(games):
    met = Counter()
    for number in range(games):
        options = ALL_THREE | {"board": COTTAGE, "turn_limit": 40, "face_down": number % 6 == 3}
        for state, _, _ in steps_from(GAME.start(2 + number % 3, options, number).state, Random(number)):
            if referee.actor(state) == CHANCE or not state.public.rolled_double:
                continue
            view = GAME.view(state, state.public.seat)
            assert GAME.view(loaded(GAME.write(view)), view.seat) == view
            for plan in TurnSearch(view).plans(2):
                reduce(referee.apply, plan.moves, state)
            question = TrapQuestion(frozenset(view.public.placement.living) - view.mine)
            assert (solve(view, question, Budget(60)).status == "forced") == can_trap(state, question.targets)
            met[state.public.phase] += 1
    assert {Phase.MOVE, Phase.TRAP, Phase.LATE_PORTRAIT} <= set(met)


def can_trap(state, targets):
    """Whether the referee lets the rest of this turn trap a target, with no draw and no change of portrait."""
    turn = state.public.turn
    for move in referee.legal_moves(GAME.view(state, state.public.seat)):
        if move.verb == "trap" and state.public.moved[-1] in targets:
            return True
        if move.verb in ("move", "pass") and state.hands[state.public.seat - 1]:
            after = referee.apply(state, move)
            if after.public.turn == turn and not after.public.ending and can_trap(after, targets):
                return True
    return False


def test_a_two_turn_answer_on_doubles_is_the_same_and_its_plan_ends_the_turn():
    position = TWO_TURNS | {"roll": [1, 1], "defender_roll": [1, 1], "next_roll": [3, 4]}
    position["pawns"] = position["pawns"] | {"coach": "n5"}
    usual, game = tutor.load(position).solve(), tutor.load(position | {"rules": ALL_THREE})
    answer = game.solve()
    assert (answer.status, answer.line, answer.defence) == (usual.status, usual.line, usual.defence)
    assert (answer.status, answer.turns, answer.plan) == ("forced", 2, [*usual.plan, "pass"])
    for move in answer.plan:
        game.play(move)
    assert game.legal_moves() == ["roll"]


def test_the_form_starts_a_game_whose_save_and_code_keep_the_options(tmp_path):
    screen = Screen(tutor.play("manor", seed=1))
    screen.press("New game…")
    screen.fill("Change the portrait after moving too", True)
    screen.choose("Jokers", "4 (English box)")
    screen.choose("Chair 1", "Cat")
    screen.choose("Chair 3", "Cat")
    screen.press("Start")
    assert "Cat has two chairs, 1 and 3. Still without a chair: Butler, Maid" in screen.errors[0]
    screen.choose("Chair 3", "Maid")
    screen.press("Start")
    game, rules = screen.game, ALL_THREE | {"seating": ["cat", "random", "maid", *["random"] * 9]}
    game.save(tmp_path / "game.json")
    for same in (game, tutor.load(tmp_path / "game.json"), tutor.load(game.code())):
        assert same.position()["rules"] == rules
    assert any("Aunt Agatha" in line for line in screen.log)
    screen.press("New game…")
    assert screen.value("Chair 3") == "Maid"


def test_the_board_offers_the_late_choice():
    screen = Screen(tutor.load(DOUBLE, players=["human", "easy"]))
    screen.play("cat 6 l9")
    assert "change the portrait now" in screen.prompt
    assert [screen.targets[key].label for key in ("portrait", "pass")] == ["Change the portrait", "End turn"]
    screen.click("pass")
    assert any("You leave the portrait up." in line for line in screen.log)


def test_a_real_tables_set_up_follows_the_options():
    draft = draft_position.all_seated(*read_options({}, 2))
    draft = draft_position.with_rules(draft, read_options(ALL_THREE, 2)[0])
    assert [default_board().names[square] for square in draft.placement.squares] == CHAIRS[::-1]
    assert draft.copies("hand", "joker")[-1] == 4
    begun = draft_position.apply_edit(draft, "put cat f9")
    assert draft_position.with_rules(begun, read_options({"seating": PAWNS}, 2)[0]).placement == begun.placement


def test_a_followed_game_waits_for_a_rivals_late_choice():
    position = {key: value for key, value in DOUBLE.items() if key != "roll"} | {"to_move": 2}
    state = reduce(apply_entry, ["dice 3 3", "cat 6 l9"], FOLLOWED_GAME.read(position).state)
    assert legal_entries(state) == ["portrait", "pass"]
    assert reduce(apply_entry, ["portrait", "hang cat"], state).deciding
