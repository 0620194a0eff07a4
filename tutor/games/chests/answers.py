"""The solver's answers, as fields and as words: a finished table, the cards of a melee, or the lock race."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from solvers.chests.rules import notation, position, set_up
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.melee import CardMix
from solvers.chests.solve.race.conditions import Unless
from solvers.chests.solve.race.definitions import RaceAction, RaceOutcome, RaceSolution
from solvers.chests.solve.table.finishing import TableCompletion
from solvers.core import cpsat
from tutor.core.results import Answer, Explanation
from tutor.core.translation import Translator
from tutor.games.chests import race_wording, wording
from tutor.games.chests.race_wording import BattleSolution, action_text, result_of
from tutor.games.chests.table_moves import layout_moves


class Solution(NamedTuple):
    view: State
    result: TableCompletion | CardMix | RaceSolution | BattleSolution
    pickers: Literal["listed", "entered"] = "listed"  # of a race with no table: a file's, or the score sheet's


def answer(solution: Solution, translator: Translator) -> Answer:
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return _table_answer(view, result, translator)
    if isinstance(result, BattleSolution):
        return _battle_answer(view, result, translator)
    return _melee_answer(result, translator) if isinstance(result, CardMix) else _race_answer(solution, translator)


def explanation(solution: Solution, translator: Translator) -> Explanation:
    """The point of the answer, and the rest as details."""
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return Explanation(_table_answer(view, result, translator).text)
    if isinstance(result, CardMix):
        own = _in_words(result.attacker if view.decider == view.seat else result.defender, translator)
        return Explanation(translator("chests-own-mix", mix=own), _melee_answer(result, translator).text)
    if isinstance(result, BattleSolution) and result.guarantee.race.outcome:
        details = _race_details(view, result.guarantee.race, translator) + _battle_method(result, translator)
        return Explanation(race_wording.point(view, result, translator), "\n".join(details))
    if isinstance(result, BattleSolution):
        return Explanation(_unsolved(result.guarantee.race, translator))
    return race_explanation(solution, "chests-race-by-hand", translator)


def race_explanation(solution: Solution, closing: str, translator: Translator) -> Explanation:
    """`closing` is the message that follows the best turn."""
    point, *details = _race_text(solution, translator)
    if not details:
        return Explanation(point)
    return Explanation(f"{point} {translator(closing, seat=solution.view.seat)}", "\n".join(details))


def _in_words(shares: Mapping[CombatCard, float], translator: Translator) -> str:
    return ", ".join(
        f"{translator(f'chests-{card}')} {translator.percent(p)}" for card, p in shares.items() if p > 1e-9
    )


def _worth(view: State, outcome: RaceOutcome, translator: Translator) -> str:
    return translator("chests-race-worth", points=outcome.income[view.seat - 1], result=result_of(view, outcome))


def _table_answer(view: State, result: TableCompletion, translator: Translator) -> Answer:
    lines = [translator(f"stopped-{result.stopped}")] if result.stopped else []
    lines.append(translator(f"chests-table-{result.status}"))
    lines += [translator("fault-" + fault.rule.replace(".", "-"), **set_up.facts_of(fault)) for fault in result.faults]
    if result.in_the_way:
        things = [translator(f"chests-named-{kind}", number=index + 1) for kind, index in result.in_the_way]
        lines.append(translator("chests-in-the-way", things=", ".join(things)))
    return Answer(
        question="finish-the-table",
        engine=result.engine,
        status=result.status,
        position=position.write_table(view._replace(table=result.table)) if result.table else None,
        plan=list(layout_moves(view, result.table)),
        in_the_way=[{"kind": kind, "number": index + 1} for kind, index in result.in_the_way],
        stopped=result.stopped,
        text=" ".join(lines),
    )


def _melee_answer(mix: CardMix, translator: Translator) -> Answer:
    payoffs: dict[str, dict[str, float]] = {str(card): {} for card in mix.attacker}
    for (attack, defence), payoff in mix.payoffs.items():
        payoffs[attack][str(defence)] = float(payoff)
    return Answer(
        question="melee",
        engine="simplex" if cpsat.is_missing() else "glop",
        status="optimal",
        attacker={str(card): share for card, share in mix.attacker.items()},
        defender={str(card): share for card, share in mix.defender.items()},
        value=mix.value,
        payoffs=payoffs,
        text=translator(
            "chests-mix",
            attacker=_in_words(mix.attacker, translator),
            defender=_in_words(mix.defender, translator),
            value=translator.number(mix.value),
        ),
    )


def _race_answer(solution: Solution, translator: Translator) -> Answer:
    view, race, _ = solution
    assert isinstance(race, RaceSolution)
    text = "\n".join(_race_text(solution, translator))
    return Answer(**_race_fields(view, race), result=None, proved=False, unless=[], plan=[], text=text)


def _battle_answer(view: State, solution: BattleSolution, translator: Translator) -> Answer:
    race, steps = solution.guarantee.race, list(solution.steps(view))
    lines = [_unsolved(race, translator)] if race.stopped else [race_wording.point(view, solution, translator)]
    lines += [f"{wording.exact_instruction(before, move, translator)}." for before, move in steps]
    if race.outcome:
        lines += _race_details(view, race, translator) + _battle_method(solution, translator)
    return Answer(
        **_race_fields(view, race),
        result=solution.end and solution.end.result,
        proved=bool(solution.end and solution.end.proved),
        unless=list(map(str, solution.unless)),
        plan=[notation.format_move(before, move) for before, move in steps],
        text="\n".join(lines),
    )


def _race_fields(view: State, race: RaceSolution) -> dict[str, Any]:
    return {
        "question": "lock-race",
        "engine": "minimax",
        "status": race.status,
        "action": race.action and _action_fields(race.action),
        **{key: _outcome_fields(view, getattr(race, key)) for key in ("outcome", "pick_now", "pass_now")},
        "forced": _forced_chests(race),
        "line": [{"seat": seat} | _action_fields(action) for seat, action in race.line],
        "stopped": race.stopped,
    }


def _forced_chests(race: RaceSolution) -> list[int]:
    return [number for number, is_forced in enumerate(race.forced, 1) if is_forced]


def _action_fields(action: RaceAction) -> dict[str, Any]:
    return {"kind": action.kind, "picks": list(action.picks)}


def _outcome_fields(view: State, outcome: RaceOutcome | None) -> dict[str, Any] | None:
    if outcome is None:
        return None
    chests = [chest._asdict() for chest in outcome.chests]
    return {"result": result_of(view, outcome), "income": list(outcome.income), "chests": chests}


def _unsolved(race: RaceSolution, translator: Translator) -> str:
    return f"{translator(f'stopped-{race.stopped}')} {translator('chests-race-unknown')}"


def _race_text(solution: Solution, translator: Translator) -> list[str]:
    """The first line is the answer with its conditions. A search that was cut short has no other."""
    view, race, pickers = solution
    assert isinstance(race, RaceSolution)
    if not (race.action and race.outcome):
        return [_unsolved(race, translator)]
    condition = translator("chests-race-if", pickers=pickers, naming=int(view.phase is Phase.NAME))
    action, worth = action_text(race.action, translator), _worth(view, race.outcome, translator)
    return [
        translator("chests-race-best", condition=condition, action=action, worth=worth),
        *_race_details(view, race, translator),
        translator("chests-race-assumes", pickers=pickers),
    ]


def _race_details(view: State, race: RaceSolution, translator: Translator) -> list[str]:
    assert race.outcome
    lines, forced, ends = [], _forced_chests(race), view._replace(chests=race.outcome.chests)
    if race.pick_now and race.pass_now:
        pick, stop = (_worth(view, outcome, translator) for outcome in (race.pick_now, race.pass_now))
        lines.append(translator("chests-race-choice", pick=pick, stop=stop))
    lines.append(translator("chests-race-forced", count=len(forced), chests=translator.listed(forced)))
    chests = " ".join(wording.chest(ends, number, translator) for number in range(len(ends.chests)))
    return [*lines, translator("chests-race-end", chests=chests)]


def _battle_method(solution: BattleSolution, translator: Translator) -> list[str]:
    return [translator("chests-race-method", peaceful=int(Unless.ATTACK in solution.guarantee.unless))]
