import { listenForDrags, nudge } from "./drag.js";
import { Narrator } from "./narrator.js";
import { printSheet } from "./print.js";
import { Reel, framesOf } from "./reel.js";
import { ARROWS, PAGES, cycleFocus, moveFocus, showPreview, targetAt, targetOfKey } from "./targets.js";
import { BoardView } from "./view.js";

/** @param {{ model: Model, el: HTMLElement }} context */
function render({ model, el }) {
  const view = new BoardView();
  const narrator = new Narrator(view.part("news"));
  let scene = model.get("scene");
  let notice = model.get("notice");
  const reel = new Reel(
    (frame) => view.showFrame(frame),
    () => view.showScene(scene),
  );

  /** @param {Click} click */
  function send(click) {
    narrator.answer();
    model.send({ ...click, revision: scene.revision });
  }

  /** @param {Target} target */
  function choose(target) {
    if (target.sheet) printSheet(view.root, target.sheet);
    else if (target.focus !== null) send({ focus: target.focus });
    else if (target.move) send({ move: target.move });
  }

  function onScene() {
    const last = scene;
    scene = model.get("scene");
    narrator.tell(scene, last);
    if (scene.follows && scene.revision !== last.revision) reel.add(framesOf(scene));
    else reel.skip();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = targetAt(event.target, scene);
    // A double click's second half would land on whatever has taken the first one's place.
    if (event.detail > 1 && !target?.repeats) return;
    if (reel.running) reel.skip();
    else if (target && !target.grab) choose(target);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.metaKey || event.key === "Tab" || event.key === "Shift") return;
    if (event.target instanceof Element && event.target.closest(".tt-foot, .tt-cover")) return;
    const arrow = ARROWS[event.key];
    const page = PAGES[event.key];
    const target = targetOfKey(event, scene);
    const nudged = arrow && nudge(view.panels, event, arrow);
    if (nudged) send(nudged);
    else if (event.ctrlKey || event.altKey) return;
    else if (page) cycleFocus(view.panels, page);
    else if (arrow) moveFocus(view.panels, arrow);
    else if (event.repeat) return;
    else if (reel.running) reel.skip();
    else if (event.key === "Escape") send({ focus: "" });
    else if (target) choose(target);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onNotice() {
    const last = notice;
    notice = model.get("notice");
    view.showNotice(notice);
    // The scene that comes with it is told first.
    queueMicrotask(narrator.note.bind(narrator, notice, last));
  }

  const onMessage = () => view.root.focus({ preventScroll: true });
  model.on("msg:custom", onMessage);
  model.on("change:scene", onScene);
  model.on("change:notice", onNotice);
  view.panels.addEventListener("click", onClick);
  for (const type of ["pointerover", "pointerleave", "focusin"]) {
    view.panels.addEventListener(type, (event) => showPreview(view.panels, targetAt(event.target, scene)));
  }
  listenForDrags(view.panels, (node) => targetAt(node, scene), send, choose);
  view.part("cover").addEventListener("click", (event) => event.detail > 1 || send({ uncover: true }));
  view.part("skip").addEventListener("click", () => reel.skip());
  view.root.addEventListener("keydown", onKey);
  view.showScene(scene);
  view.showNotice(notice);
  view.root.append(narrator.announcer.region);
  el.append(view.root);
  return () => {
    reel.stop();
    model.off("msg:custom", onMessage);
    model.off("change:scene", onScene);
    model.off("change:notice", onNotice);
  };
}

export default { render };
