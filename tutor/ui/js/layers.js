/** @type {LayerName[]} */
const NAMES = [
  "header", "body", "sheet", "toolbar", "footer", "gauge", "tabs", "answer", "moves", "actions",
  "background", "highlights", "hit_areas", "pieces", "overlay", "hand", "details", "controls",
];
const CHUNK_START = /(?!^)(?=<(?:g |text |li|button |section|div ))/; // tutor/ui/widgets/encoding.py splits in the same way

/** @param {Model} model */
export function layersOf(model) {
  return /** @type {Layers} */ (Object.fromEntries(NAMES.map((name) => [name, model.get(name)])));
}

/**
 * @param {Layers} layers
 * @param {Edits} edits
 * @returns {Layers} new layers
 */
export function edited(layers, edits) {
  const result = { ...layers };
  for (const name of NAMES) {
    const edit = edits[name];
    if (!edit) continue;
    const chunks = layers[name].split(CHUNK_START);
    result[name] = edit.map((part) => (typeof part === "string" ? part : chunks.slice(...part).join(""))).join("");
  }
  return result;
}
