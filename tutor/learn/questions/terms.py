"""Turns a text into the terms that are searched: no accents, no small words, stems, and one term for all synonyms."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from solvers.core.names import fold

_LONGEST_PHRASE = 4
_SHORTEST_SLIP = 4  # letters
_SHORTEST_WITH_WRONG_LETTER = 6  # in a shorter word, one other letter too often makes another word
_ACCENT_MATTERS = {"dé": "d6", "dés": "d6", "où": "oùù"}  # without it, each is a small word
_NOT_STEMMED = frozenset({"dies", "died", "droite", "sortir", "doubler"})  # each would become another word
_MEANING = "0m"  # begins the term that all the synonyms of one meaning share
_FORM = "0f"  # begins the term of a word such as "who" or "must"


def is_form(term: str) -> bool:
    return term.startswith(_FORM)


def is_meaning(term: str) -> bool:
    return term.startswith(_MEANING)


def form(name: str) -> str:
    return _FORM + name.replace("_", "")


def words_of(text: str) -> list[str]:
    found = re.findall(r"[^\W_]+", text.lower().replace("œ", "oe"))
    return [fold(_ACCENT_MATTERS.get(word, word)) for word in found]


class Vocabulary:
    """One game's words in one language. A meaning has the same term in both languages."""

    def __init__(self, lang: str, synonyms: Iterable[Mapping[str, str]]) -> None:
        self._lang, shared = lang, _shared_words()
        self._ignored = frozenset(shared["ignored"][lang].split())
        self._known = Counter(self._ignored)
        self._phrases: dict[tuple[str, ...], str] = {}
        self._add(shared["fillers"][lang], "")
        for name, words in shared["forms"].items():
            self._add(words[lang], form(name))
        for words in (*shared["meanings"].values(), *synonyms):
            self._add(words[lang], _MEANING + "".join(words_of(words["en"].split(",")[0])))
        self._known_stems = {_stem(word, lang) for word in self._known}

    def learn(self, text: str) -> list[str]:
        """The terms of one of our own texts. Its words become known, so a slip can be corrected to them."""
        words = words_of(text)
        self._known.update(words)
        self._known_stems.update(_stem(word, self._lang) for word in words)
        return list(self._terms(words))

    def read(self, question: str) -> list[str]:
        """The terms of a question, with its slips corrected."""
        return list(self._terms([self._corrected(word) for word in words_of(question)]))

    def known_words(self, text: str) -> int:
        return sum(word in self._known for word in words_of(text))

    def _add(self, phrases: str, term: str) -> None:
        for words in map(words_of, phrases.split(",")):
            self._known.update(words)
            self._phrases[tuple(_stem(word, self._lang) for word in words)] = term

    def _corrected(self, word: str) -> str:
        if len(word) < _SHORTEST_SLIP or _stem(word, self._lang) in self._known_stems:
            return word
        sound = _sound(word)
        alike = [known for known in self._known if len(known) > 3 and abs(len(known) - len(word)) <= 3]
        slips = [known for known in alike if _sound(known) == sound] or [
            known for known in alike if _is_slip(sound, _sound(known))
        ]
        return max(slips, key=lambda known: (self._known[known], known), default=word)

    def _terms(self, words: list[str]) -> Iterator[str]:
        stems, place = [_stem(word, self._lang) for word in words], 0
        while place < len(words):
            phrases = (tuple(stems[place : place + length]) for length in range(_LONGEST_PHRASE, 1, -1))
            phrase = next((each for each in phrases if len(each) > 1 and each in self._phrases), (stems[place],))
            term = self._phrases.get(phrase, stems[place])
            if term and (len(phrase) > 1 or words[place] not in self._ignored):
                yield term
            place += len(phrase)


@lru_cache(20_000)
def _sound(word: str) -> str:
    """A spelling without the commonest mistakes: doubled letters, and letters that sound alike."""
    return re.sub(r"(.)\1", r"\1", re.sub("ck|qu|k", "c", word.replace("ph", "f").replace("y", "i").replace("th", "t")))


def _is_slip(typed: str, word: str) -> bool:
    """One letter is missing, added, wrong, or swapped with the next. The first letter is taken to be right."""
    if typed[0] != word[0]:
        return False
    same = next((n for n, letter in enumerate(typed) if letter != word[n : n + 1]), len(typed))
    rest, right = typed[same:], word[same:]
    if rest[:2] == right[1::-1] and rest[2:] == right[2:]:
        return True
    if rest == right[1:] or rest[1:] == right:
        return max(len(typed), len(word)) > _SHORTEST_SLIP
    return rest[1:] == right[1:] and len(word) >= _SHORTEST_WITH_WRONG_LETTER


@cache
def _shared_words() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


@lru_cache(20_000)
def _stem(word: str, lang: str) -> str:
    """A stemmer keeps state, so threads cannot share one."""
    import snowballstemmer  # it loads every language, which would hold up the first board

    if word in _NOT_STEMMED:
        return word
    if lang == "en":
        return str(snowballstemmer.stemmer("english").stemWord(word))
    stem = str(snowballstemmer.stemmer("french").stemWord(word))
    # Without their accents, "éliminée" and "éliminent" keep endings that "éliminer" loses.
    return re.sub(r"(?<=\w{4})(e+|ent)$", "", stem)
