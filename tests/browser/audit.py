"""Measures a page of widgets: axe-core, the contrast of the pictures' text, and the size of what is tapped."""

import base64

from axe_playwright_python.sync_playwright import Axe

# axe cannot tell what lies behind a text in an SVG, so that is read from a screenshot without the texts.
_FAINT_TEXTS = """async (root, screenshot) => {
    const image = new Image();
    image.src = `data:image/png;base64,${screenshot}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const linear = (c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
    const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const corner = root.getBoundingClientRect();
    const texts = [...root.querySelectorAll(".tt-panels text:not(.ch-faded *, .mn-spent *)")];
    return texts.flatMap((text) => {
        const { x, y, width, height } = text.getBoundingClientRect();
        const style = getComputedStyle(text);
        const alpha = Number(style.opacity);
        const ratios = [0.3, 0.5, 0.7].map((share) => {
            const behind = canvas.getImageData(x + width * share - corner.x, y + height / 2 - corner.y, 1, 1).data;
            const ink = style.fill.match(/\\d+/g).map((c, n) => c * alpha + behind[n] * (1 - alpha));
            return Math.max(light(ink) / light(behind), light(behind) / light(ink));
        });
        const [, ratio] = ratios.sort((a, b) => a - b);
        const least = parseFloat(style.fontSize) >= 19 ? 3 : 4.5;
        const fault = `${text.getAttribute("class")} “${text.textContent}”: ${ratio.toFixed(1)}`;
        return width && ratio < least ? [fault] : [];
    });
}"""

_SMALL_TARGETS = """root => [...root.querySelectorAll(".tt-ring, button, select, summary")].flatMap((part) => {
    const { width, height } = part.getBoundingClientRect();
    const name = part.closest("[data-key]")?.dataset.key ?? part.textContent;
    return width && Math.min(width, height) < 24 ? [`${name}: ${width.toFixed(1)} × ${height.toFixed(1)}`] : [];
})"""

_TOO_WIDE = """root => [root, ...root.querySelectorAll(".widget-box, .tt-board, .tt-ref-list")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth)
    .map((box) => box.className)"""


def axe_faults(page):
    """The serious and critical ones in our widgets, under every rule that axe runs by default."""
    found = Axe().run(page, context=".tt-screen", options={"resultTypes": ["violations"]}).response
    assert found["passes"]
    serious = (rule for rule in found["violations"] if rule["impact"] in ("serious", "critical"))
    return sorted({f"{rule['id']}: {node['html'][:160]}" for rule in serious for node in rule["nodes"]})


def faint_texts(panels):
    """Those under the contrast of WCAG AA. A piece that is faded as out of play is exempt."""
    bare = panels.screenshot(style=".tt-panels text, .tt-notice { visibility: hidden }")
    return panels.evaluate(_FAINT_TEXTS, base64.b64encode(bare).decode())


def small_targets(root):
    return root.evaluate(_SMALL_TARGETS)


def too_wide(root):
    return root.evaluate(_TOO_WIDE)
