const LIFE = 7000;

/** A live region. Each text is a node of its own, so a repeated one is read again and a quick one cuts off no other. */
export class Announcer {
  constructor() {
    this.region = document.createElement("div");
    this.region.className = "tt-unseen";
    this.region.setAttribute("aria-live", "polite");
  }

  /** @param {(string | undefined)[]} texts */
  say(...texts) {
    const text = texts.filter(Boolean).join("\n");
    if (!text) return;
    const line = document.createElement("p");
    line.textContent = text;
    this.region.append(line);
    setTimeout(() => line.remove(), LIFE);
  }

  clear() {
    this.region.replaceChildren();
  }
}
