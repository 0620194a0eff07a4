"""Ranks a game's topics for a question: by BM25, and by the likeness of their closest common questions."""

import math
import re
import sqlite3
import threading
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.lessons.course import Text
from tutor.learn.questions.terms import Vocabulary, is_form, is_meaning
from tutor.learn.questions.topics import Reply, Topic, questions_of

_FORM_WEIGHT = 1.0  # a term's usual weight, its inverse document frequency, is from 1 to 5
_UNKNOWN_WEIGHT = 4.0
_PLAIN_WORD_SHARE = 0.7  # a word that is in no list of synonyms says less about the game
_BM25_SHARE, _COVERAGE_SHARE = 0.15, 0.3  # of a score; the rest is the likeness
_CLOSEST_SHARES = 0.7, 0.15, 0.15  # of a topic's likeness, from its three closest questions
_LEAST_SCORE_IF_STRANGE = 0.46  # when half of the words or more are in none of our texts
_LEAST_SCORE = 0.38  # of the best topic, or else nothing fits
_ASKS_FOR_MORE = re.compile(r"\W*(what|which|when|quand|que|qu\W|quel)|.*\b(or|ou|quoi)\b", re.IGNORECASE | re.DOTALL)


class CommonQuestion(NamedTuple):
    text: str
    lang: str
    reply: Reply
    terms: tuple[str, ...]


class Match(NamedTuple):
    score: float
    topic: Topic
    closest: Mapping[str, CommonQuestion]  # by language
    reply: Reply  # to the question as it was typed


class Index:
    def __init__(self, game: str) -> None:
        common = questions_of(game)
        synonyms = [each.model_dump() for each in common.synonyms]
        self._vocabularies = {lang: Vocabulary(lang, synonyms) for lang in LANGUAGES}
        answered = {topic.rule for topic in common.topics}
        self._topics = common.topics + [
            Topic(rule=rule, answer=Text(**{lang: translator_for(lang).rule(rule) for lang in LANGUAGES}))
            for rule in spec_of(game).game.rule_sources
            if rule not in answered
        ]
        self._questions = [self._read_questions(topic) for topic in self._topics]
        rows = [self._columns(*each) for each in zip(self._topics, self._questions, strict=True)]
        self._terms = [frozenset(" ".join(row).split()) for row in rows]
        counts = Counter(term for terms in self._terms for term in terms)
        self._weights = {
            term: math.log(1 + len(rows) / count) * (1 if is_meaning(term) else _PLAIN_WORD_SHARE)
            for term, count in counts.items()
        }
        self._lock, self._database = threading.Lock(), sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute("CREATE VIRTUAL TABLE topics USING fts5(questions, answer, rule)")
        self._database.executemany("INSERT INTO topics VALUES (?, ?, ?)", rows)

    def search(self, question: str, usual_lang: str) -> list[Match]:
        """The topics that fit, best first. The question may be in either language."""
        lang = max(LANGUAGES, key=lambda each: (self._vocabularies[each].known_words(question), each == usual_lang))
        in_order = self._vocabularies[lang].read(question)
        terms = frozenset(in_order)
        content = {term for term in terms if not is_form(term)}
        ranked = self._bm25(content)
        matches = []
        for place, bm25 in ranked:
            coverage = self._weight(content & self._terms[place]) / self._weight(content)
            likenesses = {each: self._likeness(terms, each) for each in self._questions[place]}
            questions = sorted(likenesses, key=lambda each: (-likenesses[each], each.lang != lang))
            likeness = sum(share * likenesses[each] for share, each in zip(_CLOSEST_SHARES, questions, strict=False))
            score = _BM25_SHARE * bm25 / ranked[0][1] + _COVERAGE_SHARE * coverage
            score += (1 - _BM25_SHARE - _COVERAGE_SHARE) * likeness
            closest = {each.lang: each for each in reversed(questions)}
            reply = "open" if _ASKS_FOR_MORE.match(question) else _reply(in_order, questions)
            matches.append(Match(score, self._topics[place], closest, reply))
        matches.sort(key=lambda match: -match.score)
        is_strange = 2 * len(content - self._weights.keys()) >= len(content)
        least = _LEAST_SCORE_IF_STRANGE if is_strange else _LEAST_SCORE
        return matches if matches and matches[0].score >= least else []

    def _read_questions(self, topic: Topic) -> list[CommonQuestion]:
        return [
            CommonQuestion(text, lang, reply, tuple(vocabulary.learn(text)))
            for lang, vocabulary in self._vocabularies.items()
            for text, reply in topic.questions(lang)
        ]

    def _columns(self, topic: Topic, questions: list[CommonQuestion]) -> tuple[str, str, str]:
        answer, rule = [], []
        for lang, vocabulary in self._vocabularies.items():
            translator = translator_for(lang)
            answer += vocabulary.learn(re.sub(r"\{\w+\}", "", topic.answer(translator)))
            answer += vocabulary.learn(topic.words(translator))
            rule += vocabulary.learn(translator.rule(topic.rule))
        return (
            " ".join(term for question in questions for term in set(question.terms)),
            " ".join(answer),
            " ".join(rule),
        )

    def _bm25(self, terms: Set[str]) -> list[tuple[int, float]]:
        """The place and the score of each topic that has one of the terms, best first."""
        if not (known := sorted(terms & self._weights.keys())):
            return []
        query = "SELECT rowid - 1, -bm25(topics, 1, 1, 0.4) AS s FROM topics WHERE topics MATCH ? ORDER BY s DESC"
        with self._lock:
            return self._database.execute(query, (" OR ".join(f'"{term}"' for term in known),)).fetchall()

    def _weight(self, terms: Set[str]) -> float:
        return math.fsum(_FORM_WEIGHT if is_form(term) else self._weights.get(term, _UNKNOWN_WEIGHT) for term in terms)

    def _likeness(self, terms: Set[str], question: CommonQuestion) -> float:
        common = frozenset(question.terms)
        shared = self._weight(terms & common)
        return shared and shared / math.sqrt(self._weight(terms) * self._weight(common))


def _reply(terms: Sequence[str], questions: Sequence[CommonQuestion]) -> Reply:
    """Yes or no only to the same question: one more word, or another order, can turn the reply round."""
    replies = {each.reply for each in questions if _gist(each.terms) == _gist(terms)}
    return replies.pop() if len(replies) == 1 else "open"


def _gist(terms: Sequence[str]) -> tuple[set[str], list[str]]:
    return set(filter(is_form, terms)), [term for term in terms if not is_form(term)]


@cache
def index_of(game: str) -> Index:
    return Index(game)
