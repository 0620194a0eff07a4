"""What a puzzle asks, with all that its answer depends on."""

from collections.abc import Iterable

from solvers.manor.riddles.setting import Setting
from tutor.core.translation import Translator
from tutor.games.manor import wording


def statement(setting: Setting, translator: Translator) -> str:
    public = setting.view.public

    def named(pawns: Iterable[int]) -> str:
        return translator.listed(wording.pawn_name(pawn, translator) for pawn in sorted(pawns))

    rolls = {key: translator.listed(roll) for key, roll in zip(("rival", "next"), setting.rolls, strict=False)}
    goal = translator(
        f"manor-puzzle-{setting.kind}",
        targets=named(setting.targets),
        count=len(setting.targets),
        heir=named([public.floor.portrait]),
        cards=translator.listed(wording.card_name(card, translator) for card in setting.cards),
        **rolls,
    )
    parts = [goal]
    if setting.kind == "defence" and public.floor.portrait not in setting.view.mine:
        parts.append(translator("manor-puzzle-keep-in", heir=named([public.floor.portrait])))
    if public.moved:
        parts.append(translator("manor-puzzle-one-die", pawn=named(public.moved), steps=public.dice[0]))
    return " ".join([*parts, translator("manor-puzzle-no-luck")])
