"""Translation into English and French. Every text is a Fluent message in `texts/<language>/*.ftl`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from fluent.runtime import FluentBundle, FluentResource

from solvers.core.errors import Fact, IllegalMove, TutorError
from solvers.core.game import RuleSource
from solvers.core.names import LANGUAGE_SPELLINGS, match_name, short_text

LANGUAGES = ("en", "fr")
_PACKAGE = Path(__file__).parents[1]

_CACHE_SIZE = 1024  # texts; each redraw words the whole board again
_LONGEST_FACT = 500  # Fluent refuses a part of over 2,500 characters, so longer facts are put in afterwards
_LONGEST_PLACE = 300
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")


class Translator:
    """One language. Call it with a message's code and facts."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._bundle = FluentBundle([lang], use_isolating=False)
        # Parsing every message would hold up the first board, so each is parsed when it is first used.
        texts = (file.read_text(encoding="utf-8") for file in text_files(lang))
        self._sources = {found[1]: found[0] for text in texts for found in _MESSAGE.finditer(text)}
        self._formatted = lru_cache(_CACHE_SIZE, typed=True)(self._format)

    def __call__(self, code: str, /, **facts: Fact) -> str:
        return self._formatted(code, **facts)

    def _format(self, code: str, /, **facts: Fact) -> str:
        self._load(code)
        pattern = self._bundle.get_message(code).value
        assert pattern is not None
        long = {name: fact for name, fact in facts.items() if isinstance(fact, str) and len(fact) > _LONGEST_FACT}
        text, errors = self._bundle.format_pattern(pattern, facts | {name: f"\0{name}\0" for name in long})
        if errors:
            raise LookupError(f"{self.lang}/{code}: {errors[0]}")
        return re.sub("\0(.+?)\0", lambda found: long.get(found[1], found[0]), str(text)) if long else str(text)

    @property
    def other(self) -> "Translator":
        """The language that the switch on the screen leads to."""
        return _translator(LANGUAGES[LANGUAGES.index(self.lang) - 1])

    def listed(self, items: Iterable[object]) -> str:
        return format_list([str(item) for item in items], locale="en_GB" if self.lang == "en" else self.lang)

    def number(self, value: float) -> str:
        """To two decimals at most."""
        return _decimal(round(value, 2) + 0.0, self.lang)

    def percent(self, share: float, decimals: int = 0) -> str:
        """A share as a percentage. What is not certain is never rounded to 0 or 100."""
        step = 10 ** -(decimals + 2)
        if 0 < share < 1:
            share = min(max(round(share, decimals + 2), step), 1 - step)
        digits = "0." + "0" * decimals if decimals else "0"
        return format_percent(share, format=digits + "\u202f%", locale=self.lang)

    def has(self, code: str) -> bool:
        return code in self._sources

    def rule(self, rule: str, variant: str = "") -> str:
        """A rule's text, or its text in one variant of the game."""
        return self("-".join(filter(None, (variant, "rule", rule.replace(".", "-")))))

    def source(self, source: RuleSource) -> str:
        """Such as "Rule book, p. 19"."""
        name = self(f"source-{source.kind}")
        if not source.pages:
            return name
        return self("source-page" if source.pages.isdigit() else "source-pages", source=name, pages=source.pages)

    def cite(self, text: str, rule: str, rule_sources: Mapping[str, RuleSource]) -> str:
        """A text, followed by the rule behind it and that rule's source, if it is one of this game's rules."""
        if not (source := rule_sources.get(rule)):
            return text
        return self("with-rule", text=text, source=self.source(source), rule=self.rule(rule, source.variant))

    def refusal(self, error: TutorError, rule_sources: Mapping[str, RuleSource] | None = None) -> str:
        if error.text:
            return error.text
        text = self(error.code, **error.facts)
        for advice in ("nearest", "allowed"):  # see solvers.core.names.suggestions
            if error.facts.get(advice) and self.has(code := f"{error.code}-{advice}"):
                text += " " + self(code, **error.facts)
        if isinstance(error, IllegalMove) and rule_sources:
            text = self.cite(text, error.rule, rule_sources)
        for place in reversed(error.places):
            row = re.fullmatch(r"#(\d+)", place)  # see solvers.core.sheets
            text = self("at-place", place=self("sheet-row", row=row[1]) if row else _shortened(place), text=text)
        return text

    def _load(self, code: str) -> None:
        if not self._bundle.has_message(code):
            for other in _REFERENCE.findall(self._sources[code]):
                self._load(other)
            self._bundle.add_resource(FluentResource(self._sources[code]))


Message = Callable[[Translator], str]
"""A text that is worded late, so that it follows a change of language."""


def capitalized(text: str) -> str:
    """For the beginning of a sentence. The other letters stay as they are."""
    return text[:1].upper() + text[1:]


def _shortened(place: str) -> str:
    """A path of any length may be given, and both its ends help to recognise it."""
    return place if len(place) <= _LONGEST_PLACE else f"{place[:60]}…{place[-60:]}"


def text_files(lang: str) -> list[Path]:
    """The shared texts, then each game's own."""
    return [file for folder in ("core", "games/*") for file in sorted(_PACKAGE.glob(f"{folder}/texts/{lang}/*.ftl"))]


def message(code: str, /, **facts: Fact) -> Message:
    return lambda translator: translator(code, **facts)


def translator_for(lang: object) -> Translator:
    with translated_errors(_translator("en")):
        return _translator(language_named(lang))


def translator_if_given(lang: object) -> Translator | None:
    """None for a language that was left out."""
    return None if lang is None or (isinstance(lang, str) and not lang) else translator_for(lang)


def language_named(lang: object) -> str:
    return match_name(short_text(lang).replace("_", "-").split("-")[0], LANGUAGE_SPELLINGS, "language")


@lru_cache(_CACHE_SIZE)
def _decimal(value: float, lang: str) -> str:
    return format_decimal(value, format="0.##", locale=lang)


@cache
def _translator(lang: str) -> Translator:
    return Translator(lang)


@contextmanager
def translated_errors(translator: Translator, rule_sources: Mapping[str, RuleSource] | None = None) -> Iterator[None]:
    """Give any refusal raised inside its text, and drop the frames below, which tell a player nothing."""
    try:
        yield
    except TutorError as error:
        error.text = translator.refusal(error, rule_sources)
        raise error.with_traceback(None) from None
