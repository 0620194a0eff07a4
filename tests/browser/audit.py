"""Checks a screen with axe-core, and measures the contrast of the pictures' text."""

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
    const texts = [...root.querySelectorAll(".tt-picture text:not(.ch-faded *, .mn-spent *)")];
    return texts.flatMap((text) => {
        const { x, y, width, height } = text.getBoundingClientRect();
        // One that is partly outside a zoomed board, or under a later layer, is not meant to be read there.
        const layer = (part) => [...root.querySelectorAll("[data-layer]")].indexOf(part.closest("[data-layer]"));
        const isHidden = [0.1, 0.5, 0.9].some((share) => {
            const onTop = document.elementFromPoint(x + width * share, y + height / 2);
            const isUnder = () => layer(onTop) > layer(text) && !onTop.closest("[data-layer=hit_areas]");
            return !text.ownerSVGElement.contains(onTop) || isUnder();
        });
        if (isHidden || !text.checkVisibility({ visibilityProperty: true })) return [];
        const style = getComputedStyle(text);
        const channels = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map(Number);
        const hasHalo = style.stroke.startsWith("rgb") && style.paintOrder.startsWith("stroke");
        const alpha = Number(style.opacity) * Number(style.fillOpacity);
        const ratios = [0.3, 0.5, 0.7].map((share) => {
            const ground = canvas.getImageData(x + width * share, y + height / 2, 1, 1).data;
            const behind = hasHalo ? channels(style.stroke) : ground;
            const ink = channels(style.fill).map((c, n) => c * alpha + behind[n] * (1 - alpha));
            return Math.max(light(ink) / light(behind), light(behind) / light(ink));
        });
        const [, ratio] = ratios.sort((a, b) => a - b);
        const least = parseFloat(style.fontSize) >= 19 ? 3 : 4.5;
        return ratio < least ? [`${text.getAttribute("class")} “${text.textContent}”: ${ratio.toFixed(1)}`] : [];
    });
}"""


def axe_faults(page):
    """Under every rule that axe runs by default, however slight."""
    found = Axe().run(page, context=".tabletop-tutor", options={"resultTypes": ["violations"]}).response
    assert found["passes"]
    return sorted({f"{rule['id']}: {node['html'][:160]}" for rule in found["violations"] for node in rule["nodes"]})


def faint_texts(screen):
    """Those under the contrast of WCAG AA. A piece that is faded as out of play is exempt."""
    bare = screen.root.page.screenshot(style=".tt-picture text { opacity: 0 !important }")
    return screen.root.evaluate(_FAINT_TEXTS, base64.b64encode(bare).decode())
