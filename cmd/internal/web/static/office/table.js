// A league's table.

import { h } from '../lib/dom.js';
import { sliding } from './parts.js';

/**
 * @import { Options } from '../lib/grid.js'
 * @import { Grid } from '../lib/types.d.ts'
 */

/**
 * leagueTable draws a season, or what a change would make of it.
 * @param {Grid} grid
 * @param {Options} [links]
 */
export function leagueTable(grid, links) {
  if (grid.rows.length === 0) return h('p', 'A tournament counts here once it has finished. Choose this league when you create one.');
  const dropped = grid.rows.some((cells) => cells.some((cell) => cell.dropped));
  return [sliding(grid, links), dropped && h('p.small.minor', 'A result that is struck out does not count.')];
}
