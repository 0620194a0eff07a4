/** @param {Element} control */
function isUsable(control) {
  return control.getClientRects().length > 0 && !control.matches(":disabled");
}

/** When the control that has the focus is hidden, disabled or removed, the focus goes to another, not to the page. */
export class FocusKeeper {
  /**
   * @param {HTMLElement} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.screen = screen;
    /** @type {HTMLElement | null} the control that has the focus, or for a part of a board that board */
    this.holder = null;
    /** @type {HTMLElement | null} the control that lost it, until the user goes on from its stand-in */
    this.loser = null;
    const options = { signal, capture: true };
    document.addEventListener("focusin", (event) => this.follow(event.target), options);
    document.addEventListener("pointerdown", (event) => this.follow(event.target), options);
    screen.addEventListener("keydown", () => (this.loser = null), options);
  }

  /** @param {EventTarget | null} node */
  follow(node) {
    const control = node instanceof Element ? (node.closest(".tt-board") ?? node.closest("button, input, select")) : null;
    // JupyterLab hands a dropped focus to the cell, which is no move of the user's.
    const dropped = node instanceof Element && node.contains(this.screen) && this.holder && !isUsable(this.holder);
    if (dropped) return this.check();
    this.holder = control instanceof HTMLElement && this.screen.contains(control) ? control : null;
    this.loser = null;
  }

  check() {
    const { holder } = this;
    // Asking whether a board is shown would lay the page out in the middle of each redraw.
    if (!holder || (!this.loser && holder.matches(".tt-board:focus-within") && !holder.closest("[style*='none']"))) return;
    const loser = this.loser ?? (isUsable(holder) ? null : holder);
    if (!loser) return;
    const boards = this.screen.querySelectorAll(".tt-board");
    const best = [loser, ...boards, ...this.screen.querySelectorAll("button")].find(isUsable);
    if (!(best instanceof HTMLElement) || best === document.activeElement) return;
    best.focus({ preventScroll: best.matches(".tt-board") });
    // A board that is on its way, or the button itself once it is free again, is a better place.
    this.loser = best === loser ? null : loser;
  }
}
