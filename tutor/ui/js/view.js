import { walk } from "./animation.js";
import { patch, put } from "./patch.js";
import { lightTargets, markTargets, showPreview } from "./targets.js";
import { Viewport } from "./viewport.js";

const SKELETON = `
  <style class="tt-game-style"></style>
  <div class="tt-header" data-layer="header"></div>
  <div class="tt-body" data-layer="body"></div>
  <div class="tt-game">
    <div class="tt-left">
      <div class="tt-toolbar" data-layer="toolbar"></div>
      <div class="tt-scene">
        <div class="tt-board" role="group" tabindex="0">
          <svg class="tt-picture">
            <g data-layer="background"></g><g data-layer="highlights"></g><g data-layer="hit_areas"></g>
            <g data-layer="pieces"></g><g data-layer="overlay"></g>
          </svg>
        </div>
        <button class="tt-cover" type="button" hidden></button>
      </div>
      <div class="tt-status">
        <p class="tt-prompt"></p>
        <button class="tt-skip tt-quiet" type="button" hidden></button>
        <button class="tt-zoom tt-quiet tt-icon-only" type="button" hidden>
          <svg class="tt-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L21 21M7.5 10.5h6"/><path class="tt-plus" d="M10.5 7.5v6"/>
          </svg>
        </button>
      </div>
      <div class="tt-footer" data-layer="footer"></div>
      <div class="tt-gauge-place" data-layer="gauge"></div>
    </div>
    <div class="tt-side">
      <div class="tt-hand"><div class="tt-controls" data-layer="controls"></div><div data-layer="hand"></div></div>
      <div class="tt-tabs" role="tablist" data-layer="tabs"></div>
      <div class="tt-pane tt-answers" role="tabpanel" tabindex="0" data-layer="answer"></div>
      <div class="tt-pane tt-moves" role="tabpanel" tabindex="0" data-layer="moves"></div>
      <div class="tt-pane tt-details" role="tabpanel" tabindex="0" data-layer="details"></div>
      <div class="tt-actions" data-layer="actions"></div>
    </div>
  </div>
  <div class="tt-sheet-place" data-layer="sheet"></div>
  <div class="tt-silence" role="alert" hidden></div>`;

const PICTURE = new Set(["background", "highlights", "hit_areas", "pieces", "overlay", "hand", "details", "controls"]);

