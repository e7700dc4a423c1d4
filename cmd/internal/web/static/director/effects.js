// What a correction or a ruling would change.

import { h } from '../lib/dom.js';
import { drawGrid } from '../parts/table.js';

/** @import { Effects, Grid } from '../lib/types.d.ts' */

/**
 * drawEffects draws the preview of an action on a night.
 * @param {Effects | undefined} effects
 * @param {Grid[]} grids
 */
export function drawEffects(effects, grids) {
  return [
    effects?.told.map(({ plain: says }) => h('p', says)),
    grids.length === 0 && h('p', 'No standing changes.'),
    grids.map((grid) => drawGrid(grid, { who: grid.title && `In ${grid.title}` })),
  ];
}
