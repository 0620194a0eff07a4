"""An owner's cards in play: the referee, and the solver, the hints and the bots against it."""

import json
from itertools import permutations
from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.mammoth.evaluate import turn_choices, turn_search
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.fast_rules import batch
from solvers.mammoth.evaluate.network.value_model import value_model_for
from solvers.mammoth.evaluate.rollouts import play_turn
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.solve.any_cards import solver as any_cards
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import batch_fields, check_solver, status_and_cost
from tests.games.mammoth.samples import OWN_CARDS, quick_then_full, random_owner_position, random_position, read
from tests.support.mammoth_breadth import breadth_first
from tests.support.screen import Screen

CARDS = {
    "cards": OWN_CARDS["cards"]
    | {
        "flare": {"text": "Scare <b>them</b> off", "leaves": True},
        "raid": {"effects": "run 2, snipe, research"},
    }
}
LAB = {"game": "mammoth", "rules": {"cards": CARDS}, "room": 1, "mammoths": [1, 1, 2, 0, 0, 0]}


def lab(**changes):
    return tutor.load(LAB | changes)


def after(game, *moves):
    for move in moves:
        game.play(move)
    assert tutor.load(game.position()).position() == game.position()
    return game.position()


def test_effects_are_done_in_order_and_one_that_can_do_nothing_is_skipped():
    assert after(lab(hand=["charge"]), "charge 2").items() >= {"room": 2, "closed": [2]}.items()
    assert after(lab(hand=["charge"]), "charge 1").items() >= {"room": 1, "closed": [1]}.items()
    assert after(lab(hand=["charge"]), "charge 6").items() >= {"room": 6, "closed": []}.items()
    assert after(lab(hand=["raid"]), "raid 3 1 net").items() >= {"room": 3, "discard": ["raid", "net"]}.items()
    assert after(lab(hand=["raid"], lab=[]), "raid 3 1")["closed"] == [1]


def test_a_card_leaves_the_game_only_when_it_is_played():
    position = after(lab(hand=["volley", "volley"], draw=["dart"] * 3), "volley 3 3", "end")
    assert (position["closed"], position["gone"], position["discard"]) == ([3], ["volley"], ["volley"])


def test_a_draw_reshuffles_the_old_discards_and_leaves_out_those_of_this_turn():
    game = lab(hand=["dart", "research", "coffee"], discard=["badge"])
    position = after(game, "dart", "research net", "coffee")
    assert (position["hand"], position["draw"]) == (["badge"], [])
    assert position["played"] == sorted(position["discard"]) == ["coffee", "dart", "net", "research"]
    assert "played" not in after(game, "end")


def test_a_hand_stops_at_twelve_cards():
    assert len(after(lab(hand=["coffee"] * 12, draw=["dart"] * 3), "coffee")["hand"]) == 12


def test_a_plain_text_card_is_carried_out_by_edits_and_saved_half_way(tmp_path):
    game = lab(hand=["flare"], draw=["net"])
    assert after(game, "flare", "flare mammoths 3 0")["by_hand"] == "flare"
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["version"] == 2
    position = after(game := tutor.load(tmp_path / "game.json"), "flare card net draw hand", "flare done")
    assert (position["closed"], position["hand"], position["gone"]) == ([3], ["net"], ["flare"])
    assert "net" in game.legal_moves()


@pytest.mark.parametrize(
    ("changes", "moves", "said"),
    [
        ({"hand": ["coffee"]}, ["coffee"], "No card can be drawn"),
        ({"hand": ["volley"]}, ["volley 4 5"], "Volley would change nothing"),
        ({"hand": ["volley"]}, ["volley 4"], "needs two rooms"),
        ({"hand": ["charge"]}, ["charge 3"], "cannot take you from room 1 to room 3"),
        ({"hand": ["raid"]}, ["raid 2 2"], "needs the name of a card"),
        ({"hand": ["flare"]}, ["flare room 3"], "Play Flare before"),
        ({"hand": ["flare"]}, ["flare", "end"], "First finish carrying out Flare"),
        ({"hand": ["flare"]}, ["flare", "flare mammoths 3 9"], "mammoths 3 9"),
    ],
)
def test_a_refusal_says_why(changes, moves, said):
    game = lab(**changes)
    before = after(game, *moves[:-1])
    with pytest.raises(tutor.IllegalMove, match=said):
        game.play(moves[-1])
    assert game.position() == before


