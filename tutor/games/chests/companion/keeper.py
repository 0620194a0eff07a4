"""The score keeper: three chests, the score and the lock race, with no positions."""

from collections.abc import Callable, Mapping
from typing import Any

from solvers.chests import editing, keeper
from solvers.chests.game import GAME
from solvers.chests.keeper import Tally
from solvers.chests.odds import trap_damage
from solvers.chests.race import Verdict, solve_race
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.core.names import fold, short_text
from solvers.core.schema import without_nulls
from tutor.core.drawing import Picture, at, label
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton, one_above_other
from tutor.core.presenter import Event, SolveRequest, Target
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.chests import answers, art, odds, wording
from tutor.games.chests.answers import Solved
from tutor.games.chests.companion import tallies
from tutor.games.chests.presenter import STYLE
from tutor.learn.real_table.variants import Editor, EditorPresenter

_WIDTH = 316


class _Keeper(Editor[Tally]):
    """Its position is the game's own, with a `race` and no models. One person keeps it for all the players."""

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[Tally]:
        count = short_text(without_nulls(options).get("players", editing.PLAYERS[0]))
        rules = {key: value for key, value in options.items() if key != "players"}
        return StartingPoint(Tally(editing.bare(editing.number_in(editing.PLAYERS, count, f"players {count}"), rules)))

    def options(self, state: Tally) -> dict[str, Any]:
        return GAME.options(state.battle) | {"players": state.battle.players}

    def read(self, position: Document, /) -> StartingPoint[Tally]:
        opening = GAME.read({**position, "race": without_nulls(position).get("race", [])})
        tally = Tally(opening.state)
        for picker in opening.question if isinstance(opening.question, tuple) else ():
            picks = tally.left(picker.seat, picker.chest) + picker.ap - picker.walks
            tally = tally.with_left(picker.seat, picker.chest, min(picks, keeper.PICKS[-1]))
        return StartingPoint(tally, faults=opening.faults)

    def write(self, view: Tally) -> dict[str, Any]:
        race = [{"seat": picker.seat, "chest": picker.chest + 1, "ap": picker.ap} for picker in view.pickers]
        return GAME.write(view.battle) | {"race": race}

    def apply(self, state: Tally, move: str) -> Tally:
        return keeper.apply(state, move)

    def actor(self, state: Tally) -> int | None:
        return None if state.battle.ending else 1

    def winner(self, state: Tally) -> int | None:
        return state.battle.winner


class KeeperPresenter(EditorPresenter[Tally]):
    game = _Keeper(GAME, "keeper")
    style = STYLE
    solves = True

    def picture(self, view: Tally, translator: Translator, focus: str = "") -> Picture:
        """Each column is a panel, so that they wrap on a narrow screen."""
        return [
            one_above_other(top.panel(""), foot.panel(f"column:{n}"))
            for n, (top, foot) in enumerate(_pads(view, translator))
        ]

    def targets(self, view: Tally, translator: Translator, focus: str) -> Mapping[str, Target]:
        return {key: target for pads in _pads(view, translator) for pad in pads for key, target in pad.targets.items()}

    def prompt(self, view: Tally, translator: Translator, focus: str) -> str:
        if view.battle.ending:
            return wording.ending(view.battle, translator)
        return translator("companion-chests-keeper-prompt", round=view.battle.turn)

    def remark(self, view: Tally, translator: Translator, focus: str) -> str:
        return odds.score_ahead(view.battle, translator)

    def describe(self, view: Tally, translator: Translator) -> str:
        battle = view.battle
        lines = [translator("chests-heading", round=battle.turn, seat=battle.seat)]
        lines += [wording.chest(battle, place, translator) for place in range(len(battle.chests))]
        lines.append(translator("companion-chests-score", score=" – ".join(map(str, battle.score))))
        return "\n".join(
            [*lines, wording.ending(battle, translator) if battle.ending else self.remark(view, translator, "")]
        )

    def narrate(self, event: Event[Tally], translator: Translator) -> str:
        before, after = event.before.battle, event.after.battle
        match fold(event.move).split():
            case ["pick", seat, number]:
                chest = after.chests[int(number) - 1]
                return translator(
                    "companion-chests-picked", seat=seat, number=number, value=chest.value, dice=chest.first
                )
            case ["end"]:
                return translator("chests-log-round", round=before.turn, score=" – ".join(map(str, after.score)))
        return ""

    def solve(
        self, problem: SolveRequest[Tally, Tally], budget: Budget, report: Callable[[Any], None] | None
    ) -> Solved:
        tally = problem.view
        if tally.battle.ending:
            raise TutorError("game-over")
        if not tally.race.pickers:
            raise TutorError("companion-chests-no-picks")
        return Solved(tally.battle, solve_race(tally.race, budget))

    def answer(self, solution: Solved, translator: Translator) -> Answer:
        """The battle's own answer, under this race's assumptions."""
        assert isinstance(solution.result, Verdict)
        answer = answers.answer(solution, translator)
        found = answer.text.removesuffix(translator("chests-race-assumes"))
        answer.text = translator("companion-chests-race", seat=solution.view.seat, found=found)
        return answer


