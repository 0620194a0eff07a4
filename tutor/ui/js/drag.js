const SLOP = 4;
// In the picture's units, which are 25 to the inch. The finest is the last digit of a move's coordinates.
const NUDGES = { fine: 0.25, plain: 6.25, long: 25 };

/**
 * Lets a pointer move and turn the picture's draft. It follows at once, and the kernel hears only where it ends.
 * @param {HTMLElement} panels
 * @param {(node: EventTarget | null) => Target | undefined} find
 * @param {import("./viewport.js").Viewport} viewport
 * @param {(click: BoardClick) => void} send
 * @param {(target: Target) => void} choose
 * @param {() => void} putBack called when the browser takes the pointer away in the middle of a drag
 */
export function listenForDrags(panels, find, viewport, send, choose, putBack) {
  panels.addEventListener("pointerdown", (down) => {
    const target = find(down.target);
    const svg = down.target instanceof SVGElement ? down.target.ownerSVGElement : null;
    if (!target?.gesture || !svg || down.button !== 0) return;
    const { key } = target;
    const from = pointIn(svg, down);
    const home = draftPlace(panels);
    const offset = target.gesture === "drag" && home ? { x: home.x - from.x, y: home.y - from.y } : { x: 0, y: 0 };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let moved = false;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      // On a zoomed board, a drag over the ground moves the view.
      moved ||= !(target.gesture === "press" && viewport.isZoomed) && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
      const { x, y } = pointIn(svg, event);
      if (moved && target.gesture === "turn" && home) turnDraft(panels, Math.atan2(y - home.y, x - home.x));
      else if (moved) placeDraft(panels, x + offset.x, y + offset.y);
      return /** @type {[number, number]} */ ([x + offset.x, y + offset.y]);
    };

    /** @param {PointerEvent} event */
    const release = (event) => {
      listening.abort();
      const point = follow(event);
      if (viewport.wasMoved) return;
      if (moved || target.gesture === "press") send({ key, point });
      else if (target.gesture === "drag") choose(target);
    };

    const cancel = () => {
      listening.abort();
      if (moved) putBack();
    };

    window.addEventListener("pointermove", follow, options);
    window.addEventListener("pointerup", release, options);
    window.addEventListener("pointercancel", cancel, options);
  });
}

/**
 * Move the draft with an arrow key, from the draft itself, from what it is the draft of, or from the board.
 * @param {HTMLElement} panels
 * @param {KeyboardEvent} event
 * @param {[number, number]} direction
 * @returns {BoardClick | undefined}
 */
export function nudge(panels, event, [dx, dy]) {
  const [home, draft, from] = [draftPlace(panels), panels.querySelector('[data-gesture="drag"]'), event.target];
  if (!home || !(draft instanceof SVGElement) || !(from instanceof Element)) return undefined;
  const isSelected = from.matches('[aria-pressed="true"]') && draft.ownerSVGElement?.contains(from);
  if (from !== draft && !isSelected && !from.matches(".tt-board")) return undefined;
  draft.focus();
  const step = event.altKey || event.ctrlKey ? NUDGES.fine : event.shiftKey ? NUDGES.long : NUDGES.plain;
  placeDraft(panels, home.x + dx * step, home.y + dy * step);
  return { key: draft.dataset.key ?? "", point: [home.x + dx * step, home.y + dy * step] };
}

/**
 * @param {SVGSVGElement} svg
 * @param {PointerEvent} event
 */
function pointIn(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
}

/** @param {Element} panels */
function draftPlace(panels) {
  const draft = panels.querySelector('[data-key="draft"]');
  const matrix = draft instanceof SVGGElement ? draft.transform.baseVal.getItem(0).matrix : null;
  return matrix && { x: matrix.e, y: matrix.f };
}

/**
 * @param {Element} panels
 * @param {number} x
 * @param {number} y
 */
function placeDraft(panels, x, y) {
  panels.querySelector('[data-key="draft"]')?.setAttribute("transform", `translate(${x} ${y})`);
}

/**
 * @param {Element} panels
 * @param {number} radians
 */
function turnDraft(panels, radians) {
  panels.querySelector('[data-key="turning"]')?.setAttribute("transform", `rotate(${(radians * 180) / Math.PI})`);
}
