"""Answers a question under the rules of one game as it is being played, and finds an exercise to try the rule in."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.game import RuleSource
from tutor.core.registry import spec_of
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator, translator_for
from tutor.learn.lessons.course import Exercise, course
from tutor.learn.questions.search import Match, index_of
from tutor.learn.questions.topics import RuleOptions, Topic, questions_of

LONGEST_QUESTION = 300  # characters
_MOST_ANSWERS = 3
_LEAST_SHARE = 0.4  # of the best score, for a further answer


@dataclass(frozen=True)
class RuleAnswer:
    """`text` answers the question. `rule` is the id of the rule behind it, `rule_text` its words, and `source` where
    it comes from. `question` is the closest of the common questions that have this answer, with its yes or no
    unless `text` begins with one.
    """

    rule: str
    text: str
    source: str
    rule_text: str
    question: str
    game: str


class GameRules(NamedTuple):
    """The rules that a question is about."""

    game: str
    sources: Mapping[str, RuleSource]
    options: RuleOptions

    @classmethod
    def by_default(cls, game: str) -> "GameRules":
        return cls(game, spec_of(game).game.rule_sources, questions_of(game).default_options)

    @classmethod
    def in_force(cls, spec: GameSpec[Any, Any], view: object) -> "GameRules":
        options = {**questions_of(spec.name).default_options, **spec.wording.rule_options(view)}
        return cls(spec.name, spec.wording.rules_in_force(view), options)

    def source(self, rule: str, translator: Translator) -> str:
        """With the sheet's heading or the book's page."""
        source, headings = self.sources[rule], questions_of(self.game).sheet_headings
        heading = next((heading for heading, rules in headings.items() if rule in rules), "")
        name = translator.source(source)
        return translator("ask-heading", source=name, heading=heading) if heading and source.kind == "sheet" else name

    def is_changed(self, rule: str) -> bool:
        """Whether an option changes what is said of a rule. Its diagram and its exercise would then mislead."""
        common, english = questions_of(self.game), translator_for("en")
        topics = (topic for topic in common.topics if topic.rule == rule)
        return bool(self.sources[rule].variant) or any(
            topic.text(self.options, english) != topic.text(common.default_options, english) for topic in topics
        )


def ask(question: object, games: Sequence[GameRules], translator: Translator) -> list[RuleAnswer]:
    """The best answers, one for each rule. There is none when nothing fits."""
    if not isinstance(question, str):
        raise BadInput("ask-not-text")
    if len(question) > LONGEST_QUESTION:
        raise BadInput("ask-too-long", limit=LONGEST_QUESTION)
    text = unicodedata.normalize("NFC", question)
    found = [(match, rules) for rules in games for match in index_of(rules.game).search(text, translator.lang)]
    found.sort(key=lambda each: -each[0].score)
    answers: dict[str, RuleAnswer] = {}
    for match, rules in found:
        if len(answers) < _MOST_ANSWERS and match.score >= _LEAST_SHARE * found[0][0].score:
            answer = _worded(match, rules, translator)
            answers.setdefault(answer.rule, answer)
    return list(answers.values())


def exercise_for(game: str, rule: str) -> Exercise | None:
    """The first that is chiefly about a rule, or else the first that teaches it."""
    teaching = [exercise for lesson in course(game) for exercise in lesson.exercises if rule in exercise.rules]
    return min(teaching, key=lambda exercise: exercise.rules[0] != rule, default=None)


def _worded(match: Match, rules: GameRules, translator: Translator) -> RuleAnswer:
    is_in_force = match.topic.rule in rules.sources
    topic = match.topic if is_in_force else _why_missing(rules.game)
    reply = topic.reply_under(rules.options, match.reply) if is_in_force else "open"
    question = ""
    if is_in_force and (closest := match.closest.get(translator.lang)):
        its_reply = topic.reply_under(rules.options, closest.reply) if reply == "open" else "open"
        question = translator("ask-closest", question=closest.text, reply=its_reply)
    return RuleAnswer(
        rule=topic.rule,
        text=translator("ask-answer", reply=reply, text=topic.text(rules.options, translator)),
        source=rules.source(topic.rule, translator),
        rule_text=translator.rule(topic.rule, rules.sources[topic.rule].variant),
        question=question,
        game=rules.game,
    )


def _why_missing(game: str) -> Topic:
    common = questions_of(game)
    return next(topic for topic in common.topics if topic.rule == common.instead_of_missing_rules)
