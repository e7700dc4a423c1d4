// What a correction or a ruling would change.

import { h } from '../lib/dom.js';
import { rankOf } from '../lib/words.js';
import { figureIn, written } from './figures.js';

/**
 * @import { Column, Effects } from '../lib/types.d.ts'
 * @typedef {{player: string, place: number}} Row
 * @typedef {{was: Row, now: Row}} Shift
 */

const PLACE = { key: 'place', title: 'Place' };
const POINTS = { key: 'points', title: 'Points' };
const PRIZE = { key: 'prize', title: 'Prize', decimals: 2 };

/** @param {Effects} [effects] */
export function drawEffects(effects) {
  const standings = effects?.standings ?? [];
  return [
    effects?.news?.map((sentence) => h('p', sentence)),
    standings.length === 0 && h('p', 'No standing changes.'),
    shifts('Player', standings, [PLACE, ...(effects?.columns ?? []), PRIZE]),
    shifts(`In ${effects?.league}`, effects?.league_standings ?? [], [PLACE, POINTS]),
  ];
}

/**
 * @param {string} title
 * @param {Shift[]} rows
 * @param {Column[]} possible
 */
function shifts(title, rows, possible) {
  if (rows.length === 0) return null;
  const either = rows.flatMap(({ was, now }) => [was, now]);
  const columns = possible.filter((column) => either.some((row) => figureIn(row, column) !== undefined));
  const headings = columns.map((column) => h('th', column.title));
  /** @param {Shift} shift */
  function row(shift) {
    const cells = columns.map((column) => cell(shift, column));
    return h('tr', h('td.who', shift.now.player), cells);
  }
  return h('table.figures', h('thead', h('tr', h('th.who', title), headings)), h('tbody', rows.map(row)));
}

/**
 * @param {Shift} shift
 * @param {Column} column
 */
function cell({ was, now }, column) {
  const [before, after] = [was, now].map((row) => (column === PLACE ? rankOf(row) : written(row, column)) || '–');
  return h('td', before === after ? after : h('b', `${before} → ${after}`));
}
