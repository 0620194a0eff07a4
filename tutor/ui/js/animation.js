import { edited } from "./layers.js";

/** Shows frames one after another, then the scene. */
export class Animation {
  /**
   * @param {(frame: Frame) => void} showFrame
   * @param {() => void} showScene
   */
  constructor(showFrame, showScene) {
    this.showFrame = showFrame;
    this.showScene = showScene;
    /** @type {Frame[]} */
    this.frames = [];
    this.timer = 0;
  }

  get running() {
    return this.timer !== 0;
  }

  /**
   * @param {Update} update
   * @param {Layers} layers those that the update leads to
   */
  add(update, layers) {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.frames.push(...framesOf(update, layers));
    if (!this.running) this.next();
  }

  skip() {
    this.stop();
    this.showScene();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.frames = [];
  }

  next() {
    const frame = this.frames.shift();
    if (!frame) return this.skip();
    this.timer = window.setTimeout(() => this.next(), frame.pause);
    this.showFrame(frame);
  }
}

/**
 * @param {Update} update
 * @param {Layers} layers those that the update leads to
 * @returns {Frame[]}
 */
function framesOf(update, layers) {
  return update.frames.map(({ edits, ...frame }) => ({ ...frame, layers: (layers = edited(layers, edits)) }));
}

/**
 * Take a piece along the points in its `data-walk`, written "x y,x y,…".
 * @param {Element} piece
 * @param {number} pause the frame's length, of which the walk takes most
 */
export function walk(piece, pause) {
  const points = (piece.getAttribute("data-walk") ?? "").split(",").map((point) => point.split(" "));
  const keyframes = points.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  piece.animate(keyframes, { duration: pause * 0.7 });
}
