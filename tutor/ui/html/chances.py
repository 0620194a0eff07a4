"""Figures as pictures: the gauge beside the board, the review's curve under it, and the plots of progress."""

from collections.abc import Sequence
from statistics import fmean

from solvers.core.analysis import Outlook
from tutor.core.drawing import Child, element, path
from tutor.core.translation import Translator
from tutor.learn.review import plot
from tutor.learn.review.analysis import GameAnalysis, TurningPoint
from tutor.learn.verdict import prospects, result_of, shown_draw

_SIGNS = {"mistake": "✕", "miss": "✕", "lucky": "▲", "unlucky": "▼"}
_MOST_GAMES = 14


def gauge(outlook: Outlook | None, translator: Translator, *, is_current: bool, is_over: bool) -> Child:
    """A bar, with the draws in grey over the wins. One for an earlier position is dimmed, and claims no proof."""
    name, text, note, is_proved = translator("gauge-unknown"), "", "", False
    if outlook:
        result, draw = result_of(outlook), shown_draw(outlook, translator)
        name, text = prospects(outlook, translator), translator.percent(outlook.win)
        if result != "open" and is_current:
            is_proved = not is_over
            text = translator("gauge-draw") if result == "draw" else text
            note = translator("gauge-proved", result=result) if is_proved else ""
            name = name if is_proved else translator("verdict-over", result=result)
        else:
            text, note = f"≈{text}", draw and f"{translator('gauge-draw')} {draw}"
            name = name if result == "open" else translator("gauge-unknown")
    win, draw_share = (outlook.win, outlook.draw) if outlook else (0, 0)
    return element(
        "div",
        "tt-gauge" + " tt-stale" * (not is_current) + " tt-proved" * is_proved,
        element("span", "tt-gauge-bar", style=f"--tt-chance:{win:.3f};--tt-not-lost:{win + draw_share:.3f}"),
        element("span", "tt-gauge-text", text, " ", element("small", "", note) if note else None),
        role="img",
        aria_label=name,
        title=name,
    )


def sign(point: TurningPoint, style: str | None = None) -> Child:
    return element("span", f"tt-sign tt-{point.kind}", _SIGNS[point.kind], style=style, aria_hidden="true")


def curve(analysis: GameAnalysis, played: int, translator: Translator) -> Child:
    """As far as the review has come, with a cursor after so many moves."""
    outlooks, moves = analysis.outlooks, max(1, analysis.moves)
    wins = [f"{100 * n / moves:.2f} {100 * (1 - each.win):.1f}" for n, each in enumerate(outlooks)]
    not_lost = [f"{100 * n / moves:.2f} {100 * (1 - each.win - each.draw):.1f}" for n, each in enumerate(outlooks)]
    shapes = (
        path("tt-curve-area", f"M0 100L{'L'.join(wins)}V100Z"),
        path("tt-curve-draws", f"M{'L'.join(wins + not_lost[::-1])}Z") if plot.has_draws(analysis) else None,
        path("tt-curve-middle", "M0 50H100"),
        path("tt-curve-line", f"M{'L'.join(wins)}"),
    )
    starts_low = fmean(each.win for each in outlooks[: moves // 2 + 1]) < 0.5  # the caption goes where the line is not
    signs = (
        sign(point, f"left:{100 * point.number / moves:.2f}%;top:{100 * (1 - outlooks[point.number].win):.1f}%")
        for point in analysis.turning_points
    )
    return element(
        "div",
        "",
        element("svg", "", shapes, viewBox="0 0 100 100", preserveAspectRatio="none"),
        element("span", "tt-curve-cursor", style=f"left:{100 * played / moves:.2f}%"),
        element("span", "tt-curve-caption" + " tt-above" * starts_low, curve_caption(analysis, played, translator)),
        signs,
        aria_hidden="true",
    )


def accuracy_plot(accuracies: Sequence[float], translator: Translator) -> Child:
    """A bar for each of the latest games, the newest on the right."""
    shown = accuracies[-_MOST_GAMES:]
    bars = [
        element("span", "", element("small", "", str(round(each))), style=f"--tt-share:{each / 100:.2f}")
        for each in shown
    ]
    name = translator("progress-accuracies", figures=translator.listed(round(each) for each in shown))
    return element("div", "tt-accuracies", bars, role="img", aria_label=name)


def rating_plot(ratings: Sequence[int], translator: Translator) -> Child:
    """A line through two or more ratings, with the highest and the lowest written beside it."""
    low, high = min(ratings), max(ratings)
    points = [
        f"{100 * n / (len(ratings) - 1):.2f} {96 - 92 * (each - low) / max(high - low, 1):.1f}"
        for n, each in enumerate(ratings)
    ]
    shapes = path("tt-curve-area", f"M0 100L{'L'.join(points)}V100Z"), path("tt-curve-line", f"M{'L'.join(points)}")
    return element(
        "div",
        "tt-rating-plot",
        element("span", "", element("small", "", str(high)), element("small", "", str(low))),
        element("svg", "", shapes, viewBox="0 0 100 100", preserveAspectRatio="none"),
        role="img",
        aria_label=translator("dashboard-plot", first=str(ratings[0]), last=str(ratings[-1])),
    )


def curve_caption(analysis: GameAnalysis, played: int, translator: Translator) -> str:
    outlook = analysis.outlooks[played]
    if played == analysis.moves and analysis.session.actor is None:
        return translator("verdict-over", result=result_of(outlook))
    return prospects(outlook, translator)
