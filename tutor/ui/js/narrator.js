import { Announcer } from "./announce.js";

/** Tells a screen reader what changes. */
export class Narrator {
  constructor() {
    this.announcer = new Announcer();
  }

  /**
   * @param {Scene} scene
   * @param {Scene} last
   * @param {Update} update
   * @param {Element[]} cards those that are new in the tutor's panel
   */
  tell(scene, last, { news }, cards) {
    // What one player was told is not for the next one.
    if (scene.cover && !last.cover) this.announcer.clear();
    const prompt = news || scene.prompt !== last.prompt ? scene.prompt : "";
    const cover = news || scene.cover !== last.cover ? scene.cover : "";
    const selected = Object.values(scene.targets).filter(({ key, ...target }) =>
      target.gesture === "drag" ? target.label !== last.targets[key]?.label : target.selected && !last.targets[key]?.selected,
    );
    const said = cards.flatMap((card) => [...card.querySelectorAll(".tt-said")]).map(textOf);
    this.announcer.say(...(news ?? []), ...said, scene.cover ? cover : prompt, ...selected.map((target) => target.label));
  }
}

/** @param {Element} part */
function textOf(part) {
  const lines = part.querySelectorAll("p, h3");
  return [...(lines.length ? lines : [part])].map((line) => line.textContent).join("\n");
}
