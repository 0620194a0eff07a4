"""Invented profiles in the columns of real army lists."""

from pathlib import Path

REAL = Path(__file__).parents[2] / "cases" / "warband-real-columns.csv"
WORKBOOKS = [REAL.with_suffix(ending) for ending in (".xlsx", ".ods", ".xls")]
HEADER, _, _SLINGER, _ = REAL.read_text("utf-8").splitlines()


def one_row(**cells):
    """The slinger alone, with some cells changed or added."""
    row = dict(zip(HEADER.split(";"), _SLINGER.split(";"), strict=True)) | cells
    return f"{';'.join(row)}\n{';'.join(row.values())}\n"


def long_list(length=147):
    """Factions of a hero and six troops, each under its name."""
    lines = [HEADER]
    for n in range(length):
        if n % 7:
            lines.append(one_row(Nom=f"Troop {n}", Compétences=f"Skill {n}").splitlines()[1])
        else:
            lines += [f"Faction {n}", one_row(Nom=f"Hero {n}", Type="Héro", Cout="45", Max="1").splitlines()[1]]
    return "\n".join(lines)
