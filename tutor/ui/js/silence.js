import { download } from "./download.js";

/**
 * Say that the kernel does not answer, and offer the downloads that need none. Or take that away again.
 * @param {HTMLElement} banner
 * @param {import("./scene.js").SceneStore} store
 * @param {boolean} isSilent
 */
export function showSilence(banner, store, isSilent) {
  if (banner.hidden !== isSilent) return;
  banner.hidden = !isSilent;
  banner.replaceChildren();
  if (!isSilent) return;
  const { labels } = store.scene;
  banner.append(Object.assign(document.createElement("p"), { textContent: labels["no-answer"] }));
  for (const [label, { name, text }] of Object.entries(store.copy.downloads())) {
    if (!text) continue;
    const textContent = labels[/** @type {keyof Labels} */ (label)];
    const onclick = () => download(name, text);
    banner.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
  }
}
