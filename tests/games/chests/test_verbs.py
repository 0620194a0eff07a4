"""The table of verbs agrees with the referee, and no code passes over a verb that it does not know."""

from dataclasses import replace
from functools import cache

import pytest

from solvers.chests.evaluate import next_move
from solvers.chests.evaluate.medium import fast_battle
from solvers.chests.evaluate.simulator import rules as simulator
from solvers.chests.evaluate.simulator.battles import battles_of
from solvers.chests.puzzles import race_conditions
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules import actions, move_sample, notation, referee
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Token
from solvers.chests.rules.state import Phase
from solvers.chests.rules.verbs import (
    CARD,
    MOVING_VERBS,
    VERBS,
    PlayedBy,
    UnknownVerb,
    Verb,
    VerbCoverage,
    verb_named,
)
from solvers.chests.solve.race import battle as battle_race
from solvers.chests.solve.race import definitions as race_definitions
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.race.listed import listed_race
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE
from tests.games.chests.armed import armed
from tests.games.chests.playing import (
    HERO,
    TROOPERS,
    battle,
    broken_rule,
    chests,
    finished_tables,
    loaded,
    model,
    played,
    warband_table,
)
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests import targets, wording
from tutor.games.chests.lessons import candidates
from tutor.games.chests.renderer import RENDERER

TABLE = finished_tables(3)[0]
LAST_TOKEN = TABLE["tokens"][-1]
# The first piece lies on a chest and the first token touches nothing: once among the scenery, once among the tokens.
FAULTY_TABLES = [
    {"scenery": [TABLE["scenery"][0] | {"x": 12, "y": 12}, *rest], "tokens": [LAST_TOKEN | {"x": 0.1, "y": 0.1}]}
    for rest in ([], TABLE["scenery"][1:])
]
# 1a is in range of the middle chest and touches 2b. 1b is free to move, and can charge 3b.
MELEE = {"1a": (12, 10.5), "2b": (13.2, 10.5), "1b": (8, 8), "3b": (8, 5)}
EXAMPLES = {
    "scenery": "scenery {x} {y} {angle}".format(**TABLE["scenery"][-1]),
    "token": "token {x} {y}".format(**LAST_TOKEN),
    "restart": "restart scenery",
    "remove": "remove 1",
    "discard": "discard 1",
    "deploy": "1c deploy 8 1",
    "start": "start 1",
    "pick": "1a pick 2",
    "attack": "1a attack 2b",
    "walk": "1b walk 7 8",
    "charge": "1b charge 3b",
    "run": "1b run 2 8",
    "card": "card normal",
    "done": "done",
    "pass": "pass",
    "shoot": "1b shoot 3b",
    "reply": "reply",
    "decline": "decline",
    "concentrate": "1a concentrate",
    "cast": "1a cast 3b 1",
    "collect": "1a collect",
    "set": "2b set defence 9",
    "special": "2b special 0; 2b wounds 1",
    "wounds": "2b wounds 1",
    "place": "2b place 20 20",
}
ACTIONS = [verb for verb in VERBS.values() if verb.name in actions.COSTS]
each_verb = pytest.mark.parametrize("verb", VERBS.values(), ids=list(VERBS))
JUMP = Verb("jump", (Phase.ACT,), has_model=True, cost=1)


@cache
def positions():
    """One position of every phase, and a defender's that lacks the attacker's card."""
    acting = battle(MELEE)
    attack = played(acting, "1a attack 2b")
    defence = played(attack, "card quick")
    shooting = armed(MELEE)
    shooting = shooting._replace(table=shooting.table._replace(tokens=(Token(1, 12, 9),)))
    return [
        shooting,
        played(shooting, "1a concentrate"),
        played(shooting, "1b shoot 3b"),
        played(shooting, "1b shoot 3b", "reply"),
        played(shooting, "1a cast 3b 1"),
        GAME.start(3, {}, 0).state,
        loaded(TABLE | {"scenery": TABLE["scenery"][:-1], "tokens": [], "seat": TABLE["scenery"][-1]["seat"]}),
        loaded(TABLE | {"tokens": TABLE["tokens"][:-1], "seat": LAST_TOKEN["seat"]}),
        loaded(TABLE | {"rules": {"warbands": [warband_table(HERO)] * 3}}),
        *(GAME.read(TABLE | faulty).state for faulty in FAULTY_TABLES),
        battle({"1c": None}, stage="deploy"),
        battle(stage="deploy"),
        played(battle(), "pass", "pass", "pass"),
        battle(MELEE, stage="name"),
        acting,
        attack,
        defence,
        GAME.view(defence, 2),
        played(defence, "card normal"),
        played(battle(MELEE, chests=chests((5, 5, 0), (1, 6, 0), (7, 7, 0))), "1a pick 2"),
        battle(ending="tie"),
    ]


