import { Animation } from "./animation.js";
import { listenToBoard } from "./board.js";
import { listenToControls } from "./controls.js";
import { FocusGuard, keepKey, stopKey } from "./focus.js";
import { fitToWindow } from "./height.js";
import { Narrator } from "./narrator.js";
import { SceneStore } from "./scene.js";
import { showSilence } from "./silence.js";
import { ScreenView, scrollWithin } from "./view.js";

const LINK_KEYS = ["lesson", "puzzle", "position"];

/**
 * Show one view of a screen.
 * @param {SceneStore} store
 * @param {HTMLElement} el
 */
function render(store, el) {
  const view = new ScreenView();
  const { root } = view;
  const [narrator, focus, closing] = [new Narrator(), new FocusGuard(root), new AbortController()];
  const reveal = fitToWindow(root, closing.signal);
  const animation = new Animation(
    (frame) => focus.during(() => view.showFrame(frame)),
    () => focus.during(() => view.showPosition(store.scene)),
  );
  /** @type {WeakSet<Element>} */
  const seenCards = new WeakSet();

  /** Bring what the tutor has just said into view, inside its panel. */
  function showNewCards() {
    const panel = view.part("answers");
    const cards = [...panel.querySelectorAll("[data-news]")].filter((card) => !seenCards.has(card));
    cards.forEach((card) => seenCards.add(card));
    if (cards.some((card) => !card.matches('[data-id^="remark"]'))) view.showTab("answer");
    const wanted = cards.find((card) => !card.matches('[data-tone="task-done"]')) ?? panel.querySelector(".tt-plan [aria-current]");
    // After the frame, since asking for a place now would lay the page out twice.
    if (wanted) requestAnimationFrame(() => scrollWithin(panel, wanted));
    return cards;
  }

  /** @type {import("./scene.js").SceneListener} */
  const listener = {
    updated(last, update) {
      const { scene } = store;
      const isNewPage = scene.page !== last.page;
      focus.during(() => {
        view.showPage(scene);
        if (update.follows && !isNewPage) animation.add(update, scene.layers);
        else if (!animation.running || isNewPage || scene.revision !== last.revision || scene.preview) animation.skip();
      }, update.focus);
      root.dataset.version = String(update.version);
      if (isNewPage) narrator.announcer.say(root.querySelector("h2")?.innerText);
      narrator.tell(scene, last, update, showNewCards());
      if (isNewPage && root.contains(document.activeElement)) reveal();
    },
    silenceChanged: (isSilent) => showSilence(view.part("silence"), store, isSilent),
    isAnimating: () => animation.running,
    reveal,
  };

  store.listeners.add(listener);
  root.addEventListener("keydown", keepKey, { capture: true });
  root.addEventListener("keydown", stopKey);
  // JupyterLab would take a click as a reason to select the cell, and scroll to its top.
  root.addEventListener("mousedown", (event) => event.stopPropagation());
  listenToControls(view, store);
  listenToBoard(view, store, animation);
  view.showPage(store.scene);
  view.showPosition(store.scene);
  showNewCards();
  root.dataset.version = String(store.version);
  root.append(narrator.announcer.region);
  el.append(root);
  const address = new URLSearchParams(location.search);
  store.post({ view: { address_lang: address.get("lang"), browser_lang: navigator.language } });
  const link = Object.fromEntries([...address].filter(([name]) => LINK_KEYS.includes(name)));
  // A lesson opens at the first exercise that is not done, so the browser's progress goes first.
  if (Object.keys(link).length) void store.copy.merged.then(() => store.post({ link }));
  return () => {
    closing.abort();
    animation.stop();
    view.viewport.resizes.disconnect();
    store.listeners.delete(listener);
  };
}

/** anywidget calls this once for each screen, so its views share one store. */
export default () => {
  /** @type {SceneStore} */
  let store;
  return {
    /** @param {{ model: Model }} context */
    initialize({ model }) {
      store = new SceneStore(model);
      return () => store.copy.close();
    },
    /** @param {{ el: HTMLElement }} context */
    render: ({ el }) => render(store, el),
  };
};
