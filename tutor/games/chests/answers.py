"""The three questions that `solve` answers: finishing the table, the cards of a melee, and the lock race."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solvers.chests import lockrace, notation, position, setting
from solvers.chests.combat import Card
from solvers.chests.melee import Mix, best_mix
from solvers.chests.notation import Move
from solvers.chests.pieces import Scenery, Table, Token
from solvers.chests.race import Action, Outcome, Picker, Verdict, solve_race
from solvers.chests.state import SET_UP, Phase, State
from solvers.chests.table import Finish, finish
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.chests import wording


class Solved(NamedTuple):
    view: State
    result: Finish | Mix | Verdict


def solve(view: State, pickers: tuple[Picker, ...] | None, budget: Budget) -> Solved:
    if view.ending:
        raise TutorError("game-over")
    if view.phase in (*SET_UP, Phase.DEPLOY):
        return Solved(view, finish(view.table, budget))
    if view.fight:
        attacker, defender = (view.models[index] for index in view.fight[:2])
        return Solved(view, best_mix(attacker.fighter, defender.fighter, view.fight.charge, defender.ap))
    return Solved(view, solve_race(lockrace.race_of(view, pickers), budget))


def answer(solved: Solved, translator: Translator) -> Answer:
    view, result = solved
    if isinstance(result, Finish):
        return _table(view, result, translator)
    return _melee(result, translator) if isinstance(result, Mix) else _race(view, result, translator)


def laying(view: State, table: Table | None) -> tuple[str, ...]:
    """The move that lays what a finished table adds."""
    added: tuple[Scenery | Token, ...] = ()
    if table:
        added = (*table.scenery[len(view.table.scenery) :], *table.tokens[len(view.table.tokens) :])
    return (notation.written(view, Move("table", layout=added)),) if added else ()


def _table(view: State, result: Finish, translator: Translator) -> Answer:
    lines = [translator(f"stopped-{result.stopped}")] if result.stopped else []
    lines.append(translator(f"chests-table-{result.status}"))
    lines += [
        translator("fault-" + breach.rule.replace(".", "-"), **setting.facts_of(breach)) for breach in result.breaches
    ]
    if result.in_the_way:
        things = [translator(f"chests-named-{kind}", number=index + 1) for kind, index in result.in_the_way]
        lines.append(translator("chests-in-the-way", things=", ".join(things)))
    return Answer(
        question="finish-the-table",
        engine=result.engine,
        status=result.status,
        position=position.write_table(view._replace(table=result.table)) if result.table else None,
        plan=list(laying(view, result.table)),
        in_the_way=[{"kind": kind, "number": index + 1} for kind, index in result.in_the_way],
        stopped=result.stopped,
        text=" ".join(lines),
    )


def _melee(mix: Mix, translator: Translator) -> Answer:
    def said(shares: Mapping[Card, float]) -> str:
        return ", ".join(
            f"{translator(f'chests-{card}')} {translator.percent(p)}" for card, p in shares.items() if p > 1e-9
        )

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
            "chests-mix", attacker=said(mix.attacker), defender=said(mix.defender), value=translator.number(mix.value)
        ),
    )


def _race(view: State, verdict: Verdict, translator: Translator) -> Answer:
    return Answer(
        question="lock-race",
        engine="minimax",
        status=verdict.status,
        action=verdict.action and _action(verdict.action),
        **{key: _outcome(getattr(verdict, key)) for key in ("outcome", "pick_now", "pass_now")},
        forced=[number for number, held in enumerate(verdict.forced, 1) if held],
        line=[{"seat": seat} | _action(action) for seat, action in verdict.line],
        stopped=verdict.stopped,
        text="\n".join([*_race_said(view, verdict, translator), translator("chests-race-assumes")]),
    )


def _action(action: Action) -> dict[str, Any]:
    return {"kind": action.kind, "picks": list(action.picks)}


def _outcome(outcome: Outcome | None) -> dict[str, Any] | None:
    if outcome is None:
        return None
    return {"result": outcome.result, "income": list(outcome.income), "chests": [c._asdict() for c in outcome.chests]}


def action_said(action: Action, translator: Translator) -> str:
    picks = [translator("chests-race-picks", count=count, chest=n) for n, count in enumerate(action.picks, 1) if count]
    return translator("chests-race-action", kind=action.kind, picks=translator.listed(picks))


def _race_said(view: State, verdict: Verdict, translator: Translator) -> list[str]:
    def worth(outcome: Outcome) -> str:
        return translator("chests-race-worth", points=outcome.income[view.seat - 1], result=outcome.result)

    if not (verdict.action and verdict.outcome):
        return [f"{translator(f'stopped-{verdict.stopped}')} {translator('chests-race-unknown')}"]
    forced = [number for number, held in enumerate(verdict.forced, 1) if held]
    ends = view._replace(chests=verdict.outcome.chests)
    lines = [
        translator("chests-race-best", action=action_said(verdict.action, translator), worth=worth(verdict.outcome))
    ]
    if verdict.pick_now and verdict.pass_now:
        lines.append(translator("chests-race-choice", pick=worth(verdict.pick_now), stop=worth(verdict.pass_now)))
    lines.append(translator("chests-race-forced", count=len(forced), chests=translator.listed(forced)))
    lines.append(
        translator(
            "chests-race-end", chests=" ".join(wording.chest(ends, n, translator) for n in range(len(ends.chests)))
        )
    )
    return lines