/** The screen's elements, and how a scene or a frame is put into them. */
export class ScreenView {
  constructor() {
    this.root = document.createElement("div");
    this.root.className = "tabletop-tutor";
    this.root.tabIndex = -1;
    this.root.innerHTML = SKELETON;
    this.game = this.part("game");
    this.board = this.part("board");
    const svg = /** @type {SVGSVGElement} */ (this.board.querySelector("svg"));
    this.viewport = new Viewport(this.board, svg, () => this.showZoomButton());
    const places = /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll("[data-layer]"));
    this.layers = new Map([...places].map((place) => [/** @type {LayerName} */ (place.dataset.layer), place]));
    this.texts = Object.fromEntries(["prompt", "cover", "skip", "zoom", "game-style"].map((name) => [name, this.part(name)]));
    /** @type {Partial<Layers>} what the page shows, so that a layer which has not changed is left alone */
    this.painted = {};
    /** @type {Scene | undefined} */
    this.scene = undefined;
    this.tab = "answer";
    this.previewed = ""; // the key of the target that is hovered or focused
  }

  /** @param {Target | undefined} target */
  preview(target) {
    this.previewed = target?.key ?? "";
    showPreview(this.board, target);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.tt-${name}`));
  }

  /**
   * @param {string} name
   * @param {string} text an empty one hides a button
   */
  write(name, text) {
    const part = /** @type {HTMLElement} */ (this.texts[name]);
    if (part.textContent !== text) part.textContent = text;
    if (name !== "prompt") part.hidden = !text;
  }

  /** After a piece was dragged here, the picture is no longer as the kernel drew it. */
  forgetPicture() {
    delete this.painted.pieces;
    delete this.painted.overlay;
  }

  /**
   * All but the picture, which may be in the middle of an animation.
   * @param {Scene} scene
   */
  showPage(scene) {
    const isNewPage = scene.page !== this.scene?.page;
    this.scene = scene;
    if (isNewPage) {
      for (const name of /** @type {LayerName[]} */ (["body", "answer", "moves", "controls"])) this.paintLayer(name, "");
      this.part("hand").scrollTop = 0;
      this.tab = "answer";
    }
    put(this.root, "lang", scene.lang);
    put(this.root, "data-layout", scene.layout);
    put(this.root, "data-page", String(scene.page));
    this.write("game-style", scene.style);
    for (const name of this.layers.keys()) {
      if (!PICTURE.has(name) && name !== "moves") this.paintLayer(name, scene.layers[name]);
    }
    const hasSheet = Boolean(scene.layers.sheet);
    this.root.toggleAttribute("data-has-sheet", hasSheet);
    this.part("body").inert = hasSheet;
    this.showTab(this.tab);
  }

  /** @param {string} wanted */
  showTab(wanted) {
    const tabs = [...this.part("tabs").children];
    this.tab = tabs.some((tab) => tab.getAttribute("data-tab") === wanted) ? wanted : "answer";
    put(this.root, "data-tab", this.tab);
    for (const tab of tabs) {
      const name = /** @type {LayerName} */ (tab.getAttribute("data-tab"));
      put(tab, "aria-selected", String(name === this.tab));
      put(/** @type {HTMLElement} */ (this.layers.get(name)), "aria-label", tab.getAttribute("aria-label"));
    }
    // The list of moves can be long, so it is drawn only while it is open.
    if (this.tab === "moves" && this.scene && this.paintLayer("moves", this.scene.layers.moves)) {
      const list = this.part("turns");
      const current = list?.querySelector("[aria-current]");
      if (current) scrollWithin(list, current);
      else if (list) list.scrollTop = list.scrollHeight;
    }
  }

  /** @param {Frame} frame */
  showFrame(frame) {
    this.paintPicture(frame);
    this.write("cover", "");
    this.write("skip", this.scene?.labels.skip ?? "");
    markTargets(this.game, undefined);
    this.preview(undefined);
    this.board.querySelectorAll("[data-walk]").forEach((piece) => walk(piece, frame.pause));
    if (frame.prompt) this.write("prompt", frame.prompt);
    this.root.toggleAttribute("data-animating", true);
  }

  /** @param {Scene} scene */
  showPosition(scene) {
    this.paintPicture(scene);
    this.write("prompt", scene.prompt);
    this.write("cover", scene.cover);
    this.write("skip", "");
    put(this.board, "aria-label", scene.labels.name);
    put(this.board, "aria-description", scene.cover || scene.prompt);
    this.root.toggleAttribute("data-preview-shown", scene.preview);
    this.root.toggleAttribute("data-animating", false);
    lightTargets(this.game);
    markTargets(this.game, scene);
    this.preview(scene.targets[this.previewed]); // an overlay that has not changed would keep the last scene's
    // A part keeps the focus while others play. If it is no target when the turn comes back, it has no name to be read.
    if (Object.keys(scene.targets).length && this.game.querySelector("[data-key]:focus:not([role])")) {
      this.board.focus({ preventScroll: true });
    }
    this.root.dataset.revision = String(scene.revision);
  }

  /** @param {Scene | Frame} picture */
  paintPicture({ board, layers }) {
    for (const name of /** @type {Set<LayerName>} */ (PICTURE)) this.paintLayer(name, layers[name]);
    this.viewport.show(board);
  }

  /**
   * @param {LayerName} name
   * @param {string} markup
   * @returns {boolean} whether it has changed
   */
  paintLayer(name, markup) {
    if (markup === this.painted[name]) return false;
    patch(/** @type {HTMLElement} */ (this.layers.get(name)), (this.painted[name] = markup));
    return true;
  }

  showZoomButton() {
    const [button, labels] = [/** @type {HTMLElement} */ (this.texts.zoom), this.scene?.labels];
    button.hidden = !this.viewport.canZoom;
    button.toggleAttribute("data-zoomed", this.viewport.isZoomed);
    put(button, "aria-label", labels?.[this.viewport.isZoomed ? "zoom-out" : "zoom-in"]);
  }
}

/**
 * Scroll a box, and never the page, just enough to show one of its parts. Of a tall part, the top is shown.
 * @param {Element} box
 * @param {Element} part
 */
export function scrollWithin(box, part) {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  const padding = parseFloat(getComputedStyle(box).scrollPaddingBottom) || 0;
  box.scrollTop += Math.min(inner.top - outer.top - 2, Math.max(0, inner.bottom - outer.bottom + padding + 2));
}
