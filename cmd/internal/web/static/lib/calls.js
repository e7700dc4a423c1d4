// A player's calls against the odds.

import { drawTable } from '../parts/table.js';
import { h } from './dom.js';
import { fixed } from './words.js';

/**
 * @import { Column } from '../parts/table.js'
 * @import { CallBand, CallRecord } from './types.d.ts'
 */

/** @type {Column<CallBand>[]} */
const BANDS = [
  { title: 'Chance', class: 'who', cell: (band) => band.name },
  { title: 'Calls', cell: (band) => band.made },
  { title: 'Right', cell: (band) => band.right },
  { title: 'By the odds', cell: (band) => fixed(band.expected, 1) },
];

/** @param {CallRecord} calls */
export const callRecord = ({ says, bands, note }) => h('.stack', h('p', says), drawTable('Calls', BANDS, bands), h('small', note));
