"""An answer about the rules: the answer first, then the rule with its source, its diagram, and a way to try it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from markupsafe import Markup

from tutor.core.drawing import Child, element
from tutor.core.registry import spec_of
from tutor.core.translation import Translator
from tutor.learn.lessons.course import Exercise
from tutor.learn.questions.answers import GameRules, RuleAnswer, exercise_for
from tutor.ui.html.controls import Controls, folded, row, unbroken
from tutor.ui.html.pictures import still

TryExercise = Callable[[str, Exercise], object]


def answer_cards(answers: Sequence[RuleAnswer], rules: GameRules, controls: Controls, on_try: TryExercise) -> Child:
    """The best one is open, and the others are folded under their questions."""
    best, *others = answers
    more = [
        folded(unbroken(each.question or each.text), _card(each, rules, controls, on_try), id=f"answer {each.rule}")
        for each in others
    ]
    return element(
        "div",
        "tt-rule-answers",
        element("div", "", _question(best), _card(best, rules, controls, on_try), role="status"),
        element("p", "tt-quiet-text", controls.translator("ask-others")) if more else None,
        more,
    )


@cache
def diagrams(game: str, translator: Translator) -> Mapping[str, Markup]:
    """By rule. A caption is the text alternative, so a screen reader is spared hearing it twice."""
    notes, figures = spec_of(game).rule_notes, {}
    for rule, panel in (notes.get().diagrams(translator) if notes else {}).items():
        caption = translator(f"diagram-{rule.replace('.', '-')}")
        picture = still(panel, caption)
        figures[rule] = element("figure", "", picture, element("figcaption", "", caption, aria_hidden="true"))
    return figures


def _question(answer: RuleAnswer) -> Child:
    return element("p", "tt-quiet-text", unbroken(answer.question)) if answer.question else None


def _card(answer: RuleAnswer, rules: GameRules, controls: Controls, on_try: TryExercise) -> Markup:
    is_usual = not rules.is_changed(answer.rule)
    exercise = exercise_for(answer.game, answer.rule) if is_usual else None
    source = element("span", f"tt-source tt-source-{rules.sources[answer.rule].kind}", unbroken(answer.source))
    return element(
        "div",
        "tt-rule-answer",
        element("p", "", element("b", "", unbroken(answer.text))),
        element("p", "tt-rule", source, " ", unbroken(answer.rule_text)),
        diagrams(answer.game, controls.translator).get(answer.rule) if is_usual else None,
        row(controls.button("ask-try", partial(on_try, answer.game, exercise), key=f"try:{answer.rule}"))
        if exercise
        else None,
    )
