"""What is proved about a battle: the race on the table, and results that the score alone settles."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tutor
from solvers.chests.rules import notation
from solvers.chests.rules.pieces import Weapon
from solvers.chests.rules.scoring import Chest
from solvers.chests.solve.race.conditions import Unless
from solvers.chests.solve.race.endings import sure_end
from solvers.chests.solve.race.pick_turns import NEVER
from solvers.chests.solve.race.reach import Reach
from solvers.chests.solve.settled import Settled, settled
from tests.games.chests.playing import (
    HERO,
    TROOPERS,
    chests,
    loaded,
    played,
    position,
    quick_and_full,
    warband_table,
)
from tests.support import chests_proofs
from tests.support.coaching import hint_of

CORES = pytest.mark.parametrize("core", ["book", "light"])
SOUTH = (12, 10.2)  # of the middle chest
NOBODY = {f"{seat}{letter}": None for seat in "123" for letter in "abc"}


def finish(at, value=5, core="book", **keys):
    """Player 1 wins by holding the middle chest at the end of this round. The other two are open."""
    locks = chests((0, 6, 2), (value, 5, 0), (0, 7, 3))
    defaults = {"chests": locks, "score": [6, 0, 0], "turn": 4, "core": core}
    return position(NOBODY | {"3c": (23, 23, 0, 0)} | at, **defaults | keys)


def claim(document, seat=1):
    found = settled(loaded(document), seat)
    return found and (found.result, *found.unless)


def line(document):
    state = loaded(document)
    return [notation.format_move(state, move).split()[:2][-1] for move in settled(state, 1).plan.line]


@CORES
def test_a_rival_that_can_run_over_and_pick_spoils_the_proof(core):
    picker = {"1b": (*SOUTH, 0, 1)}
    assert claim(finish(picker | {"2a": (12, 23, 0, 3)}, core=core)) is None
    assert claim(finish(picker | {"2a": (12, 23, 0, 2)}, core=core)) == ("win",)


@CORES
def test_a_rival_may_change_chest(core):
    locks = chests((6, 6, 3), (5, 5, 0), (7, 7, 0))
    assert claim(finish({"1b": (*SOUTH, 0, 1), "2b": (7.5, 13)}, core=core, chests=locks)) is None


@CORES
def test_the_player_walks_or_runs_to_the_chest_that_wins(core):
    locks = chests((6, 6, 1), (5, 5, 0), (7, 7, 0))
    assert line(finish({"1a": (7.5, 12)}, core=core, chests=locks, score=[5, 3, 3]))[:2] == ["walk", "pick"]
    assert line(finish({"1a": (12, 1, 0, 3)}, core=core)) == ["run", "pick"]


@pytest.mark.parametrize(("core", "ap", "expected"), [("book", 1, ("win",)), ("book", 2, None), ("light", 1, None)])
def test_a_reactivation_costs_what_the_core_says(core, ap, expected):
    at = {"1b": (*SOUTH, 0, 1), "2b": (12, 13.8, 0, ap)}
    assert claim(finish(at, core=core, activated=["2b"])) == expected


def test_a_halted_rival_stays_where_it_is():
    document = finish({"1b": (*SOUTH, 0, 1), "2a": (12, 17, 0, 3)}, activated=["2a"])
    assert claim(document) is None
    document["models"][1]["halted"] = True
    assert claim(document) == ("win",)


@CORES
def test_the_trap_may_fell_the_model_that_the_win_needs(core):
    def both_chests(wounds):
        locks = chests((1, 5, 0), (5, 5, 0), (0, 7, 3))
        at = {"1a": (5.9, 12, wounds, 3), "2c": (23, 1, 0, 0)}
        return finish(at, core=core, chests=locks, score=[4, 0, 0], rules={"round_limit": 4})

    assert line(both_chests(4)) == ["pick", "walk", "pick"]
    assert claim(both_chests(5)) is None


@CORES
def test_a_rival_that_could_strike_first_is_a_condition(core):
    """Player 1 must wait for the rival's one pick, and the second rival could use that time."""
    at = {"1a": (*SOUTH, 0, 1), "2b": (12, 13.8, 0, 1)}
    keys = {"core": core, "chests": chests((0, 6, 2), (2, 5, 1), (0, 7, 3))}
    far = finish(at | {"3a": (12, 3, 0, 1)}, **keys)
    assert claim(far) == ("win", Unless.ATTACK)
    assert "unless a rival strikes" in tutor.load(far).solve().text.split(".")[0]
    assert "unless a rival strikes" in tutor.load(far).hint().text.split(".")[0]
    assert claim(far, seat=2) == ("loss", Unless.ATTACK)


@pytest.mark.parametrize(("core", "unless"), [("book", (Unless.ATTACK,)), ("light", ())])
def test_a_shot_is_a_condition_only_under_the_book(core, unless):
    archers = replace(TROOPERS, weapon=Weapon("Bow", 4, 20, (1, 2, 2, 3, 3, 4)))
    rules = {"warbands": [warband_table(HERO, archers)] * 3}
    at = {"1a": (12, 7, 0, 2), "3b": (1, 1, 0, 1)}
    assert claim(finish(at, core=core, rules=rules)) == ("win",)
    assert claim(finish(at, core=core, rules=rules, seat=3)) == ("win", *unless)


