// A table that the club has laid out. Its columns, and how each figure is written, are those of the exports.

import { h } from './dom.js';
import { ordinal } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Cell, Grid, GridColumn } from './types.d.ts'
 * @typedef {object} Options
 * @property {(name: string) => Content} [player] draws a player's name, as a link or a button
 * @property {(tournament: string, label: string) => Content} [night] draws the heading of an event that was played here
 * @property {string} [who] heads the players' names, in place of the column's title
 */

/**
 * @param {Grid} grid
 * @param {Options} [options]
 */
export function drawGrid({ columns, rows }, options = {}) {
  const classes = columns.map(classOf);
  const headings = columns.map((column, c) => h('th', { class: classes[c] }, drawHeading(column, options)));
  /** @param {Cell[]} cells */
  function drawRow(cells) {
    const drawn = cells.map((cell, c) => h('td', { class: classes[c] }, drawCell(cell, columns[c], options), noteOn(cell)));
    return h('tr', drawn);
  }
  return h('table.figures', h('thead', h('tr', headings)), h('tbody', rows.map(drawRow)));
}

/**
 * leftOff says how many rows a long table goes on for.
 * @param {{more?: number}} grid
 */
export const leftOff = ({ more }) => (more ? h('p.small', `And ${more} more.`) : null);

/** @param {GridColumn} column */
function classOf({ kind, minor, event }) {
  const named = kind === 'player' || kind === 'team';
  return [named && 'who', minor && 'minor', event && 'event'].filter(Boolean).join(' ') || undefined;
}

/** @type {(column: GridColumn, options: Options) => Content} */
function drawHeading({ title, kind, bare, event }, { night, who }) {
  if (bare) return '';
  if (!event) return (kind === 'player' && who) || title;
  const { name, tournament, date, weight } = event;
  return h('span', { title: date }, night && tournament ? night(tournament, name) : name, weight !== undefined && ` ×${weight}`);
}

/** @type {(cell: Cell, column: GridColumn, options: Options) => Content} */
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
