"""The common questions of a game: `tutor/games/<game>/questions.toml`."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from pydantic import Field

from solvers.core.schema import FileModel, validate
from tutor.core.registry import folder_of
from tutor.core.translation import Translator
from tutor.learn.lessons.course import Text

Reply = Literal["yes", "no", "open"]
RuleOptions = Mapping[str, int | str]


class Questions(FileModel):
    en: list[str] = Field(default=[])
    fr: list[str] = Field(default=[])


class Variant(FileModel):
    """The answer in a game where `option` is set."""

    option: str
    answer: Text
    reverses: bool = False  # yes becomes no, and no becomes yes


class Topic(FileModel):
    """One answer, and the questions that it answers: with a yes, with a no, or with neither."""

    rule: str
    answer: Text
    words: Text = Text(en="", fr="")  # others that people use for it
    on_aid: bool = False
    yes: Questions = Questions()
    no: Questions = Questions()
    open: Questions = Questions()
    variant: Variant | None = None

    def questions(self, lang: str) -> Iterator[tuple[str, Reply]]:
        replies: tuple[Reply, ...] = "open", "yes", "no"
        return ((question, reply) for reply in replies for question in getattr(getattr(self, reply), lang))

    def variant_under(self, options: RuleOptions) -> Variant | None:
        return self.variant if self.variant and options[self.variant.option] else None

    def reply_under(self, options: RuleOptions, usual: Reply) -> Reply:
        variant = self.variant_under(options)
        if not variant or usual == "open":
            return usual
        return ("no" if usual == "yes" else "yes") if variant.reverses else "open"

    def text(self, options: RuleOptions, translator: Translator) -> str:
        return (self.variant_under(options) or self).answer(translator).format_map(options)


class AidSection(FileModel):
    title: Text
    rules: list[str]  # their topics that are `on_aid` are printed


class GameQuestions(FileModel):
    aid: list[AidSection] = Field(default=[])
    topics: list[Topic] = Field(default=[])
    synonyms: list[Text] = Field(default=[])  # each is one meaning, as words and phrases between commas
    default_options: dict[str, bool | int | str] = Field(default={})
    sheet_headings: dict[str, list[str]] = Field(default={})  # the rules under each
    instead_of_missing_rules: str = ""  # the rule that says why an option has left others out


@cache
def questions_of(game: str) -> GameQuestions:
    """Empty for a game with no such file. Its rules can still be searched."""
    path = folder_of(game) / "questions.toml"
    return validate(GameQuestions, tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {})
