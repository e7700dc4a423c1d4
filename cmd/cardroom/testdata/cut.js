// Given whether the page is one that nobody can scroll, this lists the text that cannot be read whole, and what scrolls sideways.
(unattended) => {
  const root = document.documentElement;
  const faults = new Set();
  const nameOf = (e) => [e.localName, ...e.classList].join('.');

  // A season has a column for each night, so a table may be slid within its frame.
  const maySlide = (e) => e.matches('[role=region]');

  // The root and the body hand their overflow to the screen.
  function screen() {
    const hidden = [root, document.body].some((e) => /hidden|clip/.test(getComputedStyle(e).overflowY));
    const box = new DOMRect(0, 0, root.clientWidth, root.clientHeight);
    return { name: 'the screen', box, clipsX: true, clipsY: hidden || unattended };
  }

  // frames lists the boxes that clip an element's content, from the inside out.
  function frames(element) {
    const found = [];
    for (let e = element; e !== document.body; e = e.parentElement) {
      if (maySlide(e)) return found;
      const { overflowX, overflowY, display, position } = getComputedStyle(e);
      const { x, y, width, height } = e.getBoundingClientRect();
      const scrollsY = /auto|scroll/.test(overflowY) && !unattended;
      if (display !== 'inline' && (overflowX !== 'visible' || overflowY !== 'visible')) {
        const box = new DOMRect(x, y, width, height);
        found.push({ name: nameOf(e), box, clipsX: overflowX !== 'visible', clipsY: overflowY !== 'visible' && !scrollsY, scrollsY });
      }
      if (position === 'fixed') return [...found, { ...screen(), clipsY: true }];
    }
    return [...found, screen()];
  }

  function cutter(line, around) {
    const leading = line.height / 4; // a line's box is taller than its letters
    let reachable = false;
    return around.find(({ box, clipsX, clipsY, scrollsY }) => {
      reachable ||= scrollsY;
      if (clipsX && (line.left < box.left - 1 || line.right > box.right + 1)) return true;
      return clipsY && !reachable && (line.top + leading < box.top || line.bottom - leading > box.bottom);
    });
  }

  const walker = document.createTreeWalker([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest('svg') || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest('.reading td')) continue; // a spreadsheet's cells are shortened on purpose
    const around = frames(parent);
    const forScreenReaders = around.some(({ box }) => box.width === 1 && box.height === 1);
    if (forScreenReaders) continue;
    const range = new Range();
    range.setStart(text, text.data.search(/\S/));
    range.setEnd(text, text.data.trimEnd().length);
    for (const line of range.getClientRects()) {
      const frame = cutter(line, around);
      if (frame) faults.add(`${frame.name} cuts ${nameOf(parent)}: ${text.data.trim()}`);
    }
  }

  for (const e of document.querySelectorAll('html, body :not(input, textarea, select)')) {
    const scrolls = e === root || /auto|scroll/.test(getComputedStyle(e).overflowX);
    if (scrolls && !maySlide(e) && e.scrollWidth > e.clientWidth + 1) faults.add(`${nameOf(e)} scrolls sideways`);
  }
  return [...faults];
};
