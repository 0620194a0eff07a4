"""The score keeper: three chests, the score and the lock race, with no positions."""

from collections.abc import Callable, Mapping
from typing import Any

from solvers.budget import Budget
from solvers.chests import editing, keeper
from solvers.chests.game import GAME
from solvers.chests.keeper import Tally
from solvers.chests.odds import trap_damage
from solvers.chests.race import Verdict, solve_race
from solvers.errors import TutorError
from solvers.game import Document, Opening
from solvers.names import fold, shown
from solvers.schema import given
from tutor.companion.pad import Counter, Key, Pad, over
from tutor.companion.variants import Editor, EditorPresenter
from tutor.drawing import Picture, at, label
from tutor.games.chests import answers, art, odds, wording
from tutor.games.chests.answers import Solved
from tutor.games.chests.companion import tallies
from tutor.games.chests.presenter import STYLE
from tutor.games.presenter import Event, Problem, Target
from tutor.locale import Words
from tutor.results import Answer

_WIDTH = 316


class _Keeper(Editor[Tally]):
    """Its position is the game's own, with a `race` and no models. One person keeps it for all the players."""

    def start(self, seats: int, options: Document, seed: int, /) -> Opening[Tally]:
        count = shown(given(options).get("players", editing.PLAYERS[0]))
        rules = {key: value for key, value in options.items() if key != "players"}
        return Opening(Tally(editing.bare(editing.number_in(editing.PLAYERS, count, f"players {count}"), rules)))

    def options(self, state: Tally) -> dict[str, Any]:
        return GAME.options(state.battle) | {"players": state.battle.players}

    def read(self, position: Document, /) -> Opening[Tally]:
        opening = GAME.read({**position, "race": given(position).get("race", [])})
        tally = Tally(opening.state)
        for picker in opening.question if isinstance(opening.question, tuple) else ():
            picks = tally.left(picker.seat, picker.chest) + picker.ap - picker.walks
            tally = tally.with_left(picker.seat, picker.chest, min(picks, keeper.PICKS[-1]))
        return Opening(tally, faults=opening.faults)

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

    def picture(self, view: Tally, words: Words, focus: str = "") -> Picture:
        """Each column is a panel, so that they wrap on a narrow screen."""
        return [over(top.panel(""), foot.panel(f"column:{n}")) for n, (top, foot) in enumerate(_pads(view, words))]

    def targets(self, view: Tally, words: Words, focus: str) -> Mapping[str, Target]:
        return {key: target for pads in _pads(view, words) for pad in pads for key, target in pad.targets.items()}

    def prompt(self, view: Tally, words: Words, focus: str) -> str:
        if view.battle.ending:
            return wording.ending(view.battle, words)
        return words("companion-chests-keeper-prompt", round=view.battle.turn)

    def remark(self, view: Tally, words: Words, focus: str) -> str:
        return odds.score_ahead(view.battle, words)

    def describe(self, view: Tally, words: Words) -> str:
        battle = view.battle
        lines = [words("chests-heading", round=battle.turn, seat=battle.seat)]
        lines += [wording.chest(battle, place, words) for place in range(len(battle.chests))]
        lines.append(words("companion-chests-score", score=" – ".join(map(str, battle.score))))
        return "\n".join([*lines, wording.ending(battle, words) if battle.ending else self.remark(view, words, "")])

    def narrate(self, event: Event[Tally], words: Words) -> str:
        before, after = event.before.battle, event.after.battle
        match fold(event.move).split():
            case ["pick", seat, number]:
                chest = after.chests[int(number) - 1]
                return words("companion-chests-picked", seat=seat, number=number, value=chest.value, dice=chest.first)
            case ["end"]:
                return words("chests-log-round", round=before.turn, score=" – ".join(map(str, after.score)))
        return ""

    def solve(self, problem: Problem[Tally, Tally], budget: Budget, report: Callable[[Any], None] | None) -> Solved:
        tally = problem.view
        if tally.battle.ending:
            raise TutorError("game-over")
        if not tally.race.pickers:
            raise TutorError("companion-chests-no-picks")
        return Solved(tally.battle, solve_race(tally.race, budget))

    def answer(self, solution: Solved, words: Words) -> Answer:
        """The battle's own answer, under this race's assumptions."""
        assert isinstance(solution.result, Verdict)
        answer = answers.answer(solution, words)
        found = answer.text.removesuffix(words("chests-race-assumes"))
        answer.text = words("companion-chests-race", seat=solution.view.seat, found=found)
        return answer


def _pads(view: Tally, words: Words) -> list[tuple[Pad, Pad]]:
    lower = (_score(view, words), _round(view, words), _traps(view, words))
    return [(_chest(view, number, words), lower[number - 1]) for number in editing.CHEST_NUMBERS]


def _chest(view: Tally, number: int, words: Words) -> Pad:
    pad, battle, chest = Pad(words, _WIDTH), view.battle, view.battle.chests[number - 1]
    pad.section(wording.chest(battle, number - 1, words))
    pad.add(at(_WIDTH / 2, 62, art.chest(chest), scale=2.6), 102)
    if not chest.value:
        pad.text(words("companion-chests-sprung", dice=chest.first))
    picks = {}
    for seat in battle.clockwise(1):
        move = f"pick {seat} {number}"
        picks[move] = Key(
            Target(words("companion-chests-pick", seat=seat, number=number), move, legal=bool(chest.value)), str(seat)
        )
    pad.captioned(words("companion-chests-picked-by"), picks, height=36)
    tallies.dealt(pad, battle, number)
    tallies.lock(pad, battle, number)
    pad.section(words("companion-chests-left"))
    of = f"{words('companion-chests-chest', number=number)}, {words('companion-chests-left')},"
    pad.counters(
        *(
            Counter(f"left {seat} {number}", words("player", seat=seat), view.left(seat, number - 1), keeper.PICKS, of)
            for seat in battle.clockwise(1)
        )
    )
    return pad


def _score(view: Tally, words: Words) -> Pad:
    pad = Pad(words, _WIDTH)
    tallies.score(pad, view.battle)
    return pad


def _round(view: Tally, words: Words) -> Pad:
    pad, battle = Pad(words, _WIDTH), view.battle
    pad.section(f"{words('companion-chests-round')} {battle.turn}")
    pad.keys({"end": Key(Target(words("companion-chests-end"), "end", hotkey="e", plain=True), on=True)}, 1, 40)
    pad.counters(Counter("passes", words("companion-chests-passes"), battle.passes, range(battle.players)), across=1)
    return pad


def _traps(view: Tally, words: Words) -> Pad:
    """The chance of at least so much damage. An open chest's row fades."""
    pad, amounts = Pad(words, _WIDTH), range(1, 5)
    pad.section(words("companion-chests-traps"))
    pad.add([label("tt-small tt-end", 90 + 53 * least, 12, f"≥ {least}") for least in amounts], 20)
    for number, chest in enumerate(view.battle.chests, 1):
        damage = trap_damage(chest.first)
        shares = (float(sum(share for amount, share in damage.items() if amount >= least)) for least in amounts)
        cells = [label("tt-caption tt-end", 90 + 53 * n, 12, words.percent(p, 1)) for n, p in enumerate(shares, 1)]
        name = label("tt-caption", 10, 12, words("companion-chests-chest", number=number))
        pad.add(at(0, 0, name, cells, css="" if chest.value else "ch-faded"), 20)
    return pad
