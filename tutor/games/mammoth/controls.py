"""What a click on each card and room does."""

from collections import Counter
from collections.abc import Sequence

from solvers.mammoth import notation, rules
from solvers.mammoth.notation import Move
from solvers.mammoth.state import ROOMS, Effect, State
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import wording

CARD_HOTKEYS = "abcdfghijklm"
_END_HOTKEY = "e"
_AIMED = (Effect.SNIPE, Effect.RUN, Effect.RESEARCH)


def hand_keys(view: State) -> dict[str, str]:
    """Each card in hand by its key. Copies are numbered from the right, as playing one takes the leftmost."""
    left = Counter(view.hand)
    keys = {}
    for card in view.hand:
        keys[f"card:{card}:{left[card]}"] = card
        left[card] -= 1
    return keys


def picked_effect(view: State, focus: str) -> Effect | None:
    card = hand_keys(view).get(focus)
    return view.rules.card[card].effect if card else None


def targets(view: State, translator: Translator, focus: str) -> dict[str, Target]:
    legal = rules.legal_moves(view)
    picked, effect = hand_keys(view).get(focus, ""), picked_effect(view, focus)

    def target(move: Move, hotkey: str = "", marked: bool = True) -> Target:
        return Target(wording.order(view, move, translator), str(move), legal=marked and move in legal, hotkey=hotkey)

    found = {"end": target(Move("end"), _END_HOTKEY, not picked)}
    for (key, card), hotkey in zip(hand_keys(view).items(), CARD_HOTKEYS, strict=False):
        if view.rules.card[card].effect in _AIMED and any(move.verb == card for move in legal):
            name = wording.card_name(view.rules.card[card], translator)
            chosen = key == focus
            found[key] = Target(name, "", "" if chosen else key, chosen or not picked, chosen, hotkey)
        else:
            found[key] = target(_plain(view, card), hotkey, not picked)
    verb = picked if effect in (Effect.SNIPE, Effect.RUN) else "walk"
    for room in ROOMS:
        found[f"room:{room}"] = target(Move(verb, room), str(room), effect is not Effect.RESEARCH)
    if researcher := picked if effect is Effect.RESEARCH else _researcher(view):
        for card in dict.fromkeys(view.lab):
            found[f"lab:{card}"] = target(Move(researcher, card=card), marked=effect is Effect.RESEARCH)
    return found


def _plain(view: State, card: str) -> Move:
    """A card's move. One that is aimed but has nothing to aim at gets any aim, so that the rules can say why not."""
    effect = view.rules.card[card].effect
    if effect is Effect.RESEARCH:
        return Move(card, card=next(iter(view.rules.lab_cards), card))
    return Move(card, view.room) if effect in _AIMED else Move(card)


def _researcher(view: State) -> str:
    """The research card in hand, or else the one in the game."""
    cards = (*view.hand, *view.rules.card)
    return next((card for card in cards if view.rules.card[card].effect is Effect.RESEARCH), "")


def keys_of(view: State, text: str) -> Sequence[str]:
    """The parts of the picture that a move is made with."""
    move = notation.parse(view.rules, text)
    card = [key for key, held in hand_keys(view).items() if held == move.verb][:1]
    aim = [f"room:{move.room}"] if move.room else [f"lab:{move.card}"] if move.card else []
    return card + aim or ["end"]
