"""The solver's answers, as fields and as words: a finished table, the cards of a melee, or the lock race."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from solvers.chests.rules import position, rounds, set_up
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.melee import CardMix
from solvers.chests.solve.race.definitions import RaceAction, RaceOutcome, RaceResult, RaceSolution
from solvers.chests.solve.table.finishing import TableCompletion
from tutor.core.results import Answer, Explanation
from tutor.core.translation import Translator
from tutor.games.chests import wording
from tutor.games.chests.table_moves import layout_moves


class Solution(NamedTuple):
    view: State
    result: TableCompletion | CardMix | RaceSolution
    pickers: Literal["models", "listed", "entered"] = "models"  # a race's: the battle's, a file's, or the score sheet's


def answer(solution: Solution, translator: Translator) -> Answer:
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return _table_answer(view, result, translator)
    return _melee_answer(result, translator) if isinstance(result, CardMix) else _race_answer(solution, translator)


def explanation(solution: Solution, translator: Translator, *, has_plan: bool = False) -> Explanation:
    """The point of the answer, and the rest as details."""
    view, result, _ = solution
    if isinstance(result, TableCompletion):
        return Explanation(_table_answer(view, result, translator).text)
    if isinstance(result, CardMix):
        own = _in_words(result.attacker if view.decider == view.seat else result.defender, translator)
        return Explanation(translator("chests-own-mix", mix=own), _melee_answer(result, translator).text)
    return race_explanation(solution, "chests-race-planned" if has_plan else "chests-race-by-hand", translator)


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
    return translator("chests-race-worth", points=outcome.income[view.seat - 1], result=_result(view, outcome))


def _result(view: State, outcome: RaceOutcome) -> RaceResult:
    """The race knows only the score. A game that is still open after its last round is a draw."""
    return "draw" if outcome.result == "open" and view.turn >= rounds.last_round(view) else outcome.result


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
        engine="glop",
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
    return Answer(
        question="lock-race",
        engine="minimax",
        status=race.status,
        action=race.action and _action_fields(race.action),
        **{key: _outcome_fields(view, getattr(race, key)) for key in ("outcome", "pick_now", "pass_now")},
        forced=[number for number, is_forced in enumerate(race.forced, 1) if is_forced],
        line=[{"seat": seat} | _action_fields(action) for seat, action in race.line],
        stopped=race.stopped,
        text="\n".join(_race_text(solution, translator)),
    )


def _action_fields(action: RaceAction) -> dict[str, Any]:
    return {"kind": action.kind, "picks": list(action.picks)}


def _outcome_fields(view: State, outcome: RaceOutcome | None) -> dict[str, Any] | None:
    if outcome is None:
        return None
    chests = [chest._asdict() for chest in outcome.chests]
    return {"result": _result(view, outcome), "income": list(outcome.income), "chests": chests}


def action_text(action: RaceAction, translator: Translator) -> str:
    picks = [translator("chests-race-picks", count=count, chest=n) for n, count in enumerate(action.picks, 1) if count]
    return translator("chests-race-action", kind=action.kind, picks=translator.listed(picks))


def _race_text(solution: Solution, translator: Translator) -> list[str]:
    """The first line is the answer with its conditions. A search that was cut short has no other."""
    view, race, pickers = solution
    assert isinstance(race, RaceSolution)

    def worth(outcome: RaceOutcome) -> str:
        return _worth(view, outcome, translator)

    if not (race.action and race.outcome):
        return [f"{translator(f'stopped-{race.stopped}')} {translator('chests-race-unknown')}"]
    forced = [number for number, is_forced in enumerate(race.forced, 1) if is_forced]
    ends = view._replace(chests=race.outcome.chests)
    condition = translator("chests-race-if", pickers=pickers, naming=int(view.phase is Phase.NAME))
    action = action_text(race.action, translator)
    lines = [translator("chests-race-best", condition=condition, action=action, worth=worth(race.outcome))]
    if race.pick_now and race.pass_now:
        lines.append(translator("chests-race-choice", pick=worth(race.pick_now), stop=worth(race.pass_now)))
    lines.append(translator("chests-race-forced", count=len(forced), chests=translator.listed(forced)))
    lines.append(
        translator(
            "chests-race-end", chests=" ".join(wording.chest(ends, n, translator) for n in range(len(ends.chests)))
        )
    )
    return [*lines, translator("chests-race-assumes", pickers=pickers)]