def example(verb, state):
    """A move of this verb, which is legal if the verb can be played in that position at all."""
    if verb.played_by is PlayedBy.CHANCE:
        steps = [step for each in (state, *positions()) for step, _ in GAME.outcomes(each)]
        return next(step for step in steps if notation.verb_in(step) is verb)
    if verb.name == "table":
        pieces = ["{seat} scenery {x} {y} {angle}".format(**piece) for piece in TABLE["scenery"]]
        tokens = ["{seat} token {x} {y}".format(**token) for token in TABLE["tokens"]]
        missing = pieces[len(state.table.scenery) :] + tokens[len(state.table.tokens) :]
        return "table " + "; ".join(missing or tokens)
    return EXAMPLES[verb.name]


def accepting(verb):
    """The positions in which the referee accepts the verb, each with the move."""
    for state in positions():
        try:
            GAME.apply(state, move := example(verb, state))
        except IllegalMove:
            continue
        yield state, move


def test_the_referee_knows_exactly_the_tables_verbs():
    assert set(VERBS) == referee.KNOWN_VERBS
    assert {state.phase for state in positions()} == set(Phase)


@each_verb
def test_the_referee_accepts_a_verb_in_its_phases_and_from_its_player(verb):
    accepted = list(accepting(verb))
    assert {state.phase for state, _ in accepted} == set(verb.phases)
    assert {GAME.actor(state) == CHANCE for state, _ in accepted} == {verb.played_by is PlayedBy.CHANCE}


@each_verb
def test_the_referee_does_what_the_table_says(verb):
    for before, text in accepting(verb):
        after, move = GAME.apply(before, text), notation.parse(before, text)
        assert (move.model is not None) == verb.has_model
        paid = sum(each.ap for each in before.models) - sum(each.ap for each in after.models)
        assert paid == (0 if verb is CARD and before.phase is Phase.ATTACK else verb.cost)
        if before.phase is Phase.ACT:
            assert (after.phase is Phase.ATTACK) == verb.fights
            assert (after.chests != before.chests) == verb.picks
            assert (after.seat != before.seat) == verb.ends_turn
            assert any(each.halted for each in after.models) == verb.halts
            is_same_turn = after.activation is None and after.seat == before.seat
            assert before.activation or is_same_turn == (verb.played_by is PlayedBy.REFEREE)
        if verb in ACTIONS:
            assert (after.models[move.model].at != before.models[move.model].at) == bool(verb.distance)


@pytest.mark.parametrize("verb", MOVING_VERBS, ids=lambda verb: verb.name)
@pytest.mark.parametrize("profile", [HERO, replace(HERO, walk=7, charge=3, run=5)], ids=["usual", "odd"])
def test_the_referee_allows_exactly_the_tables_distance(verb, profile):
    def attempt(inches):
        """A move straight north, to a point that touches a foe if it is a charge."""
        rules = {"warbands": [warband_table(profile, TROOPERS)] * 3}
        state = battle({"1a": (8, 5), "2a": (8, 5 + inches + profile.base + (not verb.fights))}, rules=rules)
        return state, f"1a {verb.name} {'2a' * verb.fights} 8 {5 + inches}"

    reach = verb.reach(profile)
    assert model(played(*attempt(reach)), "1a").at == (8, 5 + reach)
    assert broken_rule(*attempt(reach + 0.01)) == "moving"


def test_the_moving_verbs_are_listed_from_the_shortest():
    reaches = [verb.reach(HERO) for verb in MOVING_VERBS]
    assert reaches == sorted(reaches)


