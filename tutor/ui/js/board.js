import { listenForDrags, nudge } from "./drag.js";
import { printSheet } from "./print.js";
import { ARROWS, PAGES, cycleFocus, lightTargets, moveFocus, targetAt, targetOfKey } from "./targets.js";

/**
 * Send the clicks and keys on the board, the hand and a real table's controls to the kernel. The browser holds no rules.
 * @param {import("./view.js").ScreenView} view
 * @param {import("./scene.js").SceneStore} store
 * @param {import("./animation.js").Animation} animation
 */
export function listenToBoard(view, store, animation) {
  const { game, board, viewport } = view;
  let pointerType = "";
  /** @type {{ key: string, revision: number } | undefined} the target that a first tap has shown */
  let shown;

  /** @param {BoardClick} click */
  function send(click) {
    if (click.point) view.forgetPicture();
    store.send(click);
  }

  /** @param {Target} target */
  function choose(target) {
    if (target.sheet) return printSheet(view.root, target.sheet);
    // The lights were worked out for the selection that the kernel last knew.
    const isAhead = game.hasAttribute("data-lighting");
    lightTargets(game, target.selects && !target.selected && !target.illegal ? { ...target, lights: isAhead ? [] : target.lights } : undefined);
    send({ key: target.key });
  }

  /** @param {Target} target */
  function showFirst(target) {
    const { revision, labels } = store.scene;
    if (shown?.key === target.key && shown.revision === revision) return false;
    shown = { key: target.key, revision };
    game.querySelector("[data-shown]")?.removeAttribute("data-shown");
    game.querySelector(`[data-key="${CSS.escape(target.key)}"]`)?.setAttribute("data-shown", "");
    view.preview(target);
    view.write("prompt", `${labels.confirm} ${target.label}`);
    return true;
  }

  function putDraftBack() {
    view.forgetPicture();
    animation.skip();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!(event.target instanceof Element) || !event.target.closest(".tt-board, .tt-hand, .tt-details")) return;
    const target = targetAt(event.target, store.scene);
    const isOnBoard = board.contains(event.target);
    const mustConfirm = target && pointerType === "touch" && event.detail > 0 && (target.confirms || !target.label) && !target.illegal;
    if (isOnBoard && viewport.wasMoved) return;
    // A double click's second half would land on whatever has taken the first one's place.
    if (event.detail > 1 && !target?.repeats && !(mustConfirm && shown?.key === target.key)) return;
    if (animation.running) animation.skip();
    else if (isOnBoard && event.detail > 0 && viewport.isTooSmallToTap) viewport.zoomInAt(event);
    else if (store.scene.preview && isOnBoard) send({ key: "deselect" });
    else if (target && !target.gesture && !(mustConfirm && showFirst(target))) {
      game.querySelector("[data-shown]")?.removeAttribute("data-shown");
      shown = undefined;
      choose(target);
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const from = event.target;
    if (event.metaKey || event.key === "Tab" || event.key === "Shift" || !(from instanceof Element)) return;
    if (from.closest("input, select, textarea, .tt-cover")) return;
    const isOnTargets = Boolean(from.closest(".tt-board, [data-key]"));
    const arrow = ARROWS[event.key];
    const page = isOnTargets && PAGES[event.key];
    const target = targetOfKey(event, store.scene);
    const nudged = arrow && nudge(game, event, arrow);
    const looksBack = arrow && (from.closest(".tt-moves") || (isOnTargets && !Object.keys(store.scene.targets).length) || from.matches('[data-tab="moves"][aria-selected="true"]'));
    if (nudged) send(nudged);
    else if (event.ctrlKey || event.altKey) return;
    else if (page) cycleFocus(game, page);
    else if (looksBack) store.send({ control: arrow[0] + arrow[1] < 0 ? "moves-back" : "moves-forward", value: null });
    else if (arrow && isOnTargets) moveFocus(game, arrow);
    else if (event.repeat || (!isOnTargets && (arrow || event.key === "Enter" || event.key === " "))) return;
    else if (animation.running) animation.skip();
    else if (event.key === "Escape") send({ key: "deselect" });
    else if (target) choose(target);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  game.addEventListener("pointerdown", (event) => (pointerType = event.pointerType), { capture: true });
  game.addEventListener("click", onClick);
  game.addEventListener("keydown", onKey);
  for (const type of ["pointerover", "pointerleave", "focusin"]) {
    game.addEventListener(type, (event) => {
      if (pointerType !== "touch" || !shown) view.preview(targetAt(event.target, store.scene));
    });
  }
  board.addEventListener("focusin", ({ target }) => {
    if (target instanceof SVGElement && target.matches(":focus-visible")) viewport.follow(target);
  });
  listenForDrags(game, (node) => (viewport.isTooSmallToTap ? undefined : targetAt(node, store.scene)), viewport, send, choose, putDraftBack);
  view.part("cover").addEventListener("click", (event) => event.detail > 1 || send({ key: "cover" }));
  view.part("skip").addEventListener("click", () => animation.skip());
  view.part("zoom").addEventListener("click", () => viewport.toggle());
}
