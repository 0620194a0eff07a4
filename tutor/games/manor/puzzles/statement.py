"""What a puzzle asks, with all that its answer depends on."""

from collections.abc import Iterable

from solvers.manor.riddles.setting import Setting
from tutor.games.manor import wording
from tutor.locale import Words


def statement(setting: Setting, words: Words) -> str:
    public = setting.view.public

    def named(pawns: Iterable[int]) -> str:
        return words.listed(wording.pawn_name(pawn, words) for pawn in sorted(pawns))

    rolls = {key: words.listed(roll) for key, roll in zip(("rival", "next"), setting.rolls, strict=False)}
    goal = words(
        f"manor-puzzle-{setting.kind}",
        targets=named(setting.targets),
        count=len(setting.targets),
        heir=named([public.floor.portrait]),
        cards=words.listed(wording.card_name(card, words) for card in setting.cards),
        **rolls,
    )
    parts = [goal]
    if setting.kind == "defence" and public.floor.portrait not in setting.view.mine:
        parts.append(words("manor-puzzle-keep-in", heir=named([public.floor.portrait])))
    if public.moved:
        parts.append(words("manor-puzzle-one-die", pawn=named(public.moved), steps=public.dice[0]))
    return " ".join([*parts, words("manor-puzzle-no-luck")])
