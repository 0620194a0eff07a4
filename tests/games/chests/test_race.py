import random
from functools import cache

import pytest

from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.scoring import Chest
from solvers.chests.solve.race.definitions import Race, RaceAction, outcome_of
from solvers.chests.solve.race.search import EndingSearch
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget
from tests.games.chests.playing import quick_and_full
from tests.support.chests_samples import random_race

OPEN = Chest(0, 5)


def swapped(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def next_turn(race, passes):
    pickers = race.pickers
    if race.active is not None:
        done = (race.seat, race.active)
        pickers = tuple(Picker(*picker[:4]) if (picker.seat, picker.card) == done else picker for picker in pickers)
    return Race(race.players, race.chests, race.score, race.seat % race.players + 1, pickers, passes, spare=race.spare)


def ways_to_spend_ap(race):
    """Every way to spend one AP, and whether it picks."""
    for index, picker in enumerate(race.pickers):
        if picker.seat != race.seat or not picker.ap or race.active not in (None, picker.card):
            continue
        spent = Picker(picker.seat, picker.chest, picker.ap - 1, picker.walks, picker.card)
        ways = [(False, spent, race.chests)]
        chest = race.chests[picker.chest]
        if picker.walks:
            ways.append((False, spent._replace(walks=picker.walks - 1), race.chests))
        elif chest.value and not picker.just_picked:
            chests = swapped(race.chests, picker.chest, Chest(chest.value - 1, chest.first, race.seat))
            ways.append((True, spent._replace(just_picked=picker.card is not None), chests))
        for picks, after, chests in ways:
            acted = race._replace(pickers=swapped(race.pickers, index, after), chests=chests, active=picker.card)
            yield picks, next_turn(acted, 0) if picker.card is None else acted._replace(passes=0)
    if race.active is None and race.spare[race.seat - 1]:
        yield (
            False,
            next_turn(race._replace(spare=swapped(race.spare, race.seat - 1, race.spare[race.seat - 1] - 1)), 0),
        )


def passed(race):
    if race.active is not None:
        return [next_turn(race, 0)]
    return [] if race.must_act and any(ways_to_spend_ap(race)) else [next_turn(race, race.passes + 1)]


def enumerator(root):
    """The value of a position in several games at once: that for the rank, and one for each chest."""

    @cache
    def values(race):
        if race.passes == race.players:
            return outcome_of(root, race.chests).rank, *(chest.owner == root.seat for chest in race.chests)
        children = map(values, [*passed(race), *(after for _, after in ways_to_spend_ap(race))])
        return tuple(map(max if race.seat == root.seat else min, zip(*children, strict=True)))

    return values


def after_a_pick(race):
    """The positions just after the first pick of this turn."""
    for picks, after in ways_to_spend_ap(race):
        if picks:
            yield after
        elif after.active is not None:
            yield from after_a_pick(after)


def small_race(seed):
    rng = random.Random(seed)
    players = rng.choice((2, 3, 3, 4))
    chests = tuple(Chest(rng.choice((0, 1, 2, 2, 3, 4)), 5, rng.randint(0, players)) for _ in range(3))
    seat, contested = rng.randint(1, players), rng.randint(1, 3)
    pickers = tuple(
        Picker(
            rng.randint(1, players) if model else seat,
            rng.randrange(contested),
            rng.choice((0, 1, 1, 2, 2, 3, 4)),
            rng.choice((0, 0, 0, 0, 1, 1, 2)),
            rng.choice((None, None, 0, 0, 1)),
        )
        for model in range(rng.randint(2, 5))
    )
    score = tuple(rng.randint(0, 6) for _ in range(players))
    race = Race(players, chests, score, seat, pickers, spare=tuple(rng.choice((0, 0, 0, 1)) for _ in range(players)))
    match rng.randrange(4):
        case 0:
            return race._replace(must_act=True)
        case 1:
            return race._replace(active=0, pickers=swapped(pickers, 0, pickers[0]._replace(card=0, just_picked=True)))
    return race._replace(passes=rng.randrange(players))


def check_against_enumeration(race):
    solution = solve_race(race, Budget())
    values = enumerator(race)
    assert (solution.outcome.rank, *solution.forced) == values(race)
    for outcome, positions in (solution.pass_now, passed(race)), (solution.pick_now, after_a_pick(race)):
        assert (outcome and outcome.rank) == max((values(position)[0] for position in positions), default=None)
    check_line(race, solution)


def check_line(race, solution):
    chests = race.chests
    for turn, (seat, action) in enumerate(solution.line):
        assert seat == (race.seat + turn - 1) % race.players + 1
        for index, picks in enumerate(action.picks):
            if picks:
                chests = swapped(chests, index, Chest(chests[index].value - picks, chests[index].first, seat))
    assert chests == solution.outcome.chests
    assert solution.line[0][1] == solution.action


@pytest.mark.parametrize("batch", quick_and_full([0], [1, 2, 3]))
def test_the_solver_agrees_with_plain_enumeration(batch):
    for race in map(small_race, range(batch * 80, (batch + 1) * 80)):
        if sum(picker.ap for picker in race.pickers) <= 7:
            check_against_enumeration(race)


@pytest.mark.parametrize("count", quick_and_full([15], [80]))
def test_leaving_a_chest_out_changes_no_answer_in_full_races(count, monkeypatch):
    races = [race for race in map(random_race, range(count)) if len(race.pickers) <= 9]
    solutions = [solve_race(race, Budget()) for race in races]
    monkeypatch.setattr(EndingSearch, "_with_fewer_chests", lambda *_: None)
    assert solutions == [solve_race(race, Budget()) for race in races]


def two_seat_race(value, *pickers, **more):
    return solve_race(Race(2, (Chest(value, 5), OPEN, OPEN), (0, 0), 1, pickers, **more), Budget())


def test_it_takes_the_last_pick():
    solution = two_seat_race(1, Picker(1, 0, 1), Picker(2, 0, 1))
    assert solution.action == RaceAction("pick", (1, 0, 0))
    assert (solution.pick_now.income, solution.pass_now.income) == ((2, 0), (0, 2))
    assert solution.forced == (True, False, False)


def test_it_does_not_set_up_a_rival():
    solution = two_seat_race(2, Picker(1, 0, 1), Picker(2, 0, 1))
    assert solution.action.kind == "pass"
    assert (solution.pick_now.income, solution.pass_now.income) == ((0, 2), (0, 0))


def test_two_picks_in_one_activation_cost_three_ap():
    assert two_seat_race(2, Picker(1, 0, 3, card=0), Picker(2, 0, 1)).action == RaceAction("pick", (2, 0, 0), 0)
    assert two_seat_race(2, Picker(1, 0, 2, card=0), Picker(2, 0, 1)).outcome.income == (0, 0)


def test_a_seat_that_must_act_waits_if_it_can():
    solution = two_seat_race(2, Picker(1, 0, 1), Picker(2, 0, 1), must_act=True, spare=(1, 0))
    assert (solution.action.kind, solution.pass_now) == ("wait", None)


def test_a_wait_gives_a_turn_back_to_a_rival_that_has_passed():
    race = Race(3, (Chest(1, 5, 1), OPEN, OPEN), (0, 0, 0), 1, (Picker(3, 0, 1),), passes=1)
    assert solve_race(race, Budget()).forced[0]
    assert not solve_race(race._replace(spare=(0, 1, 0)), Budget()).forced[0]


def test_the_order_of_results():
    race = Race(3, (), (6, 6, 6), 1, ())
    owners = {"loss": [2], "draw": [1, 2], "open": [], "win": [1]}
    outcomes = [outcome_of(race, tuple(Chest(1, 5, seat) for seat in seats)) for seats in owners.values()]
    assert [outcome.result for outcome in sorted(outcomes, key=lambda outcome: outcome.rank)] == list(owners)


def test_a_spent_budget_gives_no_answer():
    cancelled = Budget()
    cancelled.cancel()
    assert solve_race(small_race(0), Budget(0))[:3] == ("unknown", "time", None)
    assert solve_race(small_race(0), cancelled)[:3] == ("unknown", "cancelled", None)


def test_a_search_under_way_stops_with_its_budget():
    class ShortBudget(Budget):
        looks = 0

        @property
        def spent(self):
            self.looks += 1
            return self.looks > 5

    budget = ShortBudget()
    assert (solve_race(random_race(0), budget).status, budget.looks) == ("unknown", 6)
