import { TARGET_ATTRIBUTES, put } from "./patch.js";

/** @type {WeakMap<Element, string>} what each part was last marked as; most of a board's hundreds stay the same */
const marks = new WeakMap();

/**
 * Turn the keyed parts of a picture into buttons. With no scene, none is one.
 * @param {Element} panels
 * @param {Scene | undefined} scene
 */
export function markTargets(panels, scene) {
  for (const part of panels.querySelectorAll("[data-key]")) {
    const key = part.getAttribute("data-key") ?? "";
    const target = scene?.targets[key];
    const marked = Boolean(scene?.marks.includes(key));
    const attributes = scene && target ? attributesOf(target, marked, scene.labels) : {};
    if (!target && part === document.activeElement) attributes.tabindex = "-1";
    if (marked) attributes["data-marked"] = "";
    const summary = Object.keys(attributes).length ? JSON.stringify(attributes) : "";
    if ((marks.get(part) ?? "") === summary) continue;
    marks.set(part, summary);
    for (const name of TARGET_ATTRIBUTES) put(part, name, attributes[name]);
  }
}

/**
 * @param {Target} target
 * @param {boolean} marked
 * @param {Scene["labels"]} labels
 * @returns {Record<string, string | undefined>}
 */
function attributesOf(target, marked, labels) {
  // The ground and the handle are for a pointer alone: the keys move and turn the draft itself.
  if (target.gesture === "press" || target.gesture === "turn") return { "data-gesture": target.gesture };
  const isToggle = target.selected || (target.selects && !target.gesture && !target.repeats);
  return {
    role: "button",
    tabindex: target.illegal || target.skipped ? "-1" : "0",
    "aria-label": [target.label, target.illegal && labels.barred, marked && labels.marked].filter(Boolean).join(", "),
    "aria-pressed": isToggle ? String(Boolean(target.selected)) : undefined,
    "aria-keyshortcuts": target.hotkey,
    "data-legal": target.illegal ? undefined : "",
    "data-unoutlined": target.unoutlined ? "" : undefined,
    "data-gesture": target.gesture,
  };
}

/**
 * @param {EventTarget | null} node
 * @param {Scene} scene
 * @returns {Target | undefined} the target that a node is part of
 */
export function targetAt(node, scene) {
  const part = node instanceof Element ? node.closest("[data-key]:is([role=button], [data-gesture], [data-lit])") : null;
  const key = part?.getAttribute("data-key");
  if (key && part?.hasAttribute("data-lit")) return { label: "", preview: [], lights: [], ...scene.targets[key], key };
  return scene.targets[key ?? ""];
}

/**
 * @param {KeyboardEvent} event
 * @param {Scene} scene
 * @returns {Target | undefined} the target that a key plays
 */
export function targetOfKey(event, scene) {
  if (event.key === "Enter" || event.key === " ") return targetAt(event.target, scene);
  // On a French keyboard the digits need Shift, so they are read by their place.
  const key = /^Digit\d$/.test(event.code) ? event.code.slice(-1) : event.key.toLowerCase();
  return Object.values(scene.targets).find((target) => target.hotkey === key);
}

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Move the focus to the nearest target in a direction.
 * @param {Element} panels
 * @param {[number, number]} direction
 */
export function moveFocus(panels, [dx, dy]) {
  const parts = partsOf(panels, "[role=button]");
  const current = parts.find((part) => part === document.activeElement);
  if (!current) return (parts.find((part) => part.hasAttribute("data-legal")) ?? parts[0])?.focus();
  const from = centreOf(current);
  const ahead = parts.flatMap((part) => {
    const to = centreOf(part);
    const along = (to.x - from.x) * dx + (to.y - from.y) * dy;
    const across = Math.abs((to.x - from.x) * dy - (to.y - from.y) * dx);
    return along > 4 ? [{ part, cost: along + 3 * across }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.part.focus();
}

/** @type {Record<string, number>} */
export const PAGES = { PageUp: -1, PageDown: 1 };

/**
 * Move the focus to the next legal target or the one before, even where they are too many for Tab.
 * @param {Element} panels
 * @param {number} step
 */
export function cycleFocus(panels, step) {
  const parts = partsOf(panels, "[role=button]:is([data-legal], :focus)");
  const place = parts.findIndex((part) => part === document.activeElement);
  parts.at((Math.max(place, step < 0 ? 0 : -1) + step) % parts.length)?.focus();
}

/**
 * @param {Element} panels
 * @param {string} selector
 */
function partsOf(panels, selector) {
  return [...panels.querySelectorAll(`[data-key]${selector}`)]
    .filter((part) => part instanceof SVGElement || part instanceof HTMLElement)
    .filter((part) => part.getClientRects().length > 0);
}

/** @param {Element} part */
function centreOf(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Show what a target would do, with no round trip.
 * @param {Element} panels
 * @param {Target | undefined} target
 */
export function showPreview(panels, target) {
  for (const path of panels.querySelectorAll("[data-preview]")) {
    put(path, "d", target?.preview[Number(path.getAttribute("data-preview"))] || null);
  }
}

/**
 * Light what a selection leads to, from what the browser already has. The kernel's answer may be long in coming.
 * @param {HTMLElement} panels
 * @param {Target} [target] none puts the lights out
 */
export function lightTargets(panels, target) {
  for (const part of panels.querySelectorAll("[data-lit], [data-chosen]")) {
    part.removeAttribute("data-lit");
    part.removeAttribute("data-chosen");
  }
  panels.toggleAttribute("data-lighting", Boolean(target));
  if (!target) return;
  const lit = new Set(target.lights);
  for (const part of panels.querySelectorAll("[data-key]")) {
    const key = part.getAttribute("data-key") ?? "";
    if (key === target.key) part.setAttribute("data-chosen", "");
    else if (lit.has(key)) part.setAttribute("data-lit", "");
  }
}
