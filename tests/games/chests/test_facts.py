"""Each kind of fact that the tutor words is worked out again, by playing moves and dice through the referee."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

import pytest
import shapely

import tutor
from solvers.chests.evaluate import next_move
from solvers.chests.evaluate.evaluator import EVALUATOR
from solvers.chests.evaluate.ideas.contrast import Difference, turn_facts
from solvers.chests.evaluate.ideas.facts import Topic
from solvers.chests.evaluate.ideas.result import result_of
from solvers.chests.rules import actions, move_sample, referee
from solvers.chests.rules.dice import faces_of
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.settled import settled
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE
from tests.games.chests.armed import armed
from tests.games.chests.playing import (
    CHEST_CENTRES,
    battle,
    chests,
    finished_tables,
    loaded,
    model,
    played,
    position,
    quick_and_full,
    random_steps,
    skirmish,
)
from tests.support import chests_proofs
from tests.support.coaching import hint_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests import answers, odds, prompts
from tutor.games.chests.coach import marks, sentences
from tutor.games.chests.race_wording import BattleSolution
from tutor.games.chests.selection import Selection

EN = translator_for("en")
HEROES_ONLY = {f"{seat}{letter}": None for seat in (1, 2, 3) for letter in "bc"}
ALONE = HEROES_ONLY | {"2a": None, "3a": None}
ALL_OPEN = chests((0, 5, 1), (0, 6, 1), (0, 7, 2))


def to_chest(model, chest: int) -> float:
    return math.dist(model.at, CHEST_CENTRES[chest]) - 0.5 - model.profile.base / 2


def idle_end(state: State, last_turn: float = math.inf) -> State:
    """Everybody passes, to the end of the game or of a round."""
    rng, state = Random(0), state._replace(phase=Phase.ACT, activation=None, must_act=False)
    while not state.ending and state.turn <= last_turn:
        if GAME.actor(state) == CHANCE:
            state = referee.apply(state, rng.choice(referee.outcomes(state))[0])
        else:
            state = played(state, f"start {state.seat}" if state.phase is Phase.NAME else "pass")
    return state


def mean_over_roll(state: State, measure) -> float:
    outcomes = referee.outcomes(state)
    return sum(ways * measure(referee.apply(state, roll)) for roll, ways in outcomes) / sum(w for _, w in outcomes)


def got_away(state: State, move: Move) -> tuple[State, bool]:
    """The state after a move that meets no free attack, and whether it could have met one."""
    after = referee.apply(state, move)
    if not after.pending_move:
        return after, False
    for foe in after.pending_move.foes:
        state = state.with_model(foe, state.models[foe]._replace(at=None))
    return referee.apply(state, move), True


def mean_damage(fight: State) -> float:
    """Of a Normal attack on an Inactive foe."""
    foe, bout = fight.fight.defender, played(fight, "card normal")
    bout = played(bout, "card inactive") if bout.phase is Phase.DEFEND else bout
    return mean_over_roll(bout, lambda end: end.models[foe].wounds - fight.models[foe].wounds)


OTHER_KINDS = {"proved", "ahead", "initiative", "traps", "hits", "race", "cut short"}
RANGED_KINDS = {"shots", "formulas", "leaving"}  # each has a test of its own
RANGED_TOPICS = {Topic.SHOT, Topic.COVER, Topic.FORMULA, Topic.SUPPLY}  # test_ranged.py checks them
REFUSALS = {"illegal-chests-pick", "illegal-chests-contact", "illegal-chests-ap", "illegal-chests-moving"}


# The coach's facts. Each check gets the fact, the view, and the turn's result.


def approach(f, view, result):
    assert f.amount == pytest.approx(max(to_chest(result.after.models[f.model], f.chest) - 1, 0), abs=0.011)
    assert (f.case == "arrives") == (f.amount < 1e-6)


def control(f, view, result):
    assert f.seat == result.after.chests[f.chest].owner
    assert (f.seat == view.decider) == (f.case in ("safe", "held"))
    if f.case == "safe" and not result.ends_round:
        assert not rivals_picks(result, f.chest)


def rivals_picks(result, chest: int) -> int:
    """The most that one rival's model makes this round, if it heads straight for the chest."""
    after, most = result.after, 0
    for index in after.standing:
        model, made = after.models[index], 0
        state = after._replace(seat=model.seat, phase=Phase.ACT, activation=None)
        while model.seat != result.seat and state.phase is Phase.ACT and state.seat == model.seat:
            if not (move := next_move.first_legal(state, [next_move.towards_pick(state, index, chest)])):
                break
            state, made = referee.apply(state, move), made + (move.verb == "pick")
        most = max(most, made)
    return most


