/**
 * Make an element's content match some markup. Nodes are kept by `data-key`, or else by their order,
 * so that focus and transitions survive a redraw.
 * @param {Element} element
 * @param {string} markup
 */
export function patch(element, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  patchChildren(element, template.content);
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? (node.getAttribute("data-key") ?? "") : ""}`;
}

/**
 * @param {Node} parent
 * @param {Node} wanted
 */
function patchChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(identity(node)) ?? [];
    alike.push(node);
    spare.set(identity(node), alike);
  }
  const nodes = [...wanted.childNodes].map((next) => {
    const old = spare.get(identity(next))?.shift();
    return old ? patchNode(old, next) : next;
  });
  // Leftovers go first: moving a kept node past them would take its focus away.
  for (const alike of spare.values()) alike.forEach((node) => node.remove());
  let cursor = parent.firstChild;
  for (const node of nodes) {
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} next
 */
function patchNode(old, next) {
  if (old.isEqualNode(next)) return old;
  if (old instanceof Element && next instanceof Element) {
    for (const { name } of [...old.attributes]) {
      const holdsFocus = name === "tabindex" && old === document.activeElement;
      if (!next.hasAttribute(name) && !holdsFocus) old.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    patchChildren(old, next);
  } else {
    old.nodeValue = next.nodeValue;
  }
  return old;
}
