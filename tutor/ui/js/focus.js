const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

/**
 * JupyterLab's command mode would take the key, and cut or convert the cell. Its shortcuts match whatever has the
 * focus, so it is not enough to mark a box around it. Ctrl+S and its like stay JupyterLab's.
 * @param {KeyboardEvent} event
 */
export function keepKey({ target, ctrlKey, metaKey }) {
  if (!(target instanceof Element)) return;
  target.toggleAttribute(NO_SHORTCUTS, (!ctrlKey && !metaKey) || target.matches("input, textarea"));
}

/**
 * VS Code, Colab and the classic Notebook listen for keys further up the page, and would act on the cell.
 * @param {KeyboardEvent} event
 */
export function stopKey(event) {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** Keeps the keyboard's focus inside the screen while its controls come and go. */
export class FocusGuard {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {WeakSet<Element>} the controls that have already asked for the focus */
    this.asked = new WeakSet();
    /** @type {WeakSet<Element>} what was said about a file, and has been scrolled to */
    this.revealed = new WeakSet();
    /** @type {Element | null} what had the focus when a sheet was opened */
    this.opener = null;
    this.isRedrawing = false;
  }

  /**
   * @param {() => void} redraw
   * @param {boolean} [toBoard] whether the kernel asks for the focus to go there
   */
  during(redraw, toBoard) {
    if (this.isRedrawing) return redraw();
    const { root } = this;
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const lastSheet = root.querySelector(".tt-sheet");
    this.isRedrawing = true;
    try {
      redraw();
    } finally {
      this.isRedrawing = false;
    }
    const sheet = root.querySelector(".tt-sheet");
    const asking = [...(sheet ?? root).querySelectorAll("[data-takes-focus]")].find((each) => !this.asked.has(each));
    if (asking) this.asked.add(asking);
    this.revealFileAnswer();
    if (!focused) return;
    // On a phone, the focus in a text field would bring up a keyboard over the screen.
    const wanted = asking?.matches("input") && matchMedia("(pointer: coarse)").matches ? null : asking;
    if (sheet && sheet !== lastSheet) {
      this.opener = focused;
      this.give(wanted, sheet.querySelector(".tt-sheet-body"));
    } else if (lastSheet && !sheet && !wanted && !toBoard) {
      if (focused !== document.activeElement) this.give(this.opener);
    } else if (wanted || toBoard) {
      this.give(wanted);
    } else if (focused !== document.activeElement || focused.hasAttribute("hidden")) {
      this.give(sheet?.querySelector(".tt-sheet-body"));
    }
  }

  /** What is said about an uploaded file stands under its field, which is often at the bottom of the window. */
  revealFileAnswer() {
    const answers = [...this.root.querySelectorAll(".tt-file-field > .tt-error, .tt-file-contents")];
    answers.find((each) => !this.revealed.has(each))?.scrollIntoView({ block: "nearest", behavior: "instant" });
    for (const each of answers) this.revealed.add(each);
  }

  /** @param {(Element | null | undefined)[]} choices */
  give(...choices) {
    const others = [this.root.querySelector(".tt-cover:not([hidden])"), this.root.querySelector(".tt-board"), this.root];
    const best = [...choices, ...others].find((each) => each?.isConnected && each.getClientRects().length);
    if (best instanceof HTMLElement || best instanceof SVGElement) best.focus({ preventScroll: true });
  }
}