def value_left(f, view, result):
    assert result.after.chests[f.chest].value == f.count


def count(f, view, result):
    if f.case != "opened" and not result.ends_round:
        assert f.against >= rivals_picks(result, f.chest)


def within_ap(f, view, result):
    own = [result.after.models[index] for index in result.after.models_of(view.decider)]
    assert 0 <= f.count <= sum(model.profile.ap if f.topic is Topic.MAJORITY else model.ap for model in own)


def order(f, view, result):
    assert (f.case == "first") == (result.end.seat == view.decider)


def finish(f, view, result):
    if f.case != "open" and not result.after.ending and result.after.turn == view.turn:
        end = idle_end(result.after)
        assert (end.turn, end.winner == view.decider) == (f.count, f.case == "own")


def blow(f, view, result):
    assert (f.other, f.model) == (result.moves[-1].model, result.moves[-1].target)


def risk(f, view, result):
    """With the two in contact, and the foe to move."""
    foe, own = view.models[f.other], view.models[f.model]
    pair = view.with_model(f.other, foe._replace(at=(8, 2), ap=2)).with_model(f.model, own._replace(at=(8, 3.2), ap=0))
    fight = actions.act(
        pair._replace(seat=foe.seat, activation=None, activated=frozenset()), Move("attack", f.other, target=f.model)
    )
    bout = played(fight, "card normal")
    bout = played(bout, "card inactive") if bout.phase is Phase.DEFEND else bout
    assert f.chance == pytest.approx(mean_over_roll(bout, lambda end: end.models[f.model].wounds > own.wounds))


def card(f, view, result):
    """The net life is the payoff that Solve gives against the other side's mix."""
    answer, own = tutor.load(GAME.write(view)).solve(), result.moves[0].word
    if view.phase is Phase.ATTACK:
        net = sum(share * answer.payoffs[own][other] for other, share in answer.defender.items() if share)
    else:
        net = -sum(share * answer.payoffs[other][own] for other, share in answer.attacker.items() if share)
    assert f.amount - f.taken == pytest.approx(net, abs=1e-6)


def trap(f, view, result):
    assert f.chance == pytest.approx(mean_over_roll(result.end, lambda end: not end.models[f.model].standing))


def token(f, view, result):
    west, south, east, north = view.table.zones[view.seat - 1]
    assert f.amount == pytest.approx(
        shapely.box(west, south, east, north).distance(shapely.Point(result.moves[0].point))
    )


def detour(f, view, result):
    assert (f.amount > 0) == (f.case != "nobody")
    assert (f.seat == view.seat) == (f.case == "own-way")


def deployment(f, view, result):
    assert f.amount == pytest.approx(to_chest(result.end.models[f.model], f.chest) - 1, abs=0.011)


CHECKS = {
    Topic.APPROACH: approach,
    Topic.CONTROL: control,
    **dict.fromkeys((Topic.OPENING, Topic.WEAR, Topic.GIFT, Topic.HELP), value_left),
    Topic.COUNT: count,
    **dict.fromkeys((Topic.RESERVE, Topic.PATIENCE, Topic.MAJORITY, Topic.DEFENCE), within_ap),
    Topic.ORDER: order,
    **dict.fromkeys((Topic.RACE, Topic.DRAW), finish),
    Topic.BLOW: blow,
    Topic.RISK: risk,
    Topic.CARD: card,
    Topic.TRAP: trap,
    Topic.TOKEN: token,
    Topic.DETOUR: detour,
    Topic.DEPLOYMENT: deployment,
}


