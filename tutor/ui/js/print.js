/**
 * Print a picture or some HTML by itself, on one page.
 * @param {Element} host
 * @param {string} content
 */
export function printSheet(host, content) {
  host.querySelector("iframe")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "tt-unseen";
  frame.tabIndex = -1;
  frame.setAttribute("aria-hidden", "true");
  frame.srcdoc = `<style>@page { size: landscape } svg { width: 100%; max-height: 95vh }</style>${content}`;
  frame.addEventListener("load", () => frame.contentWindow?.print());
  host.append(frame);
}
