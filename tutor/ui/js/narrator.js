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
   */
  tell(scene, last) {
    // What one player was told is not for the next one.
    if (scene.cover) this.announcer.clear();
    if (scene.cover || scene.lang !== last.lang || (scene.news && (this.answered || !scene.follows))) this.lines = [];
    if (scene.news) this.answered = false;
    if (scene.frames.length) this.lines = [...this.lines, ...(scene.news ?? [])].slice(-MOST_LINES);
    this.written.textContent = this.lines.join(" ");

    const prompt = scene.news || scene.prompt !== last.prompt ? scene.prompt : "";
    const picks = Object.entries(scene.targets).filter(([key, target]) =>
      target.grab === "drag" ? target.label !== last.targets[key]?.label : target.picked && !last.targets[key]?.picked,
    );
    this.announcer.say(...(scene.news ?? []), scene.cover || prompt, ...picks.map(([, target]) => target.label));
  }

  /**
   * @param {Notice} notice
   * @param {Notice} last
   */
  note(notice, last) {
    // A search reports many times, and would drown the rest.
    if (notice.seconds && last.seconds) return;
    if (notice.text !== last.text || notice.count !== last.count) this.announcer.say(notice.text);
  }
}