@CORES
def test_a_rival_that_could_stand_in_the_way_spoils_the_proof(core):
    at = {"1b": (12, 6), "2b": (7, 7, 0, 1)}
    assert claim(finish(at, core=core)) == ("win",)
    assert claim(finish(at, core=core, seat=2)) is None
    assert claim(finish(at | {"2b": (2, 2, 0, 1)}, core=core, seat=2)) == ("win",)


def test_the_score_alone_settles_a_later_round():
    opened = {"chests": chests((0, 5, 1), (0, 6, 2), (0, 7, 3)), "turn": 3}
    assert settled(loaded(position(score=[1, 1, 0], **opened)), 3) == Settled("draw", None, 5, is_inevitable=True)
    spent = position(score=[3, 1, 0], activated=["2a", "2b", "3a", "3b"], **opened)
    assert claim(spent) == ("win", Unless.WIPE_OUT)
    for model in spent["models"][3:]:
        model["ap"] = 0
    assert (claim(spent), claim(spent, seat=2)) == (("win",), ("loss",))
    assert claim(position(score=[1, 0, 0], **opened)) == ("win", Unless.WIPE_OUT)
    assert claim(position(score=[1, 0, 0], rules={"round_limit": 4}, **opened)) == ("draw",)


def test_a_locked_chest_may_go_to_anybody_in_a_later_round():
    locks = (Chest(2, 5, 3), Chest(0, 6, 2), Chest(0, 7, 3))
    assert sure_end((0, 4, 1), locks, 4, 20) is None
    assert sure_end((0, 5, 1), locks, 4, 20) == (2, 4)


def test_two_players_who_can_each_reach_seven_draw():
    locks = chests((5, 5, 0), (0, 6, 3), (5, 7, 0))
    document = finish({"1b": (2.2, 12, 0, 1), "2b": (21.8, 12, 0, 1)}, chests=locks, score=[6, 6, 0])
    assert (claim(document), line(document)) == (("draw",), ["pick"])


def test_the_winner_of_the_initiative_is_told_whom_to_name():
    assert line(finish({"1b": SOUTH, "2b": (12, 13.8)}, value=1, stage="name"))[:2] == ["1", "pick"]


def test_a_search_that_runs_out_of_positions_claims_nothing():
    state = loaded(finish({"1a": (12, 1, 0, 3)}))
    assert settled(state, 1) and not settled(state, 1, positions=0)


@CORES
def test_solve_names_the_model_and_its_plan_wins(core):
    game = tutor.load(finish({"1a": (12, 7), "2b": (12, 13.8)}, value=2, core=core))
    answer = game.solve()
    assert (answer.result, answer.proved, answer.unless, answer.action["picks"]) == ("win", True, [], [0, 2, 0])
    assert answer.text.startswith("You can force a win this round. With Hero 1a, pick chest 2 twice.")
    state = loaded(game.position())
    for move in answer.plan:
        assert hint_of("chests", state).text.startswith("You can force a win")
        state = played(state, move)
    assert state.chests[1] == (0, 5, 1)


@pytest.mark.parametrize("core", [{}, {"version": 1}])
def test_a_listed_race_means_the_same_under_either_core(core):
    answer = tutor.load({"game": "chests", "players": 3, "race": [{"seat": 1, "chest": 1, "ap": 1}]} | core).solve()
    assert (answer.outcome["income"], answer.proved) == ([1, 0, 0], False)
    assert "a reactivation is one action at no extra cost" in answer.text.split(".")[0]


@pytest.mark.parametrize("seeds", quick_and_full([range(21)], [range(100, 350)]), ids=str)
def test_no_rival_breaks_a_proof(seeds):
    tally = sum(map(chests_proofs.attempts_to_break, seeds), Counter())
    assert tally["games"] >= len(seeds) // 4
    assert [tally[fault] for fault in chests_proofs.FAULTS] == [0, 0]


@pytest.mark.parametrize("seeds", quick_and_full([range(3)], [range(100, 130)]), ids=str)
def test_no_rival_leaves_the_player_less_than_solve_promised(seeds):
    tally = sum(map(chests_proofs.attempts_on_solve, seeds), Counter())
    assert (tally["games"], tally["broken"]) == (2 * len(seeds), 0)


def test_the_rivals_do_break_a_proof_that_forgets_their_moves(monkeypatch):
    state = loaded(finish({"1b": (*SOUTH, 0, 1), "2a": (12, 23, 0, 2)}))
    assert list(chests_proofs.faults(state, settled(state, 1), "thief", Random(0))) == []
    monkeypatch.setattr(Reach, "to_move", lambda self, inches: 0 if inches <= 0 else NEVER)
    blind = loaded(finish({"1b": (*SOUTH, 0, 1), "2a": (12, 22, 0, 4)}))
    assert list(chests_proofs.faults(blind, settled(blind, 1), "thief", Random(0)))
