"""Every fact by which the coach tells two turns apart is worked out again with the referee, over random games."""

from collections import Counter
from functools import reduce

import pytest

import tutor
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas import contrasts as facts
from solvers.mammoth.evaluate.ideas.scoring import IDEAS
from solvers.mammoth.evaluate.ideas.turn_ends import turn_ends
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase
from tests.games.mammoth.checks import chance_to_win_in_a_turn
from tests.games.mammoth.plain_facts import deck, escape_risk, held, random_games
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth.coach import marks
from tutor.games.mammoth.coach.sentences import about_contrast
from tutor.learn.lessons.course import strategy_course
from tutor.learn.lessons.strategy import StrategyTask


def is_open(state, room):
    return room in state.rules.exits - state.closed


def open_beside(state):
    return tuple(room for room in state.rules.neighbours[state.room] if is_open(state, room))


def can_walk(state):
    return any(move.verb == "walk" for move in referee.legal_moves(state._replace(phase=Phase.ACT, hand=())))


def taken(view, end):
    return Counter(view.lab) - Counter(end.lab)


def herd(end, room):
    return referee.apply(end, Move("roll", room)).rolls_left


def ends_in(f, ours, theirs):
    return (f.room, f.other_room) == (ours.room, theirs.room)


# Each is given the fact, the view, and the states after the better turn and after the other.
CHECKS = {
    facts.Win: lambda f, view, ours, theirs: (
        ours.won and not theirs.won and f.mammoths == sum(held(view, room) for room in f.rooms)
    ),
    facts.Door: lambda f, view, ours, theirs: (
        f.room in ours.closed - theirs.closed
        and (f.mammoths, f.closed, f.doors) == (held(view, f.room), ours.doors_closed, view.rules.doors)
    ),
    facts.HardDoor: lambda f, view, ours, theirs: (
        f.room in ours.closed - theirs.closed
        and f.other_room in theirs.closed - ours.closed
        and f.mammoths == held(view, f.room) > held(view, f.other_room) == f.other_mammoths
    ),
    facts.Research: lambda f, view, ours, theirs: (
        f.card.id in taken(view, ours) - taken(view, theirs) and (f.catchers, f.deck) == deck(view)
    ),
    facts.Catchers: lambda f, view, ours, theirs: (
        f.other_card.id in taken(view, theirs)
        and (not f.card or f.card.id in taken(view, ours))
        and (f.catchers, f.deck) == deck(view)
    ),
    facts.OpenRoom: lambda f, view, ours, theirs: (
        ends_in(f, ours, theirs) and is_open(ours, f.room) and not is_open(theirs, f.other_room)
    ),
    facts.CheapDoor: lambda f, view, ours, theirs: (
        ends_in(f, ours, theirs)
        and 0 < f.mammoths == held(ours, f.room) < held(theirs, f.other_room) == f.other_mammoths
    ),
    facts.NextDoor: lambda f, view, ours, theirs: (
        ends_in(f, ours, theirs) and (f.rooms, f.other_count) == (open_beside(ours), len(open_beside(theirs)))
    ),
    facts.Badge: lambda f, view, ours, theirs: f.room == ours.room and can_walk(ours) and not can_walk(theirs),
    facts.SaveBadges: lambda f, view, ours, theirs: (
        f.room in ours.badges - theirs.badges and f.is_there == (f.room in view.badges)
    ),
    facts.Thin: lambda f, view, ours, theirs: (
        is_open(ours, f.room)
        and f.after == held(ours, f.room) < held(theirs, f.room) <= f.mammoths == held(view, f.room)
    ),
    facts.Defuse: lambda f, view, ours, theirs: (
        (f.risk, f.other_risk) == (escape_risk(ours, f.room), escape_risk(theirs, f.room))
    ),
    facts.Herd: lambda f, view, ours, theirs: (f.herd, f.other_herd) == (herd(ours, f.room), herd(theirs, f.room)),
    facts.Draw: lambda f, view, ours, theirs: ours.draws_left > 0,
    facts.Race: lambda f, view, ours, theirs: (
        chance_to_win_in_a_turn(ours) > chance_to_win_in_a_turn(theirs)
        and f.chance in (None, float(chance_to_win_in_a_turn(ours)))
    ),
}


def pairs_of_turns(seeds):
    """The lessons' two turns, and then any two, since a better network may come to prefer either."""
    for lesson in strategy_course("mammoth"):
        task = StrategyTask("mammoth", lesson.exercises[0], translator_for("en"))
        yield task.session.view, task.advice.analysis.best.moves, task.advice.tempting.moves
    for view, rng in random_games(seeds):
        turns = list(turn_ends(view))
        yield from ((view, rng.choice(turns), rng.choice(turns)) for _ in range(6))
        yield view, EVALUATOR.analysis(view).best.moves, rng.choice(turns)


@pytest.mark.full
def test_every_kind_of_contrast_is_true_and_is_met():
    met = Counter()
    for view, better, worse in pairs_of_turns(range(40, 62)):
        ours, theirs = (reduce(GAME.apply, moves, view) for moves in (better, worse))
        for fact in filter(None, (facts.contrast(view, idea, better, worse) for idea in IDEAS.names)):
            met[type(fact)] += 1
            if met[type(fact)] <= (2 if isinstance(fact, facts.Race | facts.Defuse) else 40):  # those two are slow
                assert CHECKS[type(fact)](fact, view, ours, theirs), (fact, view, better, worse)
                for translator in map(translator_for, LANGUAGES):
                    steps = {about_contrast(view, fact, step, translator) for step in ("opening", "place", "reason")}
                    assert len(steps) == 3
                    assert marks.overlay(facts.TwoTurns.of(view, better, worse), fact, translator)
    assert set(met) == set(CHECKS) == set(facts.Contrast.__subclasses__()) - {facts.Preferred}


def test_the_fault_of_a_poor_research_is_the_card_that_it_takes():
    position = {"game": "mammoth", "room": 2, "mammoths": [2, 2, 1, 0, 3, 1], "hand": ["research", "badge", "badge"]}
    game = tutor.load(position | {"draw": ["dart", "dart", "badge"], "lab": ["net", "net", "flush", "sprint"]})
    (reason,) = game.what_if("research flush").reasons
    assert (
        reason.text
        == "Take the Net, not the Flush: the Flush catches nothing, and only two of your six cards catch mammoths."
    )
