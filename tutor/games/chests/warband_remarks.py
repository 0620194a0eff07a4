"""What a player is told about a warband of their own, when they bring it."""

from solvers.chests.rules.pieces import Warband
from solvers.chests.rules.state import State
from solvers.core.names import short_text
from tutor.core.translation import Translator

_MOST_NAMED = 12


def remarks(band: Warband, translator: Translator) -> list[str]:
    said = []
    if band.chosen_from:
        said.append(translator("chests-band-chosen", count=band.chosen_from))
    if (heroes := sum(profile.count for profile in band.profiles if profile.hero)) != 1:
        said.append(translator("chests-band-heroes", count=heroes))
    if band.unplayed:
        names = ", ".join(map(short_text, band.unplayed[:_MOST_NAMED]))
        said.append(translator("chests-band-unplayed", names=names, more=len(band.unplayed[_MOST_NAMED:])))
    return said


def for_all_seats(view: State, translator: Translator) -> list[str]:
    """A line for each warband that has remarks, however many seats it takes."""
    lines = []
    for band in dict.fromkeys(view.rules.warbands):
        if said := remarks(band, translator):
            taken = ", ".join(f"{profile.count} × {profile.name}" for profile in band.profiles)
            said[1:1] = [translator("chests-band-taken", models=taken)] if band.chosen_from else []
            lines.append(translator("at-place", place=band.name, text=" ".join(said)))
    return lines
