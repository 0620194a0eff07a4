import { patch, put } from "./patch.js";
import { walk } from "./animation.js";
import { markTargets, showPreview } from "./targets.js";

const SKELETON = `
  <style class="tt-game-style"></style>
  <div class="tt-head"><span class="tt-name"></span><span class="tt-goal"></span><span class="tt-helped"></span></div>
  <div class="tt-status"><span class="tt-prompt"></span><button class="tt-skip" type="button" hidden></button></div>
  <div class="tt-scene">
    <div class="tt-panels">
      <svg class="tt-picture">
        <g data-layer="background"></g><g data-layer="highlights"></g><g data-layer="hit_areas"></g>
        <g data-layer="pieces"></g><g data-layer="overlay"></g>
      </svg>
      <div data-layer="panel"></div>
    </div>
    <button class="tt-cover" type="button" hidden></button>
  </div>
  <div class="tt-notice"><div class="tt-said"></div><div class="tt-progress" hidden></div></div>
  <p class="tt-news"></p>
  <div class="tt-foot">
    <details><summary class="tt-log-name"></summary><div class="tt-log" role="group" tabindex="0"></div></details>
    <details><summary class="tt-text-name"></summary><div class="tt-text" role="group" tabindex="0"></div></details>
    <p><span class="tt-keys"></span> <span class="tt-common-keys"></span></p><p class="tt-ours"></p>
  </div>`;

/** The board's elements. Only the picture is markup; everything else is set as text. */
export class BoardView {
  constructor() {
    this.root = document.createElement("div");
    this.root.className = "tt-board";
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "group");
    // Without this, JupyterLab takes the keys for its own shortcuts.
    this.root.setAttribute("data-lm-suppress-shortcuts", "true");
    this.root.innerHTML = SKELETON;
    this.panels = this.part("panels");
    /** @type {Partial<Layers>} what the page shows, so that a layer which has not changed is left alone */
    this.painted = {};
    this.previewed = ""; // the key of the target that is hovered or focused
  }

  repaintNextTime() {
    this.painted = {};
  }

  /** @param {Target | undefined} target */
  preview(target) {
    this.previewed = target?.key ?? "";
    showPreview(this.panels, target);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.tt-${name}`));
  }

  /** @param {Record<string, string | undefined>} texts */
  write(texts) {
    for (const [name, text = ""] of Object.entries(texts)) {
      if (this.part(name).textContent !== text) this.part(name).textContent = text;
    }
  }

  /** @param {Frame} frame */
  showFrame(frame) {
    this.paint(frame, true, "");
    markTargets(this.panels, undefined);
    this.preview(undefined);
    this.panels.querySelectorAll("[data-walk]").forEach((piece) => walk(piece, frame.pause));
    if (frame.prompt) this.write({ prompt: frame.prompt });
  }

  /** @param {Scene} scene */
  showScene(scene) {
    const { title, goal, helped, skip, keys, ours, log, text } = scene.labels;
    this.write({ name: title, goal, helped, skip, keys, ours, "log-name": log, "text-name": text });
    this.write({ prompt: scene.prompt, "common-keys": scene.labels["common-keys"], "game-style": scene.style });
    this.write({ text: scene.layers.position_text, log: scene.layers.move_log.split("\n").reverse().join("\n") });
    put(this.part("log"), "aria-label", log);
    put(this.part("text"), "aria-label", text);
    this.part("helped").hidden = !helped;
    put(this.root, "lang", scene.lang);
    put(this.root, "aria-label", title);
    put(this.root, "aria-description", scene.cover || scene.prompt);
    this.root.classList.toggle("tt-preview", scene.preview);
    this.paint(scene, false, scene.cover);
    markTargets(this.panels, scene);
    this.preview(scene.targets[this.previewed]); // an overlay that has not changed would keep the last scene's
    // A part keeps the focus while others play. If it is no target when the turn comes back, it has no name to be read.
    if (Object.keys(scene.targets).length && this.panels.querySelector(":focus:not([role])")) {
      this.root.focus({ preventScroll: true });
    }
    this.root.dataset.revision = String(scene.revision);
  }

  /** @param {Notice} notice */
  showNotice({ text, tone, seconds }) {
    this.write({ said: text });
    this.part("notice").dataset.tone = tone;
    this.part("notice").classList.toggle("tt-quiet", !text);
    this.part("progress").hidden = !seconds;
    this.part("progress").style.setProperty("--tt-seconds", `${seconds}s`);
  }

  /**
   * @param {Scene | Frame} picture
   * @param {boolean} isFrame whether this is a frame on the way to the scene
   * @param {string} cover the text of the cover over the picture, if there is one
   */
  paint({ board, layers }, isFrame, cover) {
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    put(this.part("picture"), "data-key", board.key);
    put(this.part("picture"), "viewBox", `0 0 ${board.width} ${board.height}`);
    put(this.part("picture"), "style", `--tt-width:${board.width}`);
    for (const layer of this.panels.querySelectorAll("[data-layer]")) {
      const name = /** @type {LayerName} */ (layer.getAttribute("data-layer"));
      if (layers[name] !== this.painted[name]) patch(layer, layers[name]);
    }
    this.painted = layers;
    this.write({ cover });
    this.part("cover").hidden = !cover;
    this.part("skip").hidden = !isFrame;
    const lostFocus = focused && (focused !== document.activeElement || focused.hasAttribute("hidden"));
    if (lostFocus) this.root.focus({ preventScroll: true });
  }
}