def checked_hint(view: State, met: Counter) -> Iterator[str]:
    """The first few facts of each topic and case are checked, and worded in every way."""
    analysis = EVALUATOR.analysis(view)
    for turn in analysis.turns[:4]:
        result = result_of(view, turn.moves)
        for fact in turn_facts(view, turn.moves):
            met[fact.topic, fact.case] += 1
            if met[fact.topic, fact.case] <= 4 and fact.topic in CHECKS:
                CHECKS[fact.topic](fact, view, result)
                for translator in map(translator_for, LANGUAGES):
                    found = Difference(1, fact, fact)
                    assert sentences.place(fact, view, translator) not in sentences.advice(
                        found, result, result, translator
                    )
                    assert sentences.criticism(found, result, result, translator)
                    assert marks.overlay(found, result, result, translator)
                yield fact.topic
    texts, is_proved = [hint_of("chests", view, 3, lang).text for lang in LANGUAGES], analysis.best.forces_win
    assert ("You can force a win" in texts[0]) == ("pouvez forcer la victoire" in texts[1]) == is_proved
    if is_proved and view.phase is Phase.ACT and not result_of(view, analysis.best.moves[:1]).leaves_fight:
        assert not list(chests_proofs.faults(view, settled(view, view.decider), "thief", Random(0)))
        yield "proved"


def initiative(view: State, seats: tuple[int, ...]) -> Counter:
    if len(seats) == 1:
        return Counter(seats)
    totals = []
    for seat in seats:
        models = (view.models[index] for index in view.models_of(seat))
        best = max(models, key=lambda each: (each.profile.mind, "ryw".index(each.fighter.colour[0])))
        faces = faces_of(best.fighter.colour)
        totals.append(Counter(a.number + b.number + best.profile.mind for a in faces for b in faces))
    leaders, wins = Counter(), Counter()
    for rolled in product(*totals):
        tied = tuple(seat for seat, total in zip(seats, rolled, strict=True) if total == max(rolled))
        leaders[tied] += math.prod(ways[total] for ways, total in zip(totals, rolled, strict=True))
    del leaders[seats]  # all roll again
    for tied, ways in leaders.items():
        wins.update({seat: share * ways / leaders.total() for seat, share in initiative(view, tied).items()})
    return wins


def checked_odds(view: State) -> Iterator[str]:
    answer, end = odds.answer(view, EN), idle_end(view)
    assert vars(answer).keys() - {"question", "engine", "status", "text"} <= OTHER_KINDS | RANGED_KINDS
    assert answer.ahead["seats"] == [seat for seat, points in enumerate(end.score, 1) if points >= 7]
    assert answer.ahead["draw"] == (end.winner is None) == ("draw" in answer.text)
    assert f"round {end.turn}" in answer.text.splitlines()[0]
    yield "ahead"
    if answer.initiative:
        assert not idle_end(view._replace(score=(0,) * view.players), view.turn).ending
        assert answer.initiative == pytest.approx(dict(initiative(view, tuple(answer.initiative))))
        yield "initiative"
    index_of = {model.name: index for index, model in enumerate(view.models)}
    for row in answer.traps:
        index, trap = index_of[row["model"]], view._replace(phase=Phase.TRAP, opened=row["chest"] - 1)
        assert row["falls"] == pytest.approx(mean_over_roll(trap, lambda end, i=index: not end.models[i].standing))
        yield "traps"
    for row in answer.hits:
        index = index_of[row["model"]]
        fresh = view.with_model(index, view.models[index]._replace(ap=2))._replace(activation=None)
        text = f"{row['model']} {'charge' if row['charge'] else 'attack'} {row['foe']}"
        fight, leaves = got_away(fresh, GAME._parse(fresh, text))
        assert (row["mean"], row["leaves_fight"]) == (pytest.approx(mean_damage(fight)), leaves)
        yield "hits"
    yield from checked_ranged_odds(view, answer)


