// A file's reading, drawn over its cells: what each column and row is taken for, and a way to change it.

import { h, valueIn } from '../lib/dom.js';

/**
 * @import { ColumnReading, Preview, PreviewRow, Reading } from '../lib/types.d.ts'
 * @typedef {{advised?: string, roles?: Record<string, string>, rows?: string, header?: string}} Changes
 *   The roles go by each column's letter, and come after any that were advised, which are as a request has them.
 */

const NAMES = { skip: 'Leave out', player: 'Player', 'first-name': 'First name', 'last-name': 'Last name' };
const IN_A_ROSTER = { ...NAMES, email: 'Email' };
const IN_RESULTS = {
  ...NAMES,
  results: 'Results',
  event: 'Night’s name',
  place: 'Place',
  points: 'Points',
  date: 'Date',
  entrants: 'Entrants',
  total: 'Total',
};
const OF_A_ROW = { data: 'Read', header: 'Headings', skip: 'Leave out' };

/**
 * asOptions returns the changes as a request has them.
 * @param {Changes} changes
 */
export function asOptions({ advised = '', roles = {}, rows, header }) {
  const column = Object.entries(roles).map(([letter, role]) => `$${letter}=${role}`);
  return { column: [advised, ...column].join('\n').trim(), rows, header };
}

/**
 * @param {Preview} preview
 * @param {boolean} roster
 * @param {Changes} changes so far
 * @param {(changes: Changes) => void} change
 */
export function drawReading({ reading, lines }, roster, changes, change) {
  const { columns } = reading;

  /** @param {ColumnReading} column */
  function drawColumn({ letter, role, why }) {
    const give = (/** @type {string} */ given) => change({ ...changes, roles: { ...changes.roles, [letter]: given } });
    return h('th', { class: role, title: why }, chooser(`Column ${letter}`, roster ? IN_A_ROSTER : IN_RESULTS, role, give));
  }

  /** @param {PreviewRow} line */
  function drawLine({ row, cells }) {
    const { role, why } = reading.rows.find(({ from, to }) => from <= row && row <= to) ?? { role: 'data' };
    const give = (/** @type {string} */ given) => change(withRow(changes, reading, row, given));
    return h(
      'tr',
      { class: role, title: why },
      h('th', chooser(`Row ${row}`, OF_A_ROW, role, give)),
      cells.map((cell, at) => h('td', { class: columns[at].role === 'skip' && 'skip' }, cell)),
    );
  }

  const table = h('table', h('thead', h('tr', h('td'), columns.map(drawColumn))), h('tbody', lines.map(drawLine)));
  return [
    h('p.small', 'This is how the sheet is read. Change any column or row that has been taken for the wrong thing.'),
    h('.reading', { role: 'region', 'aria-label': 'The sheet', tabindex: 0 }, table),
  ];
}

/**
 * @param {string} label
 * @param {Record<string, string>} roles
 * @param {string} value
 * @param {(role: string) => void} give
 */
function chooser(label, roles, value, give) {
  const options = Object.entries(roles).map(([role, text]) => h('option', { value: role }, text));
  const oninput = (/** @type {Event} */ event) => give(valueIn(event));
  return h('label.field', h('span', label), h('select', { value, oninput }, options));
}

/**
 * withRow returns the changes that give one row another role.
 * @param {Changes} changes
 * @param {Reading} reading
 * @param {number} row
 * @param {string} role
 * @returns {Changes}
 */
function withRow(changes, reading, row, role) {
  if (role === 'header') return { advised: changes.advised, roles: changes.roles, header: String(row) };
  const kept = reading.rows
    .filter((span) => span.role === 'data')
    .flatMap(({ from, to }) => [
      [from, Math.min(to, row - 1)],
      [Math.max(from, row + 1), to],
    ])
    .filter(([from, to]) => from <= to);
  const ranges = role === 'data' ? [...kept, [row, row]].sort(([a], [b]) => a - b) : kept;
  const headless = reading.header === 0 || row <= reading.header;
  return { ...changes, rows: ranges.map((range) => range.join('-')).join(','), header: headless ? 'none' : String(reading.header) };
}
