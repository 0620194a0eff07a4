"""The mammoth lab's coach."""

import math
from collections.abc import Sequence

from solvers.core.analysis import QUICK, USUAL, Analysis, Comparison, Grade, Turn
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate import prospect_facts as prospects
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas import contrasts, misses
from solvers.mammoth.evaluate.ideas.contrasts import Contrast, TwoTurns
from solvers.mammoth.evaluate.ideas.features import doors_closed, open_doors
from solvers.mammoth.evaluate.ideas.scoring import IDEAS
from solvers.mammoth.evaluate.ideas.turn_ends import end_of, turn_ends
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.state import Phase, State
from tutor.core.advice import Slide
from tutor.core.coach import Coach, Point
from tutor.core.drawing import element
from tutor.core.renderer import with_overlay
from tutor.core.results import Explanation, Reason
from tutor.core.translation import Translator
from tutor.games.mammoth import board, wording
from tutor.games.mammoth.coach import marks
from tutor.games.mammoth.coach.sentences import about_contrast, about_prospect, instruction
from tutor.games.mammoth.renderer import picture_of

_ABOUT_DOORS = {"win", "door", "hard-door"}


class MammothCoach(Coach[State]):
    ideas = IDEAS

    def analysis(self, view: State, budget: Budget, /) -> Analysis:
        """A hint that has a time limit is only a first one, which an owner's cards could otherwise make late."""
        if view.over:
            raise IllegalMove(referee.ending_rule(view), "game-over")
        if view.phase is not Phase.ACT:
            raise IllegalMove("mammoth.turn-order", "chance-first")
        if view.by_hand:
            raise referee.unfinished_card(view)
        is_hurried = math.isfinite(budget.remaining) and not view.rules.has_simple_cards
        return EVALUATOR.analysis(view, QUICK if is_hurried else USUAL)

    def point(self, view: State, idea: str | None, best: Turn, tempting: Turn, translator: Translator, /) -> Point:
        turns = TwoTurns.of(view, best.moves, tempting.moves)
        fact, told = _fact(turns, idea), IDEAS.telling(view, best, tempting)
        opening, place, reason = (
            about_contrast(view, fact, step, translator) for step in ("opening", "place", "reason")
        )
        doors = doors_closed(view, turns.end)
        if doors and idea not in told[1:] and fact.name not in _ABOUT_DOORS:  # a door is never passed over
            first = translator("mammoth-reason-also-door", rooms=translator.listed(doors), count=len(doors))
            reason = f"{first} {reason}"
        if turns.end.draws_left and idea not in told[1:]:
            reason = f"{reason} {translator('mammoth-hint-ask-again')}"
        is_specific = fact.name in IDEAS.names
        keys, overlay = marks.place_keys(view, fact), marks.overlay(turns, fact, translator)
        name = fact.name if is_specific else _most_served(view, best)
        return Point(name, opening, place, reason, keys, overlay, is_specific=is_specific)

    def plain_choice(self, view: State, analysis: Analysis, translator: Translator, /) -> Reason | None:
        best, move = analysis.best, instruction(view, analysis.best.moves[0], translator)
        end, tempting = end_of(view, best.moves), IDEAS.tempting(view, analysis)
        if isinstance(prospects.chance_fact(view, analysis), prospects.NoWinInLastTurn | prospects.NoWinInTime):
            return Reason("race", translator("mammoth-plain-lost"))
        if end.won and (not tempting or _has_one_other_way(view)):
            return Reason("win", translator("mammoth-plain-win", move=move))
        if not tempting and best.moves == ("end",):
            is_open = view.room in open_doors(view)
            text = translator("mammoth-plain-end", room=view.room, is_open=int(is_open), stuck=int(_is_stuck(view)))
            return Reason("open-room" if is_open else "badge", text)
        if not tempting or analysis.compared(tempting).grade is Grade.BEST:
            return Reason(_most_served(view, best), translator("mammoth-plain-equal", move=move))
        if _has_one_other_way(view):
            point = self.point(view, next(iter(IDEAS.telling(view, best, tempting)), None), best, tempting, translator)
            return Reason(point.idea, point.reason)
        return None

    def prospects(self, view: State, analysis: Analysis, translator: Translator, /) -> Explanation:
        fact, said, details = prospects.chance_fact(view, analysis), list[str](), list[str]()
        is_detail = isinstance(fact, prospects.EstimatedChance | prospects.CertainWin)
        (details if is_detail else said).append(about_prospect(view, fact, translator))
        if soon := prospects.next_turn_fact(view, analysis):
            details.append(about_prospect(view, soon, translator))
        by_hand = [
            wording.card_name(card, translator) for card in view.rules.cards if card.is_by_hand and card.id in view.hand
        ]
        if by_hand and not isinstance(fact, prospects.CertainWin):
            said.append(translator("mammoth-hint-by-hand", cards=translator.listed(by_hand)))
        if not analysis.verdict.proved and any(each.loss <= each.error for each in analysis.candidates()[1:2]):
            details.append(translator("mammoth-hint-close"))
        return Explanation(" ".join(said), " ".join(details))

    def cost(self, view: State, idea: str, turn: Turn, best: Turn, translator: Translator, /) -> str:
        return about_contrast(view, _fact(TwoTurns.of(view, best.moves, turn.moves), idea), "reason", translator)

    def miss(self, view: State, comparison: Comparison, translator: Translator, /) -> Reason | None:
        fact = misses.exact_miss(view, comparison.turn.moves, comparison.best.moves)
        return Reason(fact.name, about_contrast(view, fact, "miss", translator)) if fact else None

    def punishment(self, view: State, comparison: Comparison, translator: Translator, /) -> Sequence[Slide]:
        found = misses.punishments(view, comparison.turn.moves, comparison.best.moves)
        return [slide for each in found for slide in _slides(each, translator)]


def _fact(turns: TwoTurns, idea: str | None) -> Contrast:
    found = contrasts.contrast(turns.view, idea or "draw", turns.moves, turns.other_moves)
    return found or contrasts.preferred(turns)


def _most_served(view: State, turn: Turn) -> str:
    scores = IDEAS.scores(view, turn)
    return max(IDEAS.names, key=scores.__getitem__)


def _has_one_other_way(view: State) -> bool:
    return len(turn_ends(view)) <= 2


def _is_stuck(view: State) -> bool:
    return len(referee.legal_moves(view)) == 1


def _slides(punishment: misses.Punishment, translator: Translator) -> list[Slide]:
    """The end of the turn with the odds, and then the dice."""
    room, kind, end = punishment.room, "escape" if punishment.is_escape else "arrival", punishment.end
    chance, example = translator.percent(punishment.chance), punishment.example
    odds = translator(
        f"mammoth-punish-{kind}",
        room=room,
        needed=punishment.needed,
        needed_words=translator("mammoth-number", n=punishment.needed),
        chance=chance,
        best=translator.percent(punishment.best_chance),
    )
    result = translator(
        f"mammoth-punished-{kind}", room=room, mammoths=example.mammoths[room - 1], lost=int(example.lost)
    )
    mark = element("g", "mm-advice", marks.room_mark(room, is_good=False), marks.tag(room, chance))
    rolled = board.board_panel(example, translator, room if punishment.is_escape else 0)
    return [
        Slide(with_overlay(picture_of(end, translator), mark), odds),
        Slide((rolled, *picture_of(example, translator)[1:]), result),
    ]
