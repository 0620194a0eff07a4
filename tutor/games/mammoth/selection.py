"""What the player can select: a card in hand, which then waits for its room or its lab card."""

from collections import Counter
from typing import NamedTuple

from solvers.mammoth.rules.state import State

CARD_HOTKEYS = "abcdfghijklm"  # by place in the hand; "e" ends the turn


class HandCard(NamedTuple):
    """One card in hand. Copies are numbered from the right, as playing one takes the leftmost."""

    id: str
    copy: int
    rooms: tuple[int, ...] = ()  # those chosen so far, for a card with several choices

    @property
    def key(self) -> str:
        return f"card:{self.id}:{self.copy}"


def hand_cards(view: State) -> list[HandCard]:
    """The hand, from left to right."""
    left = Counter(view.hand)
    cards = []
    for card in view.hand:
        cards.append(HandCard(card, left[card]))
        left[card] -= 1
    return cards


def awaits_lab_card(view: State, selection: HandCard | None) -> bool:
    """Whether the selected card has all its rooms, and so waits for a card from the lab."""
    return selection is not None and len(selection.rooms) == len(view.rules.card[selection.id].room_choices)
