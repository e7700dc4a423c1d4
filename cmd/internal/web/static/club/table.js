// A season's table.

import { h } from '../lib/dom.js';
import { drawGrid } from '../parts/table.js';

/**
 * @import { Grid } from '../lib/types.d.ts'
 * @import { Links } from '../parts/table.js'
 */

/**
 * seasonTable draws a season, or what a change would make of it.
 * @param {Grid} grid
 * @param {Links} [links]
 */
export function seasonTable(grid, links) {
  if (grid.rows.length === 0) return h('p', 'A night counts here once it has finished. Choose this season when you create one.');
  const dropped = grid.rows.some((cells) => cells.some((cell) => cell.dropped));
  return [drawGrid(grid, links), dropped && h('p.small', 'A result that is struck out does not count.')];
}
