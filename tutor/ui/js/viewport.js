const FINGER = 32.5; // px; the least that a target may be across
const SLOP = 8;
const MOST_SCALE = 3;
const CLOSE_UP = 1.8; // for a mouse, which needs no zoom but may want one in a crowd

/** The part of the board that is in view. Under a finger it zooms until the targets are big enough, and can be pinched. */
export class Viewport {
  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement} svg
   * @param {() => void} onZoom
   */
  constructor(frame, svg, onZoom) {
    this.frame = frame;
    this.svg = svg;
    this.onZoom = onZoom;
    /** @type {BoardSize} */
    this.board = { key: "", width: 1, height: 1, smallest: 0, action: null };
    this.size = { width: 0, height: 0 };
    this.centre = { x: 0, y: 0 };
    /** @type {number | null} the scale that the user has chosen */
    this.chosenScale = null;
    this.wasMoved = false; // by the gesture that is going on or has just ended, which is then no click
    /** @type {Map<number, { x: number, y: number }>} */
    this.fingers = new Map();
    this.resizes = new ResizeObserver(([entry]) => {
      if (entry) this.size = { width: entry.contentRect.width, height: entry.contentRect.height };
      this.bringIntoView(this.board.action);
    });
    this.resizes.observe(frame);
    frame.addEventListener("pointerdown", (event) => this.touch(event));
    frame.addEventListener("pointermove", (event) => this.slide(event));
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(type, (event) => this.fingers.delete(/** @type {PointerEvent} */ (event).pointerId));
    }
  }

  get wholeScale() {
    return Math.min(this.size.width / this.board.width, this.size.height / this.board.height);
  }

  /** The scale at which everything can be tapped. A mouse needs no zoom. */
  get tapScale() {
    const hasFinger = matchMedia("(pointer: coarse), (max-width: 600px)").matches;
    return Math.max(this.wholeScale, hasFinger && this.board.smallest ? FINGER / this.board.smallest : 0);
  }

  get scale() {
    return Math.max(this.wholeScale, this.chosenScale ?? this.tapScale);
  }

  get isZoomed() {
    return this.scale > this.wholeScale * 1.001;
  }

  get canZoom() {
    return this.isZoomed || this.board.smallest > 0;
  }

  get isTooSmallToTap() {
    return this.scale < this.tapScale * 0.999;
  }

  /** @param {BoardSize} board */
  show(board) {
    const last = this.board;
    if (JSON.stringify(board) === JSON.stringify(last)) return;
    this.board = board;
    if (board.key !== last.key || board.width !== last.width || board.height !== last.height) {
      this.chosenScale = null;
      this.centre = { x: board.width / 2, y: board.height / 2 };
    }
    this.bringIntoView(board.action);
  }

  /**
   * Move as little as possible, and not at all if the box is in view.
   * @param {Box | null} box
   */
  bringIntoView(box) {
    if (box && this.size.width) {
      const [left, top, width, height] = box;
      /** @type {(centre: number, start: number, length: number, seen: number) => number} */
      const shifted = (centre, start, length, seen) =>
        length >= seen ? start + length / 2 : Math.min(Math.max(centre, start + length - seen / 2), start + seen / 2);
      const [x, y] = [this.size.width / this.scale, this.size.height / this.scale];
      this.centre = { x: shifted(this.centre.x, left, width, x), y: shifted(this.centre.y, top, height, y) };
    }
    this.apply();
  }

  /** @param {Element} part one that has got the keyboard's focus */
  follow(part) {
    if (!this.isZoomed) return;
    const { left, top, width, height } = part.getBoundingClientRect();
    const { x, y } = this.pointAt(left, top);
    if (width < this.size.width) this.bringIntoView([x, y, width / this.scale, height / this.scale]);
  }

  toggle() {
    const needsZoom = this.tapScale > this.wholeScale * 1.001;
    this.chosenScale = this.isZoomed ? 0 : needsZoom ? null : this.wholeScale * CLOSE_UP;
    this.bringIntoView(this.board.action);
  }

  /** @param {MouseEvent} event */
  zoomInAt(event) {
    this.centre = this.pointAt(event.clientX, event.clientY);
    this.chosenScale = null;
    this.apply();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  apply() {
    const { board, scale } = this;
    if (!scale) return this.svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    const [width, height] = [Math.min(board.width, this.size.width / scale), Math.min(board.height, this.size.height / scale)];
    /** @type {(centre: number, seen: number, whole: number) => number} */
    const within = (centre, seen, whole) => Math.min(Math.max(centre, seen / 2), whole - seen / 2);
    this.centre = { x: within(this.centre.x, width, board.width), y: within(this.centre.y, height, board.height) };
    const box = `${this.centre.x - width / 2} ${this.centre.y - height / 2} ${width} ${height}`;
    if (box !== this.svg.getAttribute("viewBox")) this.svg.setAttribute("viewBox", box);
    // One pixel in the picture's units, so that a style sheet can keep a text readable at any scale.
    const pixel = (1 / scale).toFixed(3);
    if (pixel !== this.svg.style.getPropertyValue("--tt-pixel")) this.svg.style.setProperty("--tt-pixel", pixel);
    this.frame.toggleAttribute("data-zoomed", this.isZoomed);
    this.onZoom();
  }

  /** @param {PointerEvent} event */
  touch(event) {
    if (!this.fingers.size) this.wasMoved = false;
    const isPiece = event.target instanceof Element && event.target.closest('[data-gesture="drag"], [data-gesture="turn"]');
    if (!isPiece) this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  slide(event) {
    const [from, to] = [this.fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (!from || !(other || this.isZoomed)) return;
    if (!this.wasMoved && Math.hypot(to.x - from.x, to.y - from.y) < SLOP) return;
    this.wasMoved = true;
    this.fingers.set(event.pointerId, to);
    if (other) {
      const stretch = Math.hypot(to.x - other.x, to.y - other.y) / Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
      this.chosenScale = Math.min(this.scale * stretch, MOST_SCALE);
    }
    const share = other ? 0.5 : 1;
    const { centre, scale } = this;
    this.centre = { x: centre.x - (share * (to.x - from.x)) / scale, y: centre.y - (share * (to.y - from.y)) / scale };
    this.apply();
  }
}