@each_verb
def test_every_spelling_of_a_verb_is_read(verb):
    state, text = next(accepting(verb))
    assert notation.verb_in(text) is verb
    for spelling in (verb.name, *verb.french):
        assert notation.parse(state, text.replace(verb.name, spelling, 1)).verb == verb.name


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_verb_of_a_person_has_its_own_words_and_a_target(lang):
    # Fluent falls back on a default, so a verb without a text would read as another verb.
    verbs, state = [verb for verb in VERBS.values() if verb.played_by is not PlayedBy.CHANCE], battle()
    texts = {wording.instruction(state, Move(verb.name), translator_for(lang)) for verb in verbs}
    assert len(texts) == len(verbs)
    for verb in verbs:
        spelt = ((state, GAME.normalize_move(state, text)) for state, text in accepting(verb))
        state, text = next((state, text) for state, text in spelt if notation.verb_in(text) is verb)
        if verb.name == "restart":  # its button is shown only at a dead end
            state = GAME.read(TABLE | FAULTY_TABLES[0]).state
        selection = RENDERER.selection_for(state, text, RENDERER.no_selection)
        offered = RENDERER.render(state, selection, translator_for(lang), can_move=True).targets
        *first, last = RENDERER.keys_of(state, text)
        assert set(first) <= set(offered) and offered[last].legal, text
        assert notation.verb_in(offered[last].action.move) is verb


DISPATCHERS = {
    "referee": referee.apply,
    "legality": next_move.is_legal,
    "action": actions.act,
    "permission": lambda state, move: actions.is_allowed(state, move.model, move.verb),
    "piece": lambda state, move: notation.piece_of(move, 1),
    "target": targets.keys_of,
}
TABLE_READERS = {
    "notation": notation.format_move,
    "logged move": lambda state, move: notation.verb_in(f"1a {move.verb}"),
    "puzzle": race_conditions.check_move,
    "wording": lambda state, move: wording.instruction(state, move, translator_for("en")),
}


@pytest.mark.parametrize("name", DISPATCHERS | TABLE_READERS)
def test_a_verb_that_is_not_in_the_table_raises(name):
    with pytest.raises(UnknownVerb, match="jump"):
        (DISPATCHERS | TABLE_READERS)[name](battle(), Move("jump", 0))


@pytest.mark.parametrize("name", DISPATCHERS)
def test_a_verb_that_is_only_in_the_table_raises(name, monkeypatch):
    monkeypatch.setitem(VERBS, JUMP.name, JUMP)
    with pytest.raises(UnknownVerb, match="jump"):
        DISPATCHERS[name](battle(), Move("jump", 0))


def test_the_referee_does_not_take_a_new_action_for_a_walk(monkeypatch):
    monkeypatch.setitem(actions.COSTS, "jump", 1)
    with pytest.raises(UnknownVerb, match="jump"):
        actions.act(battle(), Move("jump", 0, point=(4, 2)))


SOLVERS = {
    "the move sample": lambda state: next(move_sample.moves_of(state, 0)),
    "the lock race": lambda state: solve_race(listed_race(state, ()), Budget()),
    "the race on the table": lambda state: best_guarantee(state, Budget()),
    "the fast battle": fast_battle.fast_battle_of,
    "the simulator": lambda state: simulator.legal(battles_of([state])),
    "a race puzzle": lambda state: RacePuzzleSearch(state, "win-race", Budget()),
}


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_raises_for_a_verb_that_it_neither_models_nor_leaves_out(solver, monkeypatch):
    monkeypatch.setitem(VERBS, JUMP.name, JUMP)
    with pytest.raises(UnknownVerb, match=f"{solver} neither models nor leaves out .'jump'."):
        SOLVERS[solver](battle())


@pytest.mark.parametrize("solver", sorted(SOLVERS.keys() - {"the move sample"}))  # which asks the referee
def test_a_solver_raises_for_a_cost_that_it_cannot_model(solver, monkeypatch):
    monkeypatch.setitem(VERBS, "walk", replace(verb_named("walk"), cost=2))
    with pytest.raises(UnknownVerb, match=f"{solver} can model 'walk' only if its cost is 1"):
        SOLVERS[solver](battle())


@pytest.mark.parametrize(
    "module", [move_sample, fast_battle, simulator, race_conditions, race_definitions, battle_race, candidates]
)
def test_a_solver_names_each_verb_once(module):
    coverage = module.COVERAGE
    named = [name for names in (coverage.modelled, *coverage.left_out.values()) for name in names]
    assert sorted(named) == sorted(VERBS)


def test_a_solver_cannot_name_a_verb_that_does_not_exist():
    with pytest.raises(UnknownVerb, match="wlak"):
        VerbCoverage("a solver", {"pick": {}}, {"misspelt": ("wlak",)})
