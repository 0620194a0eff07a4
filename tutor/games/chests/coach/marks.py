"""A fact on the table, and a rival's reply as a slide."""

from markupsafe import Markup

from solvers.chests.evaluate.ideas.contrast import Difference
from solvers.chests.evaluate.ideas.facts import NOTHING, Fact
from solvers.chests.evaluate.ideas.replies import Reply
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.rules.pieces import CHESTS, Point
from solvers.chests.rules.state import State
from tutor.core.advice import Slide
from tutor.core.drawing import Box, Child, element
from tutor.core.translation import Translator
from tutor.games.chests import overlays, wording
from tutor.games.chests.coach.sentences import words_for
from tutor.games.chests.coordinates import box_around
from tutor.games.chests.renderer import bare_picture

_ROOM = 4.5  # inches
_ABOVE, _BELOW = 58, -54  # of a tag from its place, clear of a chest's flag and of a model's name


def place_keys(view: State, fact: Fact) -> list[str]:
    """What the second step of a hint speaks of. A fact about the score is about every chest."""
    models = [f"model:{view.models[index].name}" for index in (fact.model, fact.other) if index is not None]
    chests = [] if fact.chest is None else [fact.chest]
    return models + [f"chest:{chest + 1}" for chest in (chests if chests or models else range(len(CHESTS)))]


def overlay(found: Difference, better: Result, worse: Result, translator: Translator) -> Markup:
    """The better turn's moves, with what it brings in green, and what the other would bring in red."""
    tags = (
        _tag(found.better, better, "ch-better", _ABOVE, translator),
        _tag(found.worse, worse, "ch-short", _BELOW, translator),
    )
    return element("g", "ch-marks", _moves(better), tags, key="reason")


def area(fact: Fact, better: Result) -> Box | None:
    """The fact's place and the better turn's moves, with some room round them."""
    steps = zip(better.states, better.moves, strict=False)
    places = [place for state, move in steps for place in overlays.places_of(state, move)]
    places += filter(None, [_place(fact, better.after)])
    return box_around(places, _ROOM) if places and better.view.chests else None


def reply_slide(played: Result, reply: Reply, translator: Translator) -> Slide:
    """The table after a turn, with the rival's moves drawn on it."""
    result, after = reply.result, played.end
    pickers = dict.fromkeys(move.model for move in result.moves if move.verb == "pick" and move.model is not None)
    caption = translator(
        "chests-punish",
        seat=result.seat,
        models=translator.listed(wording.name(after, index) for index in pickers),
        chest=reply.chest + 1,
        opens=int(reply.opens),
    )
    return Slide(bare_picture(after, translator, over=element("g", "ch-marks ch-reply", _moves(result))), caption)


def _moves(result: Result) -> list[Markup]:
    return [overlays.suggestion(state, move) for state, move in zip(result.states, result.moves, strict=False)]


def _tag(fact: Fact, result: Result, css: str, rise: int, translator: Translator) -> Child:
    code, place = f"chests-mark-{fact.topic}", _place(fact, result.after)
    if fact.case == NOTHING or place is None or not translator.has(code):
        return None
    return element("g", css, overlays.tag(place, translator(code, **words_for(fact, result.view, translator)), rise))


def _place(fact: Fact, after: State) -> Point | None:
    if fact.model is not None:
        return after.models[fact.model].at
    return None if fact.chest is None else CHESTS[fact.chest]