def mean_over_dice(state: State, measure) -> float:
    """Over all the rolls of one shot or formula."""
    if state.phase not in (Phase.SHOT, Phase.CAST):
        return float(measure(state))
    return mean_over_roll(state, lambda after: mean_over_dice(after, measure))


def gets_away(state: State) -> float:
    """The chance that a model leaves its fight with no free strike. A tie is rolled again, so it is left out."""
    if not state.pending_move:
        return 1.0
    if state.bout.due.purpose != "reflexes":
        return 0.0
    ends = Counter()
    for roll, ways in referee.outcomes(state):
        half = referee.apply(state, roll)
        for other, other_ways in referee.outcomes(half):
            if half.bout.after(other.faces).last.result != "tie":
                end = referee.apply(half, other)
                ends[end._replace(bout=end.bout and end.bout._replace(last=None))] += ways * other_ways
    return sum(ways * gets_away(end) for end, ways in ends.items()) / ends.total()


def checked_ranged_odds(view: State, answer) -> Iterator[str]:
    index_of = {model.name: index for index, model in enumerate(view.models)}
    for row in answer.shots:
        foe, shot = index_of[row["foe"]], played(view, f"{row['model']} shoot {row['foe']}")
        shot, wounds = played(shot, "decline") if shot.phase is Phase.REPLY else shot, view.models[foe].wounds
        assert bool(row["cover"]) == bool(shot.shots[0].cover) == bool(row["saved"])
        assert row["lands"] == pytest.approx(row["hit"] * (1 - row["saved"]))
        for field, measure in (
            ("lands", lambda model, wounds=wounds: model.wounds > wounds),
            ("mean", lambda model, wounds=wounds: model.wounds - wounds),
            ("falls", lambda model: not model.standing),
        ):
            assert row[field] == pytest.approx(mean_over_dice(shot, lambda end, m=measure, i=foe: m(end.models[i])))
        assert EN.percent(row["lands"]) in answer.text
        yield "shots"
    for row in answer.formulas:
        caster, target = index_of[row["model"]], index_of[row["target"]]
        cast, was = played(view, f"{row['model']} cast {row['target']} {row['formula']}"), view.models[target]
        works = mean_over_dice(cast, lambda end, i=target, was=was: end.models[i].fighter != was.fighter)
        assert (row["works"], row["stones"]) == (
            pytest.approx(works),
            view.models[caster].stones - cast.models[caster].stones,
        )
        yield "formulas"
    for row in answer.leaving:
        moves = (move for move in move_sample.moves_of(view, index_of[row["model"]]) if move.verb in ("walk", "run"))
        for after in (referee.apply(view, move) for move in moves):
            if after.pending_move and len(after.pending_move.foes) == len(row["foes"]):
                assert row["away"] == pytest.approx(gets_away(after))
                yield "leaving"
                break


def checked_race(view: State) -> Iterator[str]:
    guarantee = best_guarantee(view, Budget())
    answer, race = answers.answer(answers.Solution(view, BattleSolution(guarantee)), EN), guarantee.race
    end = idle_end(view._replace(chests=race.outcome.chests), view.turn)
    result = "open" if not end.ending else "draw" if not end.winner else "win" if end.winner == view.seat else "loss"
    assert answer.outcome["result"] == result
    assert [min(12, a + b) for a, b in zip(view.score, answer.outcome["income"], strict=True)] == list(end.score)
    assert answer.text.startswith("No sure way") or ("unless" in answer.text.split(".")[0]) == bool(answer.unless)
    yield "race"
    stopped = answers.answer(answers.Solution(view, BattleSolution(best_guarantee(view, Budget(0)))), EN)
    assert stopped.outcome is None and "not solved" in stopped.text and "orces" not in stopped.text
    yield "cut short"


