// What a change would do to the leagues' tables, shown before it is made.

import { h } from '../lib/dom.js';
import { and, decimal } from '../lib/words.js';
import { grid } from './parts.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Rescored, RowChange, Rung } from '../lib/types.d.ts'
 * @import { Column } from './parts.js'
 */

/** @type {(write: (rung: Rung) => string) => Column<RowChange>['cell']} */
const shifted = (write) => (row) => {
  const [was, now] = [row.was, row.now].map((rung) => (rung ? write(rung) : '–'));
  return was === now ? now : [h('small', `${was} → `), h('b', now)];
};

/** @type {Column<RowChange>[]} */
const COLUMNS = [
  { title: 'Player', class: 'who', cell: (row) => row.player },
  { title: 'Place', cell: shifted(({ place }) => String(place)) },
  { title: 'Points', cell: shifted(({ points }) => decimal(points)) },
];

/** @param {Rescored} rescored */
function tableChanges({ tables, gone }) {
  const drawn = tables.map(({ league, rows }) => [h('h3', league), grid(COLUMNS, rows)]);
  return [
    drawn.length > 0 ? drawn : h('p', 'No place or total changes.'),
    gone && h('p', `${and(gone)} came into the club with it, and will leave too.`),
  ];
}

/**
 * reviewed is an action's `review`.
 * @param {string} verb
 * @param {(rescored: Rescored) => Content} [lead] what to say before the tables
 */
export const reviewed = (verb, lead) => ({
  verb,
  /** @param {Rescored} rescored */
  draw: (rescored) => [lead?.(rescored), tableChanges(rescored)],
});
