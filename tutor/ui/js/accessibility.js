import { Announcer } from "./announce.js";
import { FocusFallback } from "./focus.js";

/** @typedef {{ languages: [string, string], announcement: [number, string], disconnected_text: string }} AccessibilityTraits */

/**
 * @typedef {object} AccessibilityModel
 * @property {<Name extends keyof AccessibilityTraits>(name: Name) => AccessibilityTraits[Name]} get
 * @property {(event: string, callback: () => void) => void} on
 * @property {(event: string, callback: () => void) => void} off
 */

const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
const SETTLE = 200; // a live region that is filled as it appears is not read

/**
 * ipywidgets can set classes and no other attribute, so the kernel says these things with classes.
 * @param {HTMLElement} screen
 * @param {[string, string]} languages
 */
function describe(screen, [lang, other]) {
  screen.lang = lang;
  for (const button of screen.querySelectorAll(".tt-other-language")) button.setAttribute("lang", other);
  for (const button of screen.querySelectorAll(".tt-toggle, .tt-opener")) {
    const state = button.matches(".tt-opener") ? "aria-expanded" : "aria-pressed";
    button.setAttribute(state, String(button.matches(".tt-on")));
  }
  for (const tile of screen.querySelectorAll(".tt-tile")) {
    tile.setAttribute("role", "group");
    tile.setAttribute("aria-label", tile.querySelector("h3")?.textContent ?? "");
  }
}

/**
 * JupyterLab's command mode would take the key, and cut or convert the cell. Its shortcuts match whatever has the
 * focus, so it is not enough to mark a box around it. Ctrl+S and its like stay JupyterLab's.
 * @param {KeyboardEvent} event
 */
function keepKey({ target, ctrlKey, metaKey }) {
  if (target instanceof Element) target.toggleAttribute(NO_SHORTCUTS, !ctrlKey && !metaKey);
}

/**
 * A button's message has no revision, so a double click's second half, or a held key, would act on what comes next.
 * @param {MouseEvent | KeyboardEvent} event
 */
function pressOnce(event) {
  const again = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
  if (again && event.target instanceof Element && event.target.closest(".jupyter-button:not(.tt-repeats)")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {{ model: AccessibilityModel, el: HTMLElement }} context */
function render({ model, el }) {
  const announcer = new Announcer();
  const listening = new AbortController();
  let refresh = () => {};
  const onChange = () => refresh();
  const onAnnouncement = () => announcer.say(model.get("announcement")[1]);
  const changes = new MutationObserver(onChange);

  /** @param {HTMLElement} screen */
  function lookAfter(screen) {
    const options = { signal: listening.signal, capture: true };
    screen.addEventListener("keydown", keepKey, options);
    screen.addEventListener("keydown", pressOnce, options);
    screen.addEventListener("click", pressOnce, options);
    const focus = new FocusFallback(screen, listening.signal);
    refresh = () => {
      describe(screen, model.get("languages"));
      focus.check();
      const disconnected = screen.matches(".jupyter-widgets-disconnected") ? model.get("disconnected_text") : "";
      if (disconnected !== (screen.dataset.disconnected ?? "")) announcer.say((screen.dataset.disconnected = disconnected));
    };
    changes.observe(screen, { subtree: true, childList: true, attributeFilter: ["class", "style", "disabled"] });
    refresh();
  }

  // A view has no parent yet when it is rendered, and gets a size when it has one.
  const arrival = new ResizeObserver(() => {
    const screen = el.parentElement;
    if (!screen || !el.isConnected) return;
    arrival.disconnect();
    if (!screen.parentElement?.closest(".tt-screen")) lookAfter(screen);
    setTimeout(() => {
      if (listening.signal.aborted) return;
      onAnnouncement();
      model.on("change:announcement", onAnnouncement);
    }, SETTLE);
  });

  el.classList.add("tt-unseen");
  el.append(announcer.region);
  arrival.observe(el);
  model.on("change:languages", onChange);
  return () => {
    listening.abort();
    arrival.disconnect();
    changes.disconnect();
    model.off("change:languages", onChange);
    model.off("change:announcement", onAnnouncement);
  };
}

export default { render };
