import { BrowserCopy } from "./copy.js";
import { download } from "./download.js";
import { edited, layersOf } from "./layers.js";

const IDLE_AFTER = 350;
const SILENT_AFTER = 4000;

/**
 * @typedef {object} SceneListener
 * @property {(last: Scene, update: Update) => void} updated
 * @property {(isSilent: boolean) => void} silenceChanged the kernel has not answered a click, or now has
 * @property {() => boolean} isAnimating
 * @property {() => void} reveal
 */

/** The link to the kernel. It follows the updates, and keeps the scene that all the views of one screen show. */
export class SceneStore {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.version = model.get("layers_version");
    this.scene = sceneOf(model, layersOf(model));
    /** @type {Set<SceneListener>} */
    this.listeners = new Set();
    this.idleTimer = this.silenceTimer = this.pollTimer = 0;
    this.copy = new BrowserCopy((message) => this.post(message));
    model.on("change:update", () => this.follow());
    model.on("change:layers_version", () => this.follow());
    model.on("msg:custom", (message) => this.receive(message));
    this.post({ listening: this.version });
    this.copy.ask();
    this.awaitPause();
  }

  /** @param {KernelMessage} message */
  receive({ download: file, reveal, poll, copy, forget }) {
    if (file) download(file.name, file.text);
    if (reveal) [...this.listeners].at(-1)?.reveal();
    if (copy) this.copy.receive(copy);
    if (forget) this.copy.forget();
    if (poll !== undefined) {
      clearTimeout(this.pollTimer);
      this.pollTimer = window.setTimeout(() => this.post({ poll: true }), poll);
    }
  }

  /**
   * The kernel answers each of these with an update.
   * @param {UserMessage} message
   * @param {ArrayBuffer[]} [buffers]
   */
  send(message, buffers) {
    clearTimeout(this.idleTimer);
    this.silenceTimer ||= window.setTimeout(() => this.reportSilence(), SILENT_AFTER);
    this.post({ ...message, page: this.scene.page, revision: this.scene.revision }, buffers);
  }

  /**
   * @param {BrowserMessage} message
   * @param {ArrayBuffer[]} [buffers]
   */
  post(message, buffers) {
    try {
      this.model.send(message, undefined, buffers);
    } catch {
      this.reportSilence(); // JupyterLab throws once the kernel is gone
    }
  }

  reportSilence() {
    for (const listener of this.listeners) listener.silenceChanged(true);
  }

  follow() {
    const { model, scene: last } = this;
    const update = model.get("update");
    if (update.version === this.version) return;
    const isWhole = model.get("layers_version") === update.version;
    // After a missed update the edits fit nothing here, so the kernel is asked for the whole layers.
    if (!isWhole && update.version !== this.version + 1) return this.post({ listening: this.version });
    this.version = update.version;
    this.scene = sceneOf(model, isWhole ? layersOf(model) : edited(last.layers, update.edits));
    clearTimeout(this.silenceTimer);
    this.silenceTimer = 0;
    for (const listener of this.listeners) {
      listener.silenceChanged(false);
      listener.updated(last, update);
    }
    this.copy.askSoon();
    this.awaitPause();
  }

  /** Not during an animation, whose outcome the gauge would give away. */
  sendIdle() {
    if ([...this.listeners].some((each) => each.isAnimating())) this.awaitPause();
    else this.post({ idle: true });
  }

  /** Work that can wait, such as the gauge's, would slow down a quick run of clicks. */
  awaitPause() {
    clearTimeout(this.idleTimer);
    if (this.scene.wantsIdle) this.idleTimer = window.setTimeout(() => this.sendIdle(), IDLE_AFTER);
  }
}

/**
 * @param {Model} model
 * @param {Layers} layers
 * @returns {Scene}
 */
function sceneOf(model, layers) {
  const [labels, style] = [model.get("labels"), model.get("game_style")];
  return { ...model.get("status"), layers, targets: targetsOf(model.get("targets")), labels, style };
}

/** @param {TargetGroup[]} groups */
function targetsOf(groups) {
  /** @type {Record<string, Target>} */
  const targets = {};
  for (const { keys, ...flags } of groups) {
    for (const [key, entry] of Object.entries(keys)) {
      const [label, preview, lit = {}] = typeof entry === "string" ? [entry, ""] : entry;
      const lights = Object.entries(lit).flatMap(([prefix, rest]) => rest.split(",").map((end) => prefix + end));
      targets[key] = { ...flags, key, label, preview: preview.split("|"), lights };
    }
  }
  return targets;
}