def checked_refusals(view: State, rng: Random) -> Iterator[str]:
    model, other = view.models[rng.choice(view.models_of(view.seat))], view.models[rng.choice(view.standing)]
    chest, point = rng.randrange(3), (rng.randint(1, 23), rng.randint(1, 23))
    for move in (f"pick {chest + 1}", f"attack {other.name}", f"run {point[0]} {point[1]}"):
        try:
            GAME.apply(view, f"{model.name} {move}")
        except IllegalMove as error:
            facts = error.facts
            match error.code:
                case "illegal-chests-pick":
                    assert 1 < facts["distance"] == pytest.approx(to_chest(model, chest), abs=0.011)
                case "illegal-chests-contact":
                    assert facts["distance"] == pytest.approx(math.dist(model.at, other.at) - 1.2, abs=0.006)
                case "illegal-chests-ap":
                    assert facts["cost"] > facts["ap"] == model.ap
                case "chests-reactivation-ap":
                    assert facts["cost"] == 1 + (2 if move.startswith("run") else 1) > facts["ap"] == model.ap
                    continue
                case "illegal-chests-moving":
                    assert facts["distance"] >= math.dist(model.at, point) and facts["distance"] > facts["limit"] == 10
                case _:
                    assert facts.keys() <= {"model", "number", "what", "name"}, "a figure with no check"
                    continue
            yield error.code


def rare_positions() -> Iterator[State]:
    """What a few random games seldom come to."""
    table = finished_tables(3)[0]
    yield (almost := loaded(table | {"tokens": table["tokens"][:-1]}))
    yield next(state for _, state in random_steps(almost, Random(0)) if state.phase is Phase.DEPLOY)
    yield GAME.read(table | {"scenery": table["scenery"][:5] + table["scenery"][:1], "tokens": []}).state
    yield loaded(table | {"scenery": table["scenery"][:1], "tokens": []})
    yield battle(stage="name")
    yield battle(chests=ALL_OPEN)
    yield battle(ALONE, chests=ALL_OPEN)
    yield battle(chests=ALL_OPEN, seat=2)._replace(must_act=True)
    yield battle({"1a": (4, 4)})
    west = HEROES_ONLY | {"1a": (4, 10.2), "2a": (4, 13.8)}
    for value, owner, at, keys in (
        (2, 2, {}, {"score": [3, 3, 0]}),
        (2, 1, {}, {"score": [3, 3, 0]}),
        (3, 1, {"1a": (4, 10.2, 8)}, {}),
        (5, 2, {"2b": (5.8, 12), "2c": (2.2, 12)}, {}),
        (3, 1, {"1a": (4, 10.2, 8)}, {"passes": 2, "rules": {"round_limit": 1}}),
        (2, 2, {"1a": (4, 10.1, 0, 2), "2a": (5.2, 10.4, 9, 4)}, {}),
        (1, 2, {"1a": (4, 7), "2a": (4, 5.8, 0, 0)}, {"score": [3, 3, 0]}),
    ):
        yield (state := battle(west | at, chests=chests((value, 5, owner), (0, 6, 1), (0, 7, 2)), **keys))
        if (state := played(state, EVALUATOR.analysis(state).best.moves[0])).phase is Phase.ACT:
            yield state


def random_positions(seed: int) -> Iterator[State]:
    rng = Random(seed)
    yield (start := skirmish(rng))
    yield from (state for _, state in random_steps(start, rng) if GAME.actor(state))


@pytest.mark.parametrize("games", quick_and_full([4], [30]))
def test_every_kind_of_fact_is_met_and_is_true(games: int) -> None:
    assert CHECKS.keys() | RANGED_TOPICS == set(Topic)
    met, cases, rng = set(), Counter(), Random(0)
    for state in [*rare_positions(), *(each for seed in range(games) for each in random_positions(seed))]:
        view = GAME.view(state, state.decider)
        met.update(checked_hint(view, cases))
        if view.phase is Phase.ACT:
            met.update(checked_odds(view), checked_race(view), checked_refusals(view, rng))
    assert met - RANGED_KINDS == {*CHECKS, *OTHER_KINDS, *REFUSALS}


