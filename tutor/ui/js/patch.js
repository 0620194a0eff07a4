/** The browser sets these on a target. Taking them off for each redraw would have every target styled again. */
export const TARGET_ATTRIBUTES = new Set([
  "role", "tabindex", "aria-label", "aria-pressed", "aria-keyshortcuts",
  "data-legal", "data-unoutlined", "data-gesture", "data-marked",
]);

/**
 * Set or remove an attribute, unless that changes nothing.
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
export function put(element, name, value) {
  if (typeof value !== "string") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Make an element's content match some markup. Nodes are kept by their key, or else by their order, so that the focus,
 * transitions and what the user has typed survive a redraw.
 * @param {Element} element
 * @param {string} markup
 */
export function patch(element, markup) {
  // A copy of the element reads the markup as the element would: as SVG or as HTML.
  const wanted = /** @type {Element} */ (element.cloneNode());
  wanted.innerHTML = markup;
  patchChildren(element, wanted);
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-id") ?? node.getAttribute("data-control");
  return `${node.nodeName} ${key ?? node.getAttribute("name") ?? ""}`;
}

/**
 * @param {Node} parent
 * @param {Node} wanted
 */
function patchChildren(parent, wanted) {
  // Nearly always the same nodes stand in the same order.
  let [old, next] = [parent.firstChild, wanted.firstChild];
  for (; old && next && identity(old) === identity(next); [old, next] = [old.nextSibling, next.nextSibling]) {
    patchNode(old, next);
  }
  if (old || next) patchRest(parent, old, next);
}

/** @param {ChildNode | null} node */
function onwardsFrom(node) {
  const nodes = [];
  for (; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/**
 * @param {Node} parent
 * @param {ChildNode | null} firstOld
 * @param {ChildNode | null} firstWanted
 */
function patchRest(parent, firstOld, firstWanted) {
  const settled = firstOld ? firstOld.previousSibling : parent.lastChild;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of onwardsFrom(firstOld)) {
    const alike = spare.get(identity(node)) ?? [];
    alike.push(node);
    spare.set(identity(node), alike);
  }
  const nodes = onwardsFrom(firstWanted).map((next) => {
    const old = spare.get(identity(next))?.shift();
    return old ? patchNode(old, next) : next;
  });
  // Leftovers go first: moving a kept node past them would take its focus away.
  for (const alike of spare.values()) alike.forEach((node) => node.remove());
  let cursor = settled ? settled.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/**
 * @param {Element} element
 * @param {string} name of an attribute
 */
function isTheBrowsers(element, name) {
  return name === "open" || (TARGET_ATTRIBUTES.has(name) && element.hasAttribute("data-key"));
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} next
 */
function patchNode(old, next) {
  if (old.isEqualNode(next)) return old;
  if (old instanceof Element && next instanceof Element) {
    for (const name of old.getAttributeNames()) {
      if (!next.hasAttribute(name) && !isTheBrowsers(old, name)) old.removeAttribute(name);
    }
    for (const name of next.getAttributeNames()) {
      if (name !== "open") put(old, name, next.getAttribute(name));
    }
    patchChildren(old, next);
    // These report each change, so the kernel's value is the right one.
    const reports = old instanceof HTMLSelectElement || (old instanceof HTMLInputElement && old.type === "range");
    if (reports && old.dataset.control && old !== document.activeElement) {
      old.value = (old.querySelector("[selected]") ?? old).getAttribute("value") ?? "";
    }
  } else {
    old.nodeValue = next.nodeValue;
  }
  return old;
}
