"""`tutor.ask`: a question about the rules."""

from tutor.core.keywords import checks_keywords
from tutor.core.registry import LISTED_GAMES, game_named
from tutor.core.translation import translated_errors, translator_for
from tutor.learn.questions import answers


@checks_keywords
def ask(question: str, game: str | None = None, *, lang: str = "en") -> list[answers.RuleAnswer]:
    """Answer a question about the rules, typed in English or French. The answers are in `lang`, for the default rules.

    Returns up to three answers, best first, or none if nothing fits. Each has `.text`, the `.rule`'s id, its
    `.rule_text` and its `.source`. Without `game`, all the games are searched. Raises `TutorError` for an unknown game,
    or a question of more than 300 characters.
    """
    translator = translator_for(lang)
    with translated_errors(translator):
        games = LISTED_GAMES if game is None else [game_named(game)]
        return answers.ask(question, [answers.GameRules.by_default(each) for each in games], translator)
