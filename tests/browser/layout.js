// Lists what is wrong with a screen as it stands in the window. layout.py runs it in the page.
(root, isPhone) => {
  const faults = [], whole = root.getBoundingClientRect();
  const name = (part) => part.dataset.key ?? part.dataset.control ?? (part.textContent.trim().slice(0, 40) || part.className);
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".tt-unseen, [inert]");

  const outside = document.fullscreenElement ? root.parentElement : document.body;

  // The part of an element that the boxes around it let through.
  function seenBox(part) {
    let { left, top, right, bottom } = part.getBoundingClientRect();
    for (let box = part.parentElement; box !== outside; box = box.parentElement) {
      if (getComputedStyle(box).overflow === "visible") continue;
      const edge = box.getBoundingClientRect();
      [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
      [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
    }
    [left, top, right, bottom] = [Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight)];
    return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  }

  function isCovered(part) {
    const { left, top, width, height } = seenBox(part);
    const found = document.elementFromPoint(left + width / 2, top + height / 2);
    return !(part.contains(found) || found?.contains(part));
  }

  const seen = seenBox(root);
  if (seen.height < whole.height - 1 || seen.width < whole.width - 1) {
    faults.push(`the screen is ${whole.width} × ${whole.height}, and ${seen.width} × ${seen.height} is in the window`);
  }
  if (!isPhone && innerHeight <= 768 && !document.fullscreenElement && whole.height > 620) faults.push(`${whole.height} px high`);

  const isOpen = root.hasAttribute("data-menu-open") || root.querySelector(".tt-silence:not([hidden])");
  for (const part of root.querySelectorAll(".tt-header > button, .tt-actions button, .tt-tabs button, .tt-toolbar button")) {
    if (!isShown(part) || isOpen) continue;
    if (seenBox(part).width < part.offsetWidth - 1 || isCovered(part)) faults.push(`hidden control: ${name(part)}`);
    if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2) faults.push(`cramped: ${name(part)}`);
  }
  const prompt = root.querySelector(".tt-prompt");
  if (isShown(prompt) && prompt.scrollHeight > prompt.clientHeight + 2) faults.push(`the prompt is cut: ${prompt.textContent}`);
  for (const box of root.querySelectorAll(".tt-pane, .tt-sheet-body, .tt-body, .tt-hand")) {
    if (isShown(box) && box.scrollWidth > box.clientWidth + 4) faults.push(`too wide: ${box.className}`);
  }

  // On a laptop the newest answer is whole. A phone's panel is small, and shows at least how the answer begins.
  // A standing remark on the position gives way to a task.
  const remark = root.querySelector('[data-tone="task"]') ? '[data-id^="remark"]' : '[data-tone="remark"]';
  const answer = [...root.querySelectorAll(`.tt-answer[data-news]:not(${remark}) > .tt-said`)].at(-1);
  if (answer && isShown(answer) && !isOpen && !root.querySelector(".tt-plan")) {
    const wanted = Math.min(answer.offsetHeight, isPhone ? 50 : Infinity);
    if (seenBox(answer).height < wanted - 1 || isCovered(answer)) faults.push(`the answer is not in view: ${name(answer)}`);
  }
  const step = root.querySelector(".tt-plan [aria-current]");
  if (step && isShown(step) && !isPhone && !isOpen && isCovered(step)) faults.push("the plan's next step is not in view");
  if (!isPhone) return faults;

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const part = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || part.matches("style, title, option") || !isShown(part) || !seenBox(part).width) continue;
    const matrix = part.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(part).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < 10.95) faults.push(`text of ${size.toFixed(1)} px: ${part.getAttribute("class")} “${part.textContent}”`);
  }
  const tapped = 'button, select, summary, input:not([type=file], [type=checkbox]), label:has(> input), [role=button], [data-gesture="turn"]';
  for (const part of root.querySelectorAll(tapped)) {
    const { width, height } = part.getBoundingClientRect();
    if (isShown(part) && width && Math.min(width, height) < 31.9) faults.push(`small target: ${name(part)}, ${width.toFixed(0)} × ${height.toFixed(0)}`);
  }
  return faults;
};
