import { Animation, framesOf } from "./animation.js";
import { listenForDrags, nudge } from "./drag.js";
import { Narrator } from "./narrator.js";
import { printSheet } from "./print.js";
import { SceneStore } from "./scene.js";
import { ARROWS, PAGES, cycleFocus, moveFocus, targetAt, targetOfKey } from "./targets.js";
import { BoardView } from "./view.js";

/**
 * Show one view of a board, and send its clicks and keys to the kernel. The browser holds no rules.
 * @param {SceneStore} store
 * @param {HTMLElement} el
 */
function render(store, el) {
  const view = new BoardView();
  const narrator = new Narrator(view.part("news"));
  const animation = new Animation(
    (frame) => view.showFrame(frame),
    () => view.showScene(store.scene),
  );

  /** @param {Click} click */
  function send(click) {
    narrator.answer();
    if (click.point) view.repaintNextTime(); // the draft was moved here, so the layers no longer match the page
    store.model.send({ ...click, revision: store.scene.revision });
  }

  /** @param {Target} target */
  function choose(target) {
    if (target.sheet) printSheet(view.root, target.sheet);
    else send({ key: target.key });
  }

  function putDraftBack() {
    view.repaintNextTime();
    animation.skip();
  }

  /**
   * @param {Scene} last
   * @param {Update} update
   */
  function onUpdate(last, update) {
    const { scene } = store;
    narrator.tell(scene, last, update);
    view.showNotice(scene.notice);
    if (update.follows) animation.add(framesOf(update, scene.layers));
    else if (!animation.running || scene.revision !== last.revision || scene.preview) animation.skip();
    if (update.focus) view.root.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = targetAt(event.target, store.scene);
    // A double click's second half would land on whatever has taken the first one's place.
    if (event.detail > 1 && !target?.repeats) return;
    if (animation.running) animation.skip();
    else if (target && !target.gesture) choose(target);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.metaKey || event.key === "Tab" || event.key === "Shift") return;
    if (event.target instanceof Element && event.target.closest(".tt-foot, .tt-cover")) return;
    const arrow = ARROWS[event.key];
    const page = PAGES[event.key];
    const target = targetOfKey(event, store.scene);
    const nudged = arrow && nudge(view.panels, event, arrow);
    if (nudged) send(nudged);
    else if (event.ctrlKey || event.altKey) return;
    else if (page) cycleFocus(view.panels, page);
    else if (arrow) moveFocus(view.panels, arrow);
    else if (event.repeat) return;
    else if (animation.running) animation.skip();
    else if (event.key === "Escape") send({ key: "deselect" });
    else if (target) choose(target);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  store.listeners.add(onUpdate);
  view.panels.addEventListener("click", onClick);
  for (const type of ["pointerover", "pointerleave", "focusin"]) {
    view.panels.addEventListener(type, (event) => view.preview(targetAt(event.target, store.scene)));
  }
  listenForDrags(view.panels, (node) => targetAt(node, store.scene), send, choose, putDraftBack);
  view.part("cover").addEventListener("click", (event) => event.detail > 1 || send({ key: "cover" }));
  view.part("skip").addEventListener("click", () => animation.skip());
  view.root.addEventListener("keydown", onKey);
  view.showScene(store.scene);
  view.showNotice(store.scene.notice);
  view.root.append(narrator.announcer.region);
  el.append(view.root);
  return () => {
    animation.stop();
    store.listeners.delete(onUpdate);
  };
}

/** anywidget calls this once for each board, so its views share one store. */
export default () => {
  /** @type {SceneStore} */
  let store;
  return {
    /** @param {{ model: Model }} context */
    initialize({ model }) {
      store = new SceneStore(model);
    },
    /** @param {{ el: HTMLElement }} context */
    render: ({ el }) => render(store, el),
  };
};
