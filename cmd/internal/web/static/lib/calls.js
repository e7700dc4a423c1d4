// A player's calls against the odds.

import { h } from './dom.js';
import { fixed } from './words.js';

/** @import { CallBand, CallRecord } from './types.d.ts' */

const HEADINGS = ['Chance', 'Calls', 'Right', 'By the odds'];

/** @param {CallBand} band */
const row = ({ name, made, right, expected }) =>
  h('tr', h('th', { scope: 'row' }, name), h('td', made), h('td', right), h('td', fixed(expected, 1)));

/** @param {CallRecord} calls */
export function callRecord({ says, bands, note }) {
  const headings = HEADINGS.map((heading) => h('th', { scope: 'col' }, heading));
  return h('.calls', h('p', says), h('table', h('thead', h('tr', headings)), h('tbody', bands.map(row))), h('small', note));
}
