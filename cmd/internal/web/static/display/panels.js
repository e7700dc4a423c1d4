// Panels. Nobody can scroll the wall, so a list is measured, set in the size and the
// columns that suit it, and shown a page at a time. No item is ever cut or split.

import { draw, h } from '../lib/dom.js';

/**
 * @import { Content, View } from '../lib/dom.js'
 * @typedef {object} Panel
 * @property {string} name one with a new name begins at its first page
 * @property {string} title
 * @property {Content} [mark] that stands before the title
 * @property {string} [figure] what the number at the end of each item is
 * @property {View[]} items
 * @property {string} [kind] its class
 * @property {number} [share] of the screen's width; 2 unless given
 * @property {number} [turn] how many it has had, if it takes turns with another; it shows a new page at each
 * @typedef {{scale: number, across: number, pages: number[][][]}} Layout Each page's columns, and each column's items.
 */

export const PAGE_TIME = 8000;

/** The sizes of type that may be used to save a page. */
const SCALES = [1.5, 1.15, 1, 0.88, 0.77];
/** Beyond those it shrinks only for an item that is taller than its panel. */
const SMALLEST = 0.15;

/** In ems: between columns, and the width at which an item wraps sooner than cost a column. */
const GAP = 1;
const WIDEST = 19;
/** In ems: type is not enlarged if that would wrap items in a panel narrower than this. */
const NARROWEST = 12;
const MOST_COLUMNS = 5;

/** @type {Map<string, {madeFor: string, layout: Layout, since: number}>} */
let laidOut = new Map();

/**
 * emptyPanels describes the panels' frames. Once they are drawn, fill fills them.
 * @param {Panel[]} panels
 * @param {Content} [beside] what stands to their left
 */
export const emptyPanels = (panels, beside) => h('.frames', beside, panels.map(frame));

/** @param {Panel} panel */
function frame({ title, mark, figure, kind, share = 2 }) {
  const heading = h('h2', mark, h('b', title), h('span.number'), figure && h('span', figure));
  return h('section.panel', { class: kind, style: `flex-grow: ${share}` }, heading, h('.page'));
}

/**
 * fill draws the page that each panel has turned to.
 * @param {Element} parent
 * @param {Panel[]} panels
 */
export function fill(parent, panels) {
  const before = laidOut;
  laidOut = new Map();
  parent.querySelectorAll('.panel').forEach((element, i) => {
    const { name, items, turn } = panels[i];
    const box = /** @type {HTMLElement} */ (element.querySelector('.page'));
    const madeFor = JSON.stringify([box.clientWidth, box.clientHeight, items]);
    const was = before.get(name);
    const layout = was?.madeFor === madeFor ? was.layout : layOut(box, items);
    const since = was?.since ?? Date.now();
    laidOut.set(name, { madeFor, layout, since });

    const { pages, scale, across } = layout;
    const at = (turn ?? Math.floor(Math.abs(Date.now() - since) / PAGE_TIME)) % pages.length;
    /** @param {number[]} column */
    const list = (column) =>
      h(
        'ol',
        column.map((item) => items[item]),
      );
    draw(box, h('.columns', { style: `font-size: ${scale}em; --across: ${across}; --gap: ${GAP}em` }, pages[at].map(list)));
    draw(/** @type {Element} */ (element.querySelector('.number')), pages.length > 1 && `${at + 1}/${pages.length}`);
  });
}

/**
 * layOut returns the layout with the fewest pages, and of those the largest.
 * @param {HTMLElement} box
 * @param {View[]} items
 * @returns {Layout}
 */
function layOut(box, items) {
  if (items.length === 0) return { scale: 1, across: 1, pages: [[]] };
  /** @type {Layout | undefined} */
  let best;
  for (const scale of SCALES) {
    const { layout, fits } = measure(box, items, scale);
    if (fits && layout.pages.length < (best?.pages.length ?? Infinity)) best = layout;
    if (best?.pages.length === 1) break;
  }
  for (let scale = Math.min(...SCALES) * 0.88; !best; scale *= 0.88) {
    const { layout, fits } = measure(box, items, scale);
    if (fits || scale < SMALLEST) best = layout;
  }
  return best;
}

/**
 * measure draws every item at one size, to see how they fall into columns.
 * @param {HTMLElement} box
 * @param {View[]} items
 * @param {number} scale
 */
function measure(box, items, scale) {
  const { clientWidth: width, clientHeight: height } = box;
  const em = Number.parseFloat(getComputedStyle(box).fontSize) * scale;
  /** @param {string} columnWidth */
  function sizes(columnWidth) {
    draw(box, h('ol.trial', { style: `font-size: ${scale}em; width: ${columnWidth}` }, items));
    return [...box.querySelectorAll('.trial > *')].map((item) => item.getBoundingClientRect());
  }
  const gap = GAP * em;
  const wanted = Math.min(sizes('max-content')[0].width + 1, WIDEST * em);
  /** @param {number} columns */
  const heightsIn = (columns) => sizes(`${(width + gap) / columns - gap - 1}px`).map((size) => size.height);
  /** @param {number[]} heights */
  const allFit = (heights) => heights.every((tall) => tall <= height);

  let most = Math.min(Math.max(Math.floor((width + gap) / (wanted + gap)), 1), MOST_COLUMNS);
  let heights = heightsIn(most);
  while (most > 1 && !allFit(heights)) {
    most--;
    heights = heightsIn(most);
  }

  const needed = pack(heights, height).length;
  const pageCount = Math.ceil(needed / most);
  const across = Math.ceil(needed / pageCount);
  const columns = even(heights, height, pageCount * across);
  const pages = [];
  for (let i = 0; i < columns.length; i += across) pages.push(columns.slice(i, i + across));
  // A short list is not stretched so wide that its figures lose their names.
  const layout = { scale, across: Math.max(across, Math.floor(most / 2)), pages };
  const cramped = scale > 1 && width < Math.min(wanted, NARROWEST * em);
  return { layout, fits: allFit(heights) && !cramped };
}

/**
 * pack fills columns of a height in turn.
 * @param {number[]} heights
 * @param {number} limit
 */
function pack(heights, limit) {
  /** @type {number[][]} */
  const columns = [];
  let used = Infinity;
  heights.forEach((height, item) => {
    if (used + height > limit) {
      columns.push([]);
      used = 0;
    }
    columns[columns.length - 1].push(item);
    used += height;
  });
  return columns;
}

/**
 * even packs into so many columns, each as short as it can be.
 * @param {number[]} heights
 * @param {number} limit a height at which they are known to be enough
 * @param {number} count
 */
function even(heights, limit, count) {
  let [low, high] = [0, limit];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (pack(heights, middle).length <= count) high = middle;
    else low = middle;
  }
  return pack(heights, high);
}