def _pads(view: Tally, translator: Translator) -> list[tuple[PanelBuilder, PanelBuilder]]:
    lower = (_score(view, translator), _round(view, translator), _traps(view, translator))
    return [(_chest(view, number, translator), lower[number - 1]) for number in editing.CHEST_NUMBERS]


def _chest(view: Tally, number: int, translator: Translator) -> PanelBuilder:
    pad, battle, chest = PanelBuilder(translator, _WIDTH), view.battle, view.battle.chests[number - 1]
    pad.section(wording.chest(battle, number - 1, translator))
    pad.add(at(_WIDTH / 2, 62, art.chest(chest), scale=2.6), 102)
    if not chest.value:
        pad.text(translator("companion-chests-sprung", dice=chest.first))
    picks = {}
    for seat in battle.clockwise(1):
        move = f"pick {seat} {number}"
        picks[move] = PanelButton(
            Target(translator("companion-chests-pick", seat=seat, number=number), move, legal=bool(chest.value)),
            str(seat),
        )
    pad.captioned(translator("companion-chests-picked-by"), picks, height=36)
    tallies.dealt(pad, battle, number)
    tallies.lock(pad, battle, number)
    pad.section(translator("companion-chests-left"))
    of = f"{translator('companion-chests-chest', number=number)}, {translator('companion-chests-left')},"
    pad.counters(
        *(
            NumberField(
                f"left {seat} {number}", translator("player", seat=seat), view.left(seat, number - 1), keeper.PICKS, of
            )
            for seat in battle.clockwise(1)
        )
    )
    return pad


def _score(view: Tally, translator: Translator) -> PanelBuilder:
    pad = PanelBuilder(translator, _WIDTH)
    tallies.score(pad, view.battle)
    return pad


def _round(view: Tally, translator: Translator) -> PanelBuilder:
    pad, battle = PanelBuilder(translator, _WIDTH), view.battle
    pad.section(f"{translator('companion-chests-round')} {battle.turn}")
    pad.keys(
        {"end": PanelButton(Target(translator("companion-chests-end"), "end", hotkey="e", plain=True), on=True)}, 1, 40
    )
    pad.counters(
        NumberField("passes", translator("companion-chests-passes"), battle.passes, range(battle.players)), across=1
    )
    return pad


def _traps(view: Tally, translator: Translator) -> PanelBuilder:
    """The chance of at least so much damage. An open chest's row fades."""
    pad, amounts = PanelBuilder(translator, _WIDTH), range(1, 5)
    pad.section(translator("companion-chests-traps"))
    pad.add([label("tt-small tt-end", 90 + 53 * least, 12, f"≥ {least}") for least in amounts], 20)
    for number, chest in enumerate(view.battle.chests, 1):
        damage = trap_damage(chest.first)
        shares = (float(sum(share for amount, share in damage.items() if amount >= least)) for least in amounts)
        cells = [label("tt-caption tt-end", 90 + 53 * n, 12, translator.percent(p, 1)) for n, p in enumerate(shares, 1)]
        name = label("tt-caption", 10, 12, translator("companion-chests-chest", number=number))
        pad.add(at(0, 0, name, cells, css="" if chest.value else "ch-faded"), 20)
    return pad
