import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

import tutor
from tutor.core.new_game import BOT_NAMES
from tutor.core.registry import GAMES, spec_of
from tutor.core.session import HUMAN
from tutor.core.translation import LANGUAGES, Translator, text_files, translator_for
from tutor.ui.widgets.encoding import _LABELS

ROOT = Path(__file__).parents[2]


@cache
def messages(lang):
    """Each message's code, with the facts that it uses, itself or in a message that it includes."""
    found, included = {}, {}
    for file in text_files(lang):
        text = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(text).body:
            assert not isinstance(entry, fluent.Junk), entry.content
            if isinstance(entry, fluent.Message):
                assert entry.id.name not in found
                found[entry.id.name] = set(re.findall(r"\$([\w-]+)", text[entry.span.start : entry.span.end]))
                included[entry.id.name] = re.findall(r"{ *([a-z][\w-]*) *}", text[entry.span.start : entry.span.end])
    return {code: facts.union(*(found[other] for other in included[code])) for code, facts in found.items()}


def test_both_languages_have_the_same_messages_and_facts():
    assert messages("fr") == messages("en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_message_can_be_worded_by_itself(lang):
    """Messages are parsed one at a time, so each must bring along those that it refers to."""
    known, translator = messages(lang), Translator(lang)
    facts = dict.fromkeys(set().union(*known.values()), 2)
    assert all(isinstance(translator(code, **facts), str) for code in reversed(known))


def test_every_code_in_the_source_has_a_message_and_gives_it_its_facts():
    known, checked = messages("en"), 0
    for path in [*ROOT.glob("solvers/**/*.py"), *ROOT.glob("tutor/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(call, "func", None), "id", "")
            texts = [getattr(argument, "value", None) for argument in getattr(call, "args", ())] if name else []
            if name in ("IllegalMove", "UnreadableMove", "AmbiguousMove") and texts:
                texts = texts[1:] or [isinstance(texts[0], str) and "illegal-" + texts[0].replace(".", "-")]
            elif name not in ("translator", "message", "BadInput", "TutorError"):
                continue
            if texts and isinstance(texts[0], str):
                facts = {keyword.arg for keyword in call.keywords}
                assert None in facts or known[texts[0]] <= facts, f"{path}:{call.lineno}"
                checked += 1
    assert checked > 100


# The codes that are put together at run time: each form as the source has it, and the words that can fill it.
BUILT_CODES = {
    "board-{name}": _LABELS,
    "button-{name}": ("menu", "full-screen"),
    "cli-{name}": ("solve", "hint", "check", "reach", "ask", "mine", "prove", "pack", "results", "tournament"),
    "ending-{outcome}": ("won", "lost", "draw", "rival-won", "player-won"),
    "home-{name}": ("play",),
    "level-{each}": (HUMAN, *BOT_NAMES),
    "new-game-{name}": ("rivals", "level"),
    "player-{player}": (HUMAN, *BOT_NAMES),
    "puzzle-done-{self._kind}": ("find-win", "good-turn"),
    "puzzle-goal-{self._kind}": ("find-win", "good-turn"),
    "puzzle-goal-{self._kind}-details": ("find-win", "good-turn"),
    "puzzle-kind-{kind}": ("find-win", "good-turn"),
    "{theme_message(self.game, self.theme, translator)}-text": ("theme-unknown",),
    "reference-{which}": ("default", "other"),
    "source-{source.kind}": ("sheet", "book", "house"),
    "stopped-{solution.stopped}": ("time", "cancelled"),
}
ENDINGS = ("-yes", "-other", "-tip", "-nearest", "-allowed")  # a question's buttons, a tooltip, a refusal's advice


def test_every_shared_message_is_used():
    """Its code stands in the source or in another message, or is built in one of the ways above."""
    sources = [
        path.read_text(encoding="utf-8") for path in (*ROOT.glob("solvers/**/*.py"), *ROOT.glob("tutor/**/*.py"))
    ]
    code, texts = "\n".join(sources), [file.read_text(encoding="utf-8") for file in text_files("en")]
    used = {*re.findall(r"""(?<=["'])[a-z][\w-]*(?=["'])""", code), *re.findall(r"{ *([a-z][\w-]*) *}", "".join(texts))}
    used |= {name + ending for name in used for ending in ENDINGS}
    for form, words in BUILT_CODES.items():
        used |= {re.sub("{.*}", word, form) for word in words if f'f"{form}"' in code}
    shared = "\n".join(file.read_text(encoding="utf-8") for file in ROOT.glob("tutor/core/texts/en/*.ftl"))
    assert set(re.findall(r"^([a-z][\w-]*) *=", shared, re.MULTILINE)) - used == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_ids_and_the_rule_texts_match(game):
    codes = {"rule-" + rule.replace(".", "-") for rule in spec_of(game).game.rule_sources}
    assert codes == {code for code in messages("en") if code.startswith(f"rule-{game}-")}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_what_is_not_certain_is_not_shown_as_certain(lang):
    shown = [translator_for(lang).percent(share).split()[0] for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0", "1", "50", "99", "100"]


def test_a_fact_may_be_of_any_length():
    place, text = "a\\1" * 2000, "b" * 9000
    assert translator_for("en")("at-place", place=place, text=text) == f"{place}: {text}"


def test_a_language_may_be_written_in_several_ways():
    assert {translator_for(lang).lang for lang in ("fr", "FR", "fr_CA", "fr-FR", "Français")} == {"fr"}
    with pytest.raises(tutor.TutorError, match="Unknown language “de”"):
        tutor.play("mammoth", lang="de")
