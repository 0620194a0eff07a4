from itertools import islice
from random import Random

import pytest

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.evaluate.evaluator import EVALUATOR
from solvers.chests.evaluate.medium import lookahead, playout
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.analysis import QUICK, Grade
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE
from tests.games.chests.bot_games import played_on
from tests.games.chests.playing import battle, chests, played, quick_and_full, random_steps, skirmish
from tests.games.chests.test_advice import EAST, NORTH, SOUTH, last_chest
from tests.support.coaching import hint_of


def duel() -> State:
    """Either hero may fall, and the west chest goes to the one that is left."""
    return last_chest(3, 2, {"1a": (4, 10.1, 8, 2), "2a": (5.2, 10.4, 9, 4)})


def judged(view: State, *moves: str):
    return EVALUATOR.judge(view, [GAME.normalize_move(view, move) for move in moves])


def test_passing_up_a_forced_win_is_a_mistake() -> None:
    state = last_chest(2, 2, {"1a": SOUTH, "2a": NORTH, "3a": EAST}, score=[3, 3, 0])
    passing, picking = (judged(state, move) for move in ("pass", "1a pick 1"))
    assert (passing.grade, passing.best.moves[0]) == (Grade.BLUNDER, "1a pick 1")
    assert (picking.loss, picking.turn.outlook.is_proved_win) == (0, True)


def test_another_way_to_a_forced_win_is_no_mistake() -> None:
    state = played(last_chest(2, 2, {"1a": SOUTH, "2a": NORTH}, score=[3, 3, 0]), "1a pick 1")
    assert not judged(state, "1a walk 3.37 10.21").is_mistake
    assert not judged(state, "1a walk 4 6.5").is_mistake  # it can still walk back and pick
    assert judged(state, "done").is_mistake


def test_handing_a_rival_the_opening_pick_is_a_mistake() -> None:
    state = last_chest(2, 1, {"1a": (*SOUTH, 0, 1), "2a": (*NORTH, 0, 1)})
    assert judged(state, "1a pick 1").is_mistake
    assert not judged(state, "pass").is_mistake


def test_an_illegal_move_is_refused() -> None:
    with pytest.raises(IllegalMove):
        judged(battle(), "1a pick 1")


def test_the_referees_corrections_are_never_mistakes() -> None:
    assert judged(duel(), "1a wounds 10").loss == 0


def test_scenery_in_ones_own_way_loses_to_scenery_in_a_rivals() -> None:
    state = played(GAME.start(3, {}, 0).state, "first 1")
    assert judged(state, "scenery 6 4.35").loss > judged(state, "scenery 6 19.65").loss


def test_standing_idle_under_a_deadly_blow_loses_chances() -> None:
    state = last_chest(3, 2, {"1a": (4, 7, 9, 2), "2a": (5.2, 10.4, 8, 4)})
    view = GAME.view(played(state, "1a charge 2a", "card quick"), 2)
    assert judged(view, "card inactive").is_mistake


def test_a_defender_keeps_the_ap_that_opens_a_chest() -> None:
    state = last_chest(1, 1, {"1a": (4, 7, 0, 1), "2a": (*SOUTH, 0, 1)})
    view = GAME.view(played(state, "1a charge 2a", "card quick"), 2)
    assert {BOTS["strong"](view, [], Random(seed)) for seed in range(5)} == {"card inactive"}


def test_nothing_depends_on_the_attackers_secret_card() -> None:
    attack = played(duel(), "1a attack 2a")
    states = [played(attack, f"card {card}") for card in ("quick", "brutal", "parry")]
    assert len({(EVALUATOR.verdict(state, 2), EVALUATOR.verdict(state, 3)) for state in states}) == 1
    assert len({EVALUATOR.search(state, QUICK) for state in [*states, GAME.view(states[0], 2)]}) == 1


def test_only_a_proof_or_the_end_is_certain() -> None:
    won = battle(chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 2)), score=[6, 0, 0])
    *_, end = played_on(won, [BOTS["strong"]] * 3, 0)
    for state in (won, end):
        assert [EVALUATOR.verdict(state, seat).win for seat in (1, 2)] == [1, 0]
        assert all(EVALUATOR.verdict(state, seat).proved for seat in (1, 2))
    start = EVALUATOR.verdict(battle(), 1)
    assert 0 < start.win < 1 and start.error > 0 and not start.proved


@pytest.mark.parametrize("players", [3, 4])
def test_the_seats_chances_and_that_of_a_draw_add_up(players: int) -> None:
    state = GAME.start(players, {}, 0).state
    verdicts = [EVALUATOR.verdict(state, seat) for seat in state.clockwise(1)]
    assert sum(each.win for each in verdicts) + verdicts[0].draw == pytest.approx(1, abs=1e-3)
    assert 0.1 < verdicts[0].draw < 0.9