def small_position(seed):
    """Brute force is too slow for three turns of cards with many choices."""
    document = random_owner_position(seed)
    document |= {"lab": document["lab"][:2], "hand": document["hand"][: 2 + seed % 3 // 2]}
    return read(document | {"turn": max(document["turn"], document["rules"]["turn_limit"] - 1)})


@pytest.mark.parametrize("seed", quick_then_full(range(48), 6))
def test_the_exhaustive_search_agrees_with_brute_force(seed):
    state, fixed_chance = small_position(seed) if seed % 4 else read(random_position(seed))
    answer, solution = breadth_first(state, fixed_chance), any_cards.solve_any_cards(state, fixed_chance, Budget())
    assert status_and_cost(state, fixed_chance, solution) == (answer.status, answer.cost)
    if answer.status != "impossible":
        assert solution.bound == (answer.first_unknown or answer.cost[0])


@pytest.mark.parametrize("seed", quick_then_full(range(8), 1))
def test_cp_sat_agrees_with_brute_force_on_cards_with_several_effects(seed):
    rng, document = Random(seed), random_position(seed, ["catch"] * 4)
    for card in document["rules"]["cards"]["cards"].values():
        effects = [rng.choice(["catch 1", "catch 2", "spray 1"]), "badge", "flush"]
        card |= {"effect": rng.sample(effects, rng.randint(2, 3)), "power": 1}
    state, fixed_chance = read(document)
    assert solve(state, fixed_chance, Budget()).engine == "cp-sat"
    check_solver(state, fixed_chance)


def test_a_whole_deal_is_proved_and_the_answer_names_its_engine(monkeypatch):
    game = tutor.play("mammoth", seed=5, cards=OWN_CARDS)
    answer = game.solve()
    assert (answer.status, answer.engine) == ("optimal", "exhaustive-search")
    monkeypatch.setattr(any_cards, "MOST_WORK", 300)
    assert (game.solve().status, game.solve().stopped) == ("unknown", "size")
    after(game, *answer.plan)
    assert game.winner == 1


@pytest.mark.parametrize(("hand", "status"), [(["dart", "flare"], "feasible"), (["flare"], "unknown")])
def test_nothing_is_proved_with_a_plain_text_card(hand, status):
    answer = lab(hand=hand, closed=[4, 5, 6], turn=18).solve()
    assert (answer.status, answer.stopped, answer.bound) == (status, "text-cards", 1)
    assert "Nothing is proved with plain-text cards" in answer.text


def test_what_cannot_take_the_cards_says_so():
    with pytest.raises(tutor.TutorError, match="teaching model cannot describe the card “map”"):
        lab(seed=1).model(1)


def up_to_a_draw(state):
    """Each way to stop: the rest of the turn, a win, or a card that draws."""
    yield state
    for move in referee.legal_moves(state):
        if move.verb != "end":
            yield from up_to_a_draw(referee.apply(state, move))


@pytest.mark.parametrize("seed", quick_then_full(range(40), 6))
def test_the_fast_rules_agree_with_the_referee(seed):
    def fields(state):
        due = min(state.cards_due, len(state.draw + state.old_discards)) if state.draws_left else 0
        games = batch.batch_of(state)
        return str([*batch_fields(games)[:3], games.lab[0].tolist(), (games.draw + games.discard)[0].tolist(), due])

    view, _ = read(random_owner_position(seed))
    view, found = view._replace(hand=view.hand[:2]), set()
    games = batch.batch_of(view)
    partials = turn_search.partial_turns(value_model_for(view.rules), games, 10**6)
    for row in set(turn_search.up_to_first_draw(partials, partials.game + range(len(partials.game)))):
        if 0 < partials.drawn_at[row] < partials.length[row]:
            continue  # it wins after a draw, whatever comes
        end = turn_search.games_after(games, partials.rows([row]))
        found.add(
            str([*batch_fields(end)[:3], end.lab[0].tolist(), (end.draw + end.discard)[0].tolist(), int(end.due[0])])
        )
    states = list(up_to_a_draw(view))
    # Plain research is tried last, so never before a win or a draw.
    wanted = {fields(state) for state in states if state.lab == view.lab or not (state.won or state.draws_left)}
    assert wanted <= found <= set(map(fields, states))


def test_no_advice_depends_on_the_order_of_the_draw_pile():
    def advice(order):
        game = lab(hand=["map", "dart"], draw=list(order), lab=[], closed=[4, 5], turn=18, seed=len(order[0]))
        return game.hint(), game.what_if("map").chance, game.copy().position()

    first, *others = map(advice, permutations(["dart", "charge", "badge"]))
    assert others == [first] * 5
    assert first[0].chance == pytest.approx(2 / 3, abs=first[0].error)  # Dart and Charge win, and Badge does not
    assert "Ask again" in first[0].text


def test_a_simulated_turn_bounds_its_work_with_cards_that_have_very_many_choices():
    cards = {name: {"effects": "run 2, snipe, research, draw", "starter": 1, "lab": 2} for name in "abcdefghijklmnop"}
    view = GAME.read(
        LAB | {"rules": {"cards": {"cards": cards}}, "hand": list("abc"), "draw": list("defghijklmnop")}
    ).state
    ends, _, work = play_turn(value_model_for(view.rules), batch.batch_of(view).rows([0, 0]))
    assert not ends.due.any()
    assert work < 20_000


def test_the_hint_says_that_it_leaves_a_plain_text_card_out():
    hint = lab(hand=["flare", "dart"], draw=["dart"] * 3, turn=17).hint()
    assert "leaves out Flare" in hint.text


def test_a_certain_win_comes_before_a_likely_one():
    view = GAME.read(LAB | {"hand": ["coffee", "dart"], "draw": ["dart"] * 2, "closed": [4, 5, 6]}).state
    choices = turn_choices.TurnChoices(view)
    assert list(map(str, choices.moves(next(choices.ranked())))) == ["dart"]


@pytest.mark.parametrize("seed", quick_then_full(range(5), 1))
def test_the_bots_and_the_review_get_through_random_sets(seed):
    document = random_owner_position(seed) | {"game": "mammoth"}
    document["rules"]["cards"]["cards"]["note"] = {"text": "Anything"}
    document["hand"].append("note")
    for name, bot in BOTS.items():
        game, rng = tutor.load(document), Random(seed)
        if name == "easy":
            game.play("note")
        while not game.over:
            move = bot(GAME.read(game.position()).state, game.legal_moves(), rng)
            assert move != "note"
            game.play(move)
        assert game.review() is not None


def test_a_card_with_three_choices_is_played_by_clicks():
    screen = Screen(game := lab(hand=["raid", "volley"]))
    screen.click("card:raid:1", "room:3")
    assert screen.prompt == "Choice 2 of 3. Choose the room to remove from."
    screen.click("room:1", "lab:net")
    assert "You play Raid to reach room 3, then on room 1, taking Net: door 1 closes." in screen.log
    screen.click("card:volley:1", "room:3", "room:3")
    assert game.position()["closed"] == [1, 3]


def test_a_plain_text_card_and_a_draw_at_a_real_table():
    screen = Screen(game := lab(game="mammoth/play", hand=["flare", "map"], draw=["net", "dart"]))
    screen.click("card:map:1", "draw:net", "card:flare:1")
    assert "Scare &lt;b&gt;them" in screen.controller.screen.scene.controls
    screen.click("room:2", "tool:room", "room:4", "done")
    assert game.position().items() >= {"hand": ["net"], "closed": [2], "room": 4, "gone": ["flare"]}.items()
