/**
 * Runs in the page. Lists the text and controls of the top screen, or of the world's HUD, that are cut, covered, out of
 * reach, smaller than `leastText` CSS pixels, or shown with their marks. What scrolls into sight counts as in reach.
 */
export function layoutFaults(leastText) {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll('.screen')].at(-1) ?? document.body;
  const faults = new Set();
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.spoken, noscript');
  const cross = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      left,
      top,
      Math.max(0, Math.min(a.right, b.right) - left),
      Math.max(0, Math.min(a.bottom, b.bottom) - top),
    );
  };
  const spills = (inner, outer, [start, end]) => inner[start] < outer[start] - SLACK || inner[end] > outer[end] + SLACK;
  const AXES = [
    { sides: ['left', 'right'], overflow: 'overflowX', scroll: 'scrollLeft', size: 'width', start: 'x' },
    { sides: ['top', 'bottom'], overflow: 'overflowY', scroll: 'scrollTop', size: 'height', start: 'y' },
  ];

  const parts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode;
    const text = node.data.trim();
    if (!text || !isShown(node.parentElement)) continue;
    const range = new Range();
    range.setStart(node, node.data.indexOf(text));
    range.setEnd(node, node.data.indexOf(text) + text.length);
    for (const box of range.getClientRects())
      parts.push({ element: node.parentElement, box, name: text, isText: true });
    for (const { 0: word, index } of node.parentElement.closest('bdi')
      ? []
      : node.data.matchAll(/(?<!\S)[A-Za-z]{2,15}(?=[\s.,:]|$)/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // A styled first letter has a box of its own, on the same line.
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
        faults.add(`a word broken in two: ${word}`);
    }
    if (parseFloat(getComputedStyle(node.parentElement).fontSize) < leastText - 0.01) faults.add(`too small: ${text}`);
    if (/\*\w[^*]*\*/.test(text) && !node.parentElement.closest('bdi')) faults.add(`raw stars: ${text}`);
    const isKey = node.parentElement.closest('kbd') || / \[\w+\]|\b[Pp]ress (Enter|Esc|Space|[A-Z])\b/.test(text);
    if (isKey && document.documentElement.dataset.device === 'touch') faults.add(`a key for a finger: ${text}`);
  }
  for (const element of root.querySelectorAll(
    'button, a, input:not([type=file]), [role=button], [role=slider], .panel',
  )) {
    const name = `<${element.className}> ${element.ariaLabel ?? element.textContent}`;
    if (isShown(element)) parts.push({ element, box: element.getBoundingClientRect(), name });
  }

  for (const part of parts) {
    const fault = (what) => faults.add(`${what}: ${part.name.slice(0, 50)}`);
    // `reach` is where it can be brought by scrolling, and `seen` is what shows of it now.
    const reach = DOMRect.fromRect(part.box);
    part.seen = part.box;
    const first = part.isText ? part.element : part.element.parentElement;
    for (let holder = first; holder && holder !== document.body; holder = holder.parentElement) {
      const [style, frame] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      if (style.display === 'contents' || style.display === 'inline') continue;
      for (const { sides, overflow, scroll, size, start } of AXES) {
        const isOutside = spills(reach, frame, sides);
        if (/auto|scroll/.test(style[overflow]) && (size === 'height' || holder.matches('.scrolls-sideways'))) {
          if (reach[start] + holder[scroll] < frame[start] - SLACK) fault('before the start of its scrolling');
          if (isOutside && frame[size] < Math.max(32, part.element.matches('.panel') ? 0 : Math.min(reach[size], 60)))
            fault('in a slit');
          Object.assign(reach, { [start]: frame[start], [size]: frame[size] });
        } else if (isOutside && style[overflow] !== 'visible') fault('cut');
        else if (
          isOutside &&
          holder.matches('.choice, .commit, .panel') &&
          !part.element.closest('.panel-head, .on-edge')
        )
          fault(`outside its ${holder.className.split(' ')[0]}`);
      }
      if (style.overflowY !== 'visible') part.seen = cross(part.seen, frame);
      if (style.position === 'fixed') break;
    }
    if (AXES.some(({ sides }) => spills(reach, new DOMRect(0, 0, innerWidth, innerHeight), sides))) fault('off screen');
  }

  const inSight = parts.filter(({ seen, element }) => seen.width > 4 && seen.height > 4 && !element.matches('.panel'));
  const texts = inSight.filter(({ isText }) => isText);
  texts.forEach((part, at) => {
    for (const other of texts.slice(at + 1)) {
      const { width, height } = cross(part.seen, other.seen);
      if (width > 3 && height > 3) faults.add(`overlapping: ${part.name.slice(0, 30)} / ${other.name.slice(0, 30)}`);
    }
  });

  const isOpaque = (element) =>
    element.matches('canvas') || getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
  const topAt = ({ element, seen }, share, counts) =>
    document
      .elementsFromPoint(seen.x + 2 + (seen.width - 4) * share, seen.y + seen.height / 2)
      .find((found) => found.contains(element) || element.contains(found) || counts(found));
  const check = (part, shares, counts) => {
    const over = shares.map((share) => topAt(part, share, counts));
    const cover = over.find((found) => found && !found.contains(part.element) && !part.element.contains(found));
    if (cover) faults.add(`covered by <${cover.className || cover.tagName}>: ${part.name.slice(0, 50)}`);
  };
  for (const part of inSight) if (!part.isText) check(part, [0.5], (found) => !found.matches('.shield'));
  // What lets the pointer through can still hide text.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [solid];
  for (const part of texts) check(part, [0, 0.5, 1], isOpaque);
  document.adoptedStyleSheets = [];
  return [...faults];
}
