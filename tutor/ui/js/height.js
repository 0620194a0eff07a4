const LAPTOP = { window: 800, height: 620 }; // in a window up to this high, a screen is at most that high
const PHONE_WIDTH = 640;
const [LEAST, MOST] = [480, 1000];
const MARGIN = 12;

/**
 * The box that scrolls the page: JupyterLab's panel, the classic Notebook's, or in Voilà the window.
 * @param {Element} root
 */
function roomFor(root) {
  const notebook = root.closest(".jp-WindowedPanel-outer, .notebook_app #site");
  return Math.min(notebook?.clientHeight || Infinity, window.innerHeight);
}

/**
 * Give a screen the height that fits its host. Only a change of the window's size changes it.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @returns {() => void} a function that scrolls the page just enough to show the whole screen
 */
export function fitToWindow(root, signal) {
  let fittedWidth = 0;
  let isWanted = false; // it was asked to show itself before it was on the page

  function reveal() {
    isWanted = !fittedWidth;
    root.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }

  function fit() {
    const isPhone = window.innerWidth <= PHONE_WIDTH;
    // A phone's keyboard and address bar change the window's height, and must not move the screen.
    if (!root.isConnected || document.fullscreenElement || (isPhone && fittedWidth === window.innerWidth)) return;
    // In Colab and VS Code the window is a frame, whose height says nothing about the user's.
    const isInFrame = window.self !== window.top;
    const room = isInFrame ? LAPTOP.height : roomFor(root) - MARGIN;
    const most = isPhone ? MOST : window.innerHeight <= LAPTOP.window ? LAPTOP.height : Math.min(MOST, Math.max(LAPTOP.height, room - 60));
    root.style.setProperty("--tt-height", `${Math.max(isPhone ? LAPTOP.height - 60 : LEAST, Math.min(room, most))}px`);
    fittedWidth = window.innerWidth;
  }
  // A view has no parent yet when it is rendered, and gets a size when it has one.
  const arrival = new ResizeObserver(() => {
    fit();
    if (!root.isConnected || !root.clientWidth) return;
    arrival.disconnect();
    // A screen that appears in part, as after a reload, is brought in whole.
    const { top } = root.getBoundingClientRect();
    if (isWanted || (top > 0 && top < window.innerHeight / 2)) requestAnimationFrame(reveal);
  });
  arrival.observe(root);
  window.addEventListener("resize", () => requestAnimationFrame(() => requestAnimationFrame(fit)), { signal });
  signal.addEventListener("abort", () => arrival.disconnect());
  return reveal;
}
