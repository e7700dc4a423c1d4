// A season's live table, which says everywhere that it is live.

import { address } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { count, fixed, ordinal } from '../lib/words.js';

/**
 * @import { View } from '../lib/dom.js'
 * @import { LiveRow } from '../lib/types.d.ts'
 */

export const liveMark = h('mark.live', 'LIVE');

/** @param {string} league */
export const wholeTable = (league) => address('/standings', { league, live: true });

/**
 * arrow shows the places that a player has gained or lost since the table as it stands.
 * @param {LiveRow} row
 */
export function arrow({ change }) {
  if (change === null) return h('span.arrow.new', 'new');
  if (change === 0) return h('span.arrow');
  const [sign, way] = change > 0 ? ['▲', 'rise'] : ['▼', 'fall'];
  const places = Math.abs(change);
  return h('span.arrow', { class: way, role: 'img', 'aria-label': `a ${way} of ${count(places, 'place')}` }, `${sign}${places}`);
}

/**
 * pointsAmong returns a way to write points, so that those of some rows line up.
 * @param {LiveRow[]} rows
 * @returns {(row: LiveRow) => string}
 */
export function pointsAmong(rows) {
  const places = rows.every(({ points }) => Number.isInteger(points)) ? 0 : 2;
  return ({ points }) => fixed(points, places).replace('-', '−');
}

/** @param {LiveRow} row */
export const topWith = ({ top_with: place }) => place && (place === 1 ? 'top with a win' : `top with ${ordinal(place)}`);

/**
 * liveRows lists some rows of the table.
 * @param {LiveRow[]} rows
 * @param {string} [reader] whose row stands out, and who is told elsewhere what they need
 * @returns {View}
 */
export function liveRows(rows, reader) {
  const points = pointsAmong(rows);
  /** @param {LiveRow} row */
  function line(row) {
    const needs = row.player !== reader && topWith(row);
    return h(
      'li',
      { key: row.player, class: row.player === reader && 'own' },
      h('span.place', row.place),
      h('.what', row.player, needs && h('small', needs)),
      arrow(row),
      h('b.figure', points(row)),
    );
  }
  return h('ul.rows.live-rows', rows.map(line));
}
