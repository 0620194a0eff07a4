"""The form for a new game, and the rule options that its fields stand for."""

from functools import partial

from solvers.chests.rules.cores import BOOK, CORES
from solvers.chests.rules.options import POINTS, ROUND_LIMIT, usual_warbands
from solvers.chests.rules.warbands import (
    listed_profiles,
    looks_like_warband,
    read_warband,
    shipped,
    warband_in_file,
    with_count,
)
from solvers.core.game import Document
from solvers.core.schema import key_path
from tutor.core.options import Option, Quantity
from tutor.core.translation import Translator
from tutor.games.chests.warband_remarks import remarks

_WARBAND_FIELDS = [f"warband_{seat}" for seat in range(1, 5)]


def _warband_label(choice: str | Document | None, translator: Translator) -> str:
    if not choice:
        return translator("chests-usual-band")
    band = read_warband(choice)
    return (
        f"{band.name} {band.cost}"
        if isinstance(choice, str)
        else translator("chests-own-band", name=band.name, cost=band.cost)
    )


def _remarks(table: Document, translator: Translator) -> list[str]:
    band = read_warband(table)
    models = sum(profile.count for profile in band.profiles)
    return [translator("chests-band-total", count=models, cost=band.cost), *remarks(band, translator)]


def _quantities(table: Document, translator: Translator) -> list[Quantity]:
    return [
        Quantity(translator("chests-band", name=name, cost=cost), taken, allowed, partial(with_count, table, n))
        for n, (name, cost, taken, allowed) in enumerate(listed_profiles(table))
    ]


OPTIONS = (
    Option("core", "choice", BOOK.name, tuple(CORES), lambda core, translator: translator("chests-core", core=core)),
    Option("points", "choice", POINTS[0], POINTS),
    *(
        Option(
            name,
            "file",
            None,
            (None, *shipped()),
            _warband_label,
            seat=n + 1,
            error_key=key_path("warbands", n),
            read=warband_in_file,
            recognizes=looks_like_warband,
            remarks=_remarks,
            quantities=_quantities,
        )
        for n, name in enumerate(_WARBAND_FIELDS)
    ),
    Option("round_limit", "number", ROUND_LIMIT),
)


def options_from_form(values: Document, seats: int) -> Document:
    """The form has a field for each seat's warband, and the rules take one list."""
    others = {key: value for key, value in values.items() if key not in _WARBAND_FIELDS}
    usual = _usual(values)
    return others | {"warbands": [values.get(name) or usual[name] for name in _WARBAND_FIELDS[:seats]]}


def form_from_options(options: Document) -> Document:
    """A warband that the form would choose anyway is shown as "by points". So are all, if none is named."""
    usual = _usual(options)
    values = form_of_battle(options) if options.get("warbands") else options
    return {key: value for key, value in values.items() if key != "warbands" and value != usual.get(key)}


def form_of_battle(options: Document) -> Document:
    """The form for a battle that is being set up. It names each warband, so that no other option changes one."""
    defaults = usual_warbands(options.get("points", POINTS[0]), len(_WARBAND_FIELDS), balanced=False)
    bands = zip(_WARBAND_FIELDS, options.get("warbands") or defaults, defaults, strict=False)
    others = {key: value for key, value in options.items() if key != "warbands"}
    return others | {name: band or default for name, band, default in bands}


def first_options() -> Document:
    """What a real table begins with."""
    return options_from_form({}, 3)


def _usual(values: Document) -> dict[str, str]:
    """What "by points" means in each field. The light rules have no use for shooters and alchemists."""
    is_book = values.get("core", BOOK.name) == BOOK.name
    bands = usual_warbands(values.get("points", POINTS[0]), len(_WARBAND_FIELDS), balanced=is_book)
    return dict(zip(_WARBAND_FIELDS, bands, strict=True))
