// What a change would do to the seasons' tables, shown before it is made.

import { h } from '../lib/dom.js';
import { and } from '../lib/words.js';
import { drawGrid } from '../parts/table.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Grid, Rescored } from '../lib/types.d.ts'
 */

/** @type {(rescored: Rescored, grids: Grid[]) => Content} */
function tableChanges({ gone }, grids) {
  const drawn = grids.map((grid) => [h('h3', grid.title), drawGrid(grid)]);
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
  /** @type {(rescored: Rescored, grids: Grid[]) => Content} */
  draw: (rescored, grids) => [lead?.(rescored), tableChanges(rescored, grids)],
});
