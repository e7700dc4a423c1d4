// Tables of figures. Most are laid out by the club, with the columns that the exports have.

import { h } from '../lib/dom.js';
import { dayOf, longestWord, ordinal } from '../lib/words.js';

/**
 * @import { Content, View } from '../lib/dom.js'
 * @import { Cell, Grid, GridColumn } from '../lib/types.d.ts'
 * @typedef {object} Links
 * @property {(name: string) => Content} [player] draws a player's name, as a link or a button
 * @property {(tournament: string, label: string) => Content} [night] draws the heading of a night that was played here
 * @property {string} [who] heads the players' names, in place of the column's title
 */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => Content} cell
 * @property {string} [class] "who" for the one that takes up the slack
 */

const MOST_ROWS = 500;

/** A name is not broken within a word of up to so many letters. A longer one would leave no room for the figures. */
const LONGEST_WORD = 13;

/**
 * drawGrid draws a table that the club has laid out. The columns up to its chief figure stay in view while the rest slide.
 * @param {Grid} grid
 * @param {Links} [links]
 */
export function drawGrid({ title, columns, rows, more }, links = {}) {
  const pinned = pinnedIn(columns);
  const classes = columns.map((column, c) => [classOf(column), c < pinned && 'pinned', c === pinned - 1 && 'last-pinned']);
  /** @param {number} c */
  const propsOf = (c) => ({ class: classes[c], style: c < pinned && `--left: var(--left-${c}, 0)` });
  const headings = columns.map((column, c) => h('th', propsOf(c), drawHeading(column, links)));
  /** @param {Cell[]} cells */
  function drawRow(cells) {
    const drawn = cells.map((cell, c) => h('td', propsOf(c), drawCell(cell, columns[c], links), noteOn(cell)));
    return h('tr', drawn);
  }
  const named = columns.findIndex(isName);
  const letters = Math.min(Math.max(0, ...rows.map((cells) => longestWord(cells[named]?.text ?? ''))), LONGEST_WORD);
  return [framed(title ?? 'Standings', headings, rows.map(drawRow), `--letters: ${letters}`), leftOff(more)];
}

/**
 * drawTable draws one whose columns are the page's own, less those that have nothing in them.
 * @template Row
 * @param {string} name for a screen reader
 * @param {Column<Row>[]} columns
 * @param {Row[]} all
 */
export function drawTable(name, columns, all) {
  const rows = all.slice(0, MOST_ROWS);
  const filled = columns.filter(({ cell }) => rows.map(cell).some((content) => content || content === 0));
  const headings = filled.map((column) => h('th', { class: column.class }, column.title));
  /** @param {Row} row */
  const cells = (row) => filled.map((column) => h('td', { class: column.class }, column.cell(row)));
  const body = rows.map((row) => h('tr', cells(row)));
  return [framed(name, headings, body), leftOff(all.length - rows.length)];
}

/** @type {(name: string, headings: Content, rows: Content, style?: string) => View} */
const framed = (name, headings, rows, style) =>
  sliding(name, h('table.figures', { style }, h('thead', h('tr', headings)), h('tbody', rows)));

/** It shows only in a frame whose table slides. */
export const toTheSide = h('p.to-the-side', 'There is more to the side →');

/**
 * sliding puts a table in a frame, which a finger or the keyboard can slide if the table is too wide.
 * @type {(name: string, table: Content) => View}
 */
function sliding(name, table) {
  const slide = h('.slide', { role: 'region', 'aria-label': name, tabindex: 0 }, table);
  return h('.frame', { mounted: watchWidth }, toTheSide, slide);
}

/**
 * watchWidth keeps a frame saying whether its table slides, and keeps the pinned columns side by side.
 * @param {HTMLElement} frame
 */
export function watchWidth(frame) {
  const slide = /** @type {HTMLElement} */ (frame.querySelector('.slide'));
  function measure() {
    if (!frame.isConnected) return observer.disconnect();
    frame.classList.toggle('slides', slide.scrollWidth > slide.clientWidth + 1);
    let left = 0;
    for (const [c, heading] of slide.querySelectorAll('th.pinned').entries()) {
      frame.style.setProperty(`--left-${c}`, `${left}px`);
      left += heading.getBoundingClientRect().width;
    }
  }
  // It waits for the next frame, since what it changes would otherwise be observed within this one.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const element of [slide, ...slide.querySelectorAll('table, th.who')]) observer.observe(element);
}

/**
 * pinnedIn returns how many columns say who stands where: those up to the name, and a chief figure that follows it.
 * @param {GridColumn[]} columns
 */
function pinnedIn(columns) {
  const named = columns.findIndex(isName) + 1;
  return columns[named]?.chief ? named + 1 : named;
}

/** @param {number} [more] rows that a long table goes on for */
const leftOff = (more) => (more ? h('p.small', `And ${more} more.`) : null);

/** @param {GridColumn} column */
const isName = ({ kind }) => ['player', 'team', 'night'].includes(kind);

/** @param {GridColumn} column */
const classOf = (column) => (isName(column) ? 'who' : column.event && 'event');

/** @type {(column: GridColumn, links: Links) => Content} */
function drawHeading({ title, kind, bare, event }, { night, who }) {
  if (bare) return h('span.unseen', title);
  if (!event) return (kind === 'player' && who) || title;
  const { name, tournament, date, weight } = event;
  const label = night && tournament ? night(tournament, name) : name;
  return h('span', { title: date && dayOf(date) }, label, weight !== undefined && ` ×${weight}`);
}

/** @type {(cell: Cell, column: GridColumn, links: Links) => Content} */
function drawCell({ text, was, place, dropped }, { kind, chief, event }, { player }) {
  if (!text) return '';
  if (was) return [h('small', `${was} → `), h('b.moved', text)];
  if (event) return h(dropped ? 's' : 'span', { title: place && ordinal(place) }, text);
  if (kind === 'player' && player) return player(text);
  if (kind === 'text') return h('small', text);
  return chief ? h('b', text) : text;
}

/** @param {Cell} cell */
const noteOn = ({ note }) => note && h('small', ` ${note}`);
