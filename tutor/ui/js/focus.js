/** @param {Element} control */
function isUsable(control) {
  return control.getClientRects().length > 0 && !control.matches(":disabled");
}

/** When the control that has the focus is hidden, disabled or removed, the focus goes to another, not to the page. */
export class FocusFallback {
  /**
   * @param {HTMLElement} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.screen = screen;
    /** @type {HTMLElement | null} the control that has the focus, or for a part of a board that board */
    this.focused = null;
    /** @type {HTMLElement | null} the control that lost it, until the user goes on from its stand-in */
    this.previous = null;
    const options = { signal, capture: true };
    document.addEventListener("focusin", (event) => this.follow(event.target), options);
    document.addEventListener("pointerdown", (event) => this.follow(event.target), options);
    screen.addEventListener("keydown", () => (this.previous = null), options);
  }

  /** @param {EventTarget | null} node */
  follow(node) {
    const control = node instanceof Element ? (node.closest(".tt-board") ?? node.closest("button, input, select")) : null;
    // JupyterLab hands a dropped focus to the cell, which is no move of the user's.
    const dropped = node instanceof Element && node.contains(this.screen) && this.focused && !isUsable(this.focused);
    if (dropped) return this.check();
    this.focused = control instanceof HTMLElement && this.screen.contains(control) ? control : null;
    this.previous = null;
  }

  check() {
    const { focused } = this;
    // Asking whether a board is shown would lay the page out in the middle of each redraw.
    if (!focused || (!this.previous && focused.matches(".tt-board:focus-within") && !focused.closest("[style*='none']"))) return;
    const previous = this.previous ?? (isUsable(focused) ? null : focused);
    if (!previous) return;
    const boards = this.screen.querySelectorAll(".tt-board");
    const best = [previous, ...boards, ...this.screen.querySelectorAll("button")].find(isUsable);
    if (!(best instanceof HTMLElement) || best === document.activeElement) return;
    best.focus({ preventScroll: best.matches(".tt-board") });
    // A board that is on its way, or the button itself once it is free again, is a better place.
    this.previous = best === previous ? null : previous;
  }
}