# 1b has 2b close by, 2c behind a chest and 3b behind 3c. 3b is nearly dead, and 1c is hurt.
SHOOTING = {
    "1a": (9, 6),
    "1b": (12, 6),
    "1c": (7, 4, 4),
    "2b": (15, 6),
    "2c": (12, 13.5),
    "3b": (5, 6, 8),
    "3c": (6.5, 6.3),
}
TWO_FOES = {"1a": (8, 8), "2a": (9.2, 8), "3b": (6.8, 8, 4)}


def test_the_odds_of_shots_and_formulas_are_true() -> None:
    view = armed(SHOOTING)
    answer = odds.answer(view, EN)
    assert {"chest 2", "3c", None} <= {row["cover"] for row in answer.shots}
    assert any(row["falls"] for row in answer.shots) and {row["formula"] for row in answer.formulas} == {1, 2}
    assert set(checked_odds(view)) >= {"shots", "formulas"}


def test_the_odds_of_a_shot_and_of_the_shot_back_are_true() -> None:
    view = played(armed(SHOOTING), "1b shoot 2b")
    rows, rolling = odds.answer(view, EN).shots, played(view, "reply")
    assert [row["foe"] for row in rows] == ["2b", "1b"]
    for row in rows:
        assert row["mean"] == pytest.approx(mean_over_dice(rolling, lambda end, row=row: model(end, row["foe"]).wounds))


@pytest.mark.parametrize(("core", "rolls"), [("book", 1), ("light", 2)])
def test_the_odds_of_leaving_a_fight_are_true(core: str, rolls: int) -> None:
    view = battle(TWO_FOES, core=core)
    assert "leaving" in set(checked_odds(view))
    assert [row["rolls"] for row in odds.answer(view, EN).leaving] == [rolls]


def test_a_changed_mind_does_not_count_for_the_next_initiative() -> None:
    assert odds.answer(played(battle(), "1a set mind 20"), EN).initiative == odds.answer(battle(), EN).initiative


@pytest.mark.parametrize(("lang", "word"), [("en", "If "), ("fr", "Si ")])
def test_a_listed_race_begins_with_its_conditions(lang: str, word: str) -> None:
    race = [{"seat": 1, "chest": 1, "ap": 1}]
    naming, acting = (tutor.load(position(stage=stage, race=race), lang=lang).solve().text for stage in ("name", "act"))
    assert naming.startswith(word) and acting.startswith(word)
    assert naming.split(",")[0] in ("If you name yourself to start", "Si vous choisissez de commencer")
    assert acting.split(",")[0] in ("If only the pickers listed act", "Si seuls les crocheteurs indiqués agissent")


def test_a_finished_game_has_no_next_initiative_and_is_not_scored_again() -> None:
    end = idle_end(battle(chests=ALL_OPEN, score=[3, 4, 0]))
    answer = odds.answer(end, EN)
    assert (answer.ahead["seats"], answer.initiative, answer.text) == ([1], {}, "")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_player_who_must_act_is_not_told_to_pass(lang: str) -> None:
    free, named = (battle()._replace(must_act=must) for must in (False, True))
    assert ["pass" in prompts.prompt(view, Selection(), translator_for(lang)) for view in (free, named)] == [
        True,
        False,
    ]


def test_a_gap_that_is_too_small_is_not_rounded_up_to_the_legal_one() -> None:
    table = finished_tables(3)[0]
    state = loaded(table | {"tokens": table["tokens"][:1]})
    first = state.table.tokens[0]
    faults = GAME.read(table | {"tokens": [first._asdict(), {"seat": 2, "x": first.x, "y": (first.y + 4.998)}]}).faults
    assert state.phase in SET_UP
    assert [fault.facts["distance"] for fault in faults if fault.rule == "chests.token-gap"] == [3.99]