def test_a_lead_counts_for_its_seat_and_wounds_against() -> None:
    hurt = battle({"1a": (4, 1, 9), "1b": (6, 1, 8)})
    chances = [EVALUATOR.verdict(state, 1).win for state in (hurt, battle(), battle(score=[3, 0, 0]))]
    assert chances == sorted(set(chances))


def test_a_settled_draw_is_proved_for_every_seat_and_every_turn() -> None:
    tied = battle(chests=chests((0, 5, 1), (0, 6, 2), (0, 7, 3)), score=[6, 5, 0])
    verdicts = [EVALUATOR.verdict(tied, seat) for seat in (1, 2, 3)]
    assert {(each.win, each.draw, each.proved) for each in verdicts} == {(0, 1, True)}
    assert judged(tied, "1a walk 4 4").loss == 0


def test_a_deep_search_agrees_on_a_clear_position() -> None:
    state = last_chest(2, 1, {"1a": (*SOUTH, 0, 1), "2a": (*NORTH, 0, 1)})
    assert EVALUATOR.analysis(state, 4).best.moves == ("pass",)


def test_cached_playouts_change_no_move_of_the_medium_bot(monkeypatch: pytest.MonkeyPatch) -> None:
    states = [after for _, after in islice(random_steps(battle(), Random(0)), 30) if after.phase is Phase.ACT]
    cached = [list(lookahead.ranked_actions(state)) for state in states]
    monkeypatch.setattr(playout, "_play_on", playout._play_on.__wrapped__)
    assert [list(lookahead.ranked_actions(state)) for state in states] == cached


def dice_endings(state: State) -> dict[State, float]:
    """Where a run of dice can end, roll by roll. Long strings of ties are left out."""
    ends: dict[State, float] = {}
    unfinished = {state: 1.0}
    while sum(unfinished.values()) > 1e-4:
        rolling, unfinished = unfinished, {}
        for each, weight in rolling.items():
            outcomes = GAME.outcomes(each)
            whole = sum(ways for _, ways in outcomes)
            for move, ways in outcomes:
                after = GAME.apply(each, move)
                after = after._replace(bout=after.bout and after.bout._replace(last=None))
                pile = unfinished if GAME.actor(after) == CHANCE else ends
                pile[after] = pile.get(after, 0) + weight * ways / whole
    return ends


@pytest.mark.parametrize("phase", [Phase.VALUES, Phase.INITIATIVE, Phase.BOUT, Phase.TRAP])
def test_luck_averages_zero_over_the_referees_own_dice(phase: Phase) -> None:
    race = last_chest(2, 0, {"1a": SOUTH, "2a": NORTH})
    before = {
        Phase.VALUES: battle({"1a": SOUTH, "2a": (12, 14)} | {f"3{n}": None for n in "abc"})._replace(
            phase=Phase.VALUES, chests=()
        ),
        Phase.INITIATIVE: played(race, "pass", "pass", "pass"),
        Phase.BOUT: played(duel(), "1a attack 2a", "card normal", "card normal"),
        Phase.TRAP: played(battle({"1b": (*SOUTH, 7)}, chests=chests((1, 5, 0), (6, 6, 0), (7, 7, 0))), "1b pick 1"),
    }[phase]
    assert before.phase is phase
    lucks = [(EVALUATOR.luck(before, after, 1), share) for after, share in dice_endings(before).items()]
    assert sum(luck * share for luck, share in lucks) == pytest.approx(0, abs=1e-4)
    assert min(lucks)[0] < 0 < max(lucks)[0]


@pytest.mark.parametrize("games", quick_and_full([4], [12]))
def test_any_legal_move_is_compared_and_the_hints_own_is_sound(games: int) -> None:
    mistakes = 0
    for seed in range(games):
        state = skirmish(Random(seed))
        for move, after in random_steps(state, Random(seed)):
            if seat := GAME.actor(state):
                view = GAME.view(state, seat)
                comparison, advice = judged(view, move), hint_of("chests", view)
                outlook = comparison.turn.outlook
                assert min(outlook.win, outlook.draw) >= 0 and outlook.win + outlook.draw < 1.001
                own = EVALUATOR.judge(view, advice.plan)
                assert (own.loss, own.turn.outlook.win, own.best) == (0, advice.chance, comparison.best)
                played(state, *advice.plan)
                mistakes += comparison.is_mistake
            state = after
    assert mistakes
