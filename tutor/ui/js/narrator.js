import { Announcer } from "./announce.js";

const MOST_LINES = 40;

/** Tells what changes on a board: aloud, and in writing for those who see no frames. */
export class Narrator {
  /** @param {HTMLElement} written */
  constructor(written) {
    this.announcer = new Announcer();
    this.written = written;
    /** @type {string[]} */
    this.lines = [];
    this.answered = false;
  }

  /** The user has acted on what was told, so the next news takes its place. */
  answer() {
    this.answered = true;
  }

  /**
   * @param {Scene} scene
   * @param {Scene} last
   * @param {Update} update
   */
  tell(scene, last, { news, follows, frames }) {
    // What one player was told is not for the next one.
    if (scene.cover) this.announcer.clear();
    if (scene.cover || scene.lang !== last.lang || (news && (this.answered || !follows))) this.lines = [];
    if (news) this.answered = false;
    if (frames.length) this.lines = [...this.lines, ...(news ?? [])].slice(-MOST_LINES);
    this.written.textContent = this.lines.join(" ");

    const prompt = news || scene.prompt !== last.prompt ? scene.prompt : "";
    const cover = news || scene.cover !== last.cover ? scene.cover : "";
    const selected = Object.values(scene.targets).filter(({ key, ...target }) =>
      target.gesture === "drag" ? target.label !== last.targets[key]?.label : target.selected && !last.targets[key]?.selected,
    );
    this.announcer.say(...(news ?? []), scene.cover ? cover : prompt, ...selected.map((target) => target.label));
    this.tellNotice(scene.notice, last.notice);
  }

  /**
   * @param {Notice} notice
   * @param {Notice} last
   */
  tellNotice(notice, last) {
    // A search reports many times, and would drown the rest.
    if (notice.seconds && last.seconds) return;
    if (notice.text !== last.text || notice.number !== last.number) this.announcer.say(notice.text);
  }
}
