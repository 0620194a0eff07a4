import { printSheet } from "./print.js";

const TYPING_PAUSE = 150;

/**
 * Let the HTML controls work: buttons, forms, fields and uploads go to the kernel, and the menu, the tabs, Copy and
 * full screen are handled here.
 * @param {import("./view.js").ScreenView} view
 * @param {import("./scene.js").SceneStore} store
 */
export function listenToControls(view, store) {
  const { root } = view;
  let typingTimer = 0;

  /** @param {boolean} isOpen */
  function showMenu(isOpen) {
    root.toggleAttribute("data-menu-open", isOpen);
    root.querySelector('[data-does="menu"]')?.setAttribute("aria-expanded", String(isOpen));
  }

  /** Before it hides, so that the focus is not lost with it. */
  function closeMenu() {
    if (document.activeElement?.closest(".tt-menu")) menuButton()?.focus();
    showMenu(false);
  }

  const menuButton = () => /** @type {HTMLElement | null} */ (root.querySelector('[data-does="menu"]'));

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!(event.target instanceof Element)) return;
    const button = event.target.closest("button");
    if (button?.dataset.does === "menu") return showMenu(!root.hasAttribute("data-menu-open"));
    if (root.hasAttribute("data-menu-open") && !button?.matches(".tt-switch")) {
      closeMenu();
      // A click that closes the menu plays nothing.
      if (event.target.closest("[data-key]")) return event.stopPropagation();
    }
    // A double click's second half would land on whatever has taken the first one's place.
    const isSecondHalf = event.detail > 1 && !button?.hasAttribute("data-repeats");
    if (event.target.matches(".tt-sheet-place") && !isSecondHalf) return store.send({ control: "button-close", value: null });
    if (!button || button.hasAttribute("data-key")) return;
    if (isSecondHalf || button.getAttribute("aria-disabled")) return event.preventDefault();
    const { control, does, tab } = button.dataset;
    if (control) store.send({ control, value: button.value || null });
    else if (tab) view.showTab(tab);
    else if (does === "full-screen") void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
    else if (button.dataset.copy) copyCode(button);
    else if (button.dataset.print) printSheet(root, button.dataset.print);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.repeat && event.key === "Enter" && button && !button.hasAttribute("data-repeats")) return event.preventDefault();
    // JupyterLab stops the browser from sending a form on Enter.
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text") {
      event.preventDefault();
      return event.target.form?.requestSubmit();
    }
    if (event.key !== "Escape") return;
    if (root.hasAttribute("data-menu-open")) closeMenu();
    else if (store.scene.layers.sheet) store.send({ control: "button-close", value: null });
    else return;
    event.stopPropagation();
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    /** @type {Record<string, string | boolean>} */
    const value = { button: event.submitter?.getAttribute("value") ?? "" };
    for (const field of form.querySelectorAll("input, select")) {
      const { name, type, checked, value: text } = /** @type {HTMLInputElement} */ (field);
      if (name) value[name] = type === "checkbox" ? checked : text;
    }
    store.send({ control: form.dataset.control ?? "", value });
  }

  /** @param {Event} event */
  async function onInput({ target: field }) {
    const isField = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
    const control = isField && field.dataset.control;
    if (!control) return;
    const files = field instanceof HTMLInputElement ? Array.from(field.files ?? []) : [];
    if (files.length) {
      for (const file of files) {
        // Jupyter drops a very big message with no word, so only the name of such a file is sent.
        const buffers = file.size <= Number(field.dataset.limit) ? [await file.arrayBuffer()] : [];
        store.send({ control, value: null, file: file.name }, buffers);
      }
      field.value = "";
    } else if (field.type !== "file") {
      clearTimeout(typingTimer);
      typingTimer = window.setTimeout(() => store.send({ control, value: field.value }), field.type === "search" ? TYPING_PAUSE : 20);
    }
  }

  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", onKey, { capture: true });
  root.addEventListener("submit", onSubmit);
  root.addEventListener("input", onInput);
  root.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (next instanceof Element && !root.contains(next)) showMenu(false);
  });
  root.toggleAttribute("data-no-full-screen", !document.fullscreenEnabled);
}

/**
 * The clipboard's own interface needs HTTPS, which a school's server may lack.
 * @param {HTMLButtonElement} button
 */
function copyCode(button) {
  button.closest(".tt-sheet")?.querySelector("textarea")?.select();
  if (!document.execCommand("copy")) return;
  button.focus();
  button.textContent = button.dataset.copy ?? "";
}
