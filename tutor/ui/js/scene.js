import { edited, layersOf } from "./layers.js";

/** Follows the kernel's updates, and keeps the scene that all the views of one board show. */
export class SceneStore {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.version = model.get("layers_version");
    this.scene = sceneOf(model, layersOf(model));
    /** @type {Set<(last: Scene, update: Update) => void>} */
    this.listeners = new Set();
    model.on("change:update", () => this.follow());
    model.on("change:layers_version", () => this.follow());
    model.send({ listening: this.version });
  }

  follow() {
    const { model, scene: last } = this;
    const update = model.get("update");
    if (update.version === this.version) return;
    const isWhole = model.get("layers_version") === update.version;
    // After a missed update the edits fit nothing here, so the kernel is asked for the whole layers.
    if (!isWhole && update.version !== this.version + 1) return model.send({ listening: this.version });
    this.version = update.version;
    this.scene = sceneOf(model, isWhole ? layersOf(model) : edited(last.layers, update.edits));
    for (const listener of this.listeners) listener(last, update);
  }
}

/**
 * @param {Model} model
 * @param {Layers} layers
 * @returns {Scene}
 */
function sceneOf(model, layers) {
  const [notice, labels, style] = [model.get("message"), model.get("labels"), model.get("game_style")];
  return { ...model.get("status"), layers, targets: targetsOf(model.get("targets")), notice, labels, style };
}

/** @param {TargetGroup[]} groups */
function targetsOf(groups) {
  /** @type {Record<string, Target>} */
  const targets = {};
  for (const { keys, ...flags } of groups) {
    for (const [key, entry] of Object.entries(keys)) {
      const [label, preview] = typeof entry === "string" ? [entry, ""] : entry;
      targets[key] = { ...flags, key, label, preview: preview.split("|") };
    }
  }
  return targets;
}
