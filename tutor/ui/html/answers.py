"""What stands in the tutor's panel: its notice, a question, a plan, slides and the list of moves."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

from markupsafe import Markup

from solvers.core.game import RuleSource
from tutor.core.drawing import Child, element
from tutor.core.results import Explanation
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.move_list import Entry, MoveList
from tutor.ui.controller.plan import PlanFollower
from tutor.ui.controller.slides import SlideShow
from tutor.ui.html.controls import Controls, folded, paragraphs, row
from tutor.ui.html.icons import icon

_MOST_LATEST = 12


def card(tone: str, *content: Child, id: str = "") -> Markup:
    """When a card with a new `id` appears, the browser brings it into view and reads out its `tt-said` parts."""
    return element("div", "tt-answer", *content, data_tone=tone, data_id=id or None, data_news="" if id else None)


def explained(explanation: Explanation, translator: Translator) -> Child:
    text, details = explanation
    said = element("div", "tt-said", paragraphs(text))
    return said, folded(translator("details"), paragraphs(details)) if details else None


def notice(board: BoardController, controls: Controls, *more: Child, first: Child = None) -> Markup | None:
    said, translator = board.screen.notice, controls.translator
    if not said.text:
        return None
    source = board.spec.wording.rules_in_force(board.session.view).get(said.rule) if said.rule else None
    rule = element("p", "tt-rule tt-said", cited_rule(said.rule, source, translator)) if source else None
    bar = element("div", "tt-searching", style=f"--tt-seconds:{said.seconds:g}s") if said.seconds else None
    # A search reports many times, and is read out once.
    id = "search" if said.seconds else f"notice {said.number}" if said.number else f"remark {said.text}"
    return card(said.tone, first, explained(Explanation(said.text, said.details), translator), rule, bar, *more, id=id)


def cited_rule(rule: str, source: RuleSource, translator: Translator) -> Child:
    """A rule's text, after a badge that gives its source."""
    return source_badge(source, translator), " ", translator.rule(rule, source.variant)


def source_badge(source: RuleSource, translator: Translator) -> Markup:
    return element("span", f"tt-source tt-source-{source.kind}", translator.source(source))


def question(board: BoardController, controls: Controls) -> Markup | None:
    """Cancel has the focus, so that a key which is pressed twice agrees to nothing."""
    asked = board.question
    if not asked:
        return None
    buttons = row(
        controls.button(f"{asked.code}-yes", partial(board.answer, asked.on_yes), "primary"),
        asked.on_other and controls.button(f"{asked.code}-other", partial(board.answer, asked.on_other)),
        controls.button("button-no", board.answer, takes_focus=True),
    )
    return card(
        "question", element("p", "tt-said", controls.translator(asked.code)), buttons, id=f"question {asked.code}"
    )


def plan(follower: PlanFollower, controls: Controls, *more: Child, first: Child = None) -> Markup | None:
    shown, translator = follower.plan, controls.translator
    if not shown:
        return None
    items = [
        element(
            "li",
            "tt-done" if n < follower.steps_done else "",
            element("b", "", step.heading) if step.heading else None,
            icon("check") if n < follower.steps_done else element("span", "tt-step-number", str(n + 1)),
            element("span", "tt-said" if n == follower.steps_done else "", step.text),
            element("span", "tt-unseen", translator("plan-done")) if n < follower.steps_done else None,
            aria_current="step" if n == follower.steps_done else None,
        )
        for n, step in enumerate(shown.steps(translator))
    ]
    if follower.is_left:
        action = controls.button("plan-return", follower.return_to_plan, "primary")
    else:
        action = controls.button("plan-play", follower.play_next if follower.next_move else None, repeats=True)
    left = (
        card("warning", element("p", "tt-said", translator("plan-left")), id="plan left") if follower.is_left else None
    )
    buttons = element(
        "div",
        "tt-row tt-plan-buttons",
        action,
        *more,
        controls.button("plan-close", follower.drop, "quiet", icon="close", icon_only=True),
    )
    text, details = shown.explanation(translator)
    return card(
        shown.tone,
        first,
        explained(Explanation(text), translator),
        element("ol", "tt-plan", items),
        folded(translator("details"), paragraphs(details)) if details else None,
        left,
        buttons,
        id=f"plan {follower.plans_shown}",
    )


def slide_buttons(
    show: SlideShow, board: BoardController, controls: Controls, code: str, *, can_leave: bool = True
) -> Child:
    """`code` names the button that opens the first slide."""
    place, count = show.place, len(show.slides)
    if place is None:
        return controls.button(code, partial(show.show, 0), key="slide-next") if count else None
    earlier = partial(show.show, place - 1) if place else None
    later = partial(show.show, place + 1) if place + 1 < count else None
    stepper = (
        controls.button("button-previous", earlier, icon="back", icon_only=True, repeats=True),
        element("span", "tt-count", f"{place + 1} / {count}"),
        controls.button("button-next", later, key="slide-next", icon="forward", icon_only=True, repeats=True),
    )
    return stepper if count > 1 else None, controls.button("button-leave", board.hide_slide) if can_leave else None


def latest_moves(moves: MoveList, translator: Translator) -> Markup | None:
    entries = moves.latest[-_MOST_LATEST:] if moves.has_moves else ()
    lines = [element("li", "", entry.text) for entry in entries]
    return (
        element(
            "div", "tt-latest", element("p", "tt-section-name", translator("moves-latest")), element("ul", "", lines)
        )
        if lines
        else None
    )


def move_list(moves: MoveList, controls: Controls) -> Child:
    entries, place = moves.entries, moves.place
    controls.on_number("look", moves.look_at)
    groups = ((name, tuple(group)) for name, group in groupby(entries, lambda entry: entry.turn))
    turns = [
        _turn(name, group, place if place and group[0].played <= place <= group[-1].played else None)
        for name, group in groups
    ]
    is_at_start = not entries or (place or entries[-1].played + 1) <= entries[0].played
    buttons = (
        ("moves-first", "first", None if is_at_start else partial(moves.look_at, entries[0].played)),
        ("moves-back", "back", None if is_at_start else partial(moves.step, -1)),
        ("moves-forward", "forward", partial(moves.step, 1) if place else None),
        ("moves-last", "last", partial(moves.look_at, 0) if place else None),
    )
    return (
        element("div", "tt-turns", turns or element("p", "tt-quiet-text", controls.translator("moves-none"))),
        row(
            controls.button(code, action, "quiet", icon=name, icon_only=True, repeats=True)
            for code, name, action in buttons
        ),
    )


@lru_cache(1024)
def _turn(name: str, entries: Sequence[Entry], place: int | None) -> Markup:
    """Tab passes over the lines, which may be hundreds. The arrows go through them."""
    lines = (
        element(
            "button",
            "" if entry.actor else "tt-by-chance",
            entry.text,
            type="button",
            tabindex=-1,
            data_control="look",
            value=str(entry.played),
            aria_current="true" if entry.played == place else None,
        )
        for entry in entries
    )
    return element("section", "", element("p", "tt-section-name", name) if name else None, lines)
