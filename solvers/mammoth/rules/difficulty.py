"""The difficulties: presets of the rule options. Nothing stored names one, so they can be tuned again."""

from collections.abc import Mapping

from solvers.core.files import error_location
from solvers.core.names import match_name

PRESETS: Mapping[str, Mapping[str, int]] = {
    "normal": {"doors": 4, "escape_limit": 9, "turn_limit": 18},
    "hard": {"doors": 5, "escape_limit": 7, "turn_limit": 10},
    "expert": {"doors": 6, "escape_limit": 6, "turn_limit": 10},
    "desperate": {"doors": 6, "escape_limit": 4, "turn_limit": 9},
}

_SPELLINGS = {name: name for name in PRESETS} | {"difficile": "hard", "desespere": "desperate", "normale": "normal"}


def preset_named(name: object) -> Mapping[str, int]:
    """Raises BadInput, which lists the names."""
    with error_location("difficulty"):
        return PRESETS[match_name(name, _SPELLINGS, "name")]
