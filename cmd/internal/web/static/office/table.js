// A league's table.

import { h } from '../lib/dom.js';
import { decimal, fixed, ordinal, signed } from '../lib/words.js';
import { grid, memberLink, nightLink, SLIDING } from './parts.js';

/**
 * @import { Event, LeagueStanding as Row, LeagueStandings } from '../lib/types.d.ts'
 * @typedef {import('./parts.js').Column<Row>} Column
 */

/**
 * leagueTable draws a season. Given the one that it would replace, it shows what would move, and links to nothing.
 * @param {LeagueStandings} standings
 * @param {LeagueStandings} [replaced]
 */
export function leagueTable({ league, rows }, replaced) {
  if (!rows.length) return h('p', 'A tournament counts here once it has finished. Choose this league when you create one.');
  const before = new Map(replaced?.rows?.map((row) => [row.player, row]));
  const points = pointsIn([...rows, ...before.values()].map((row) => row.points));

  /** @type {(write: (row: Row) => string) => Column['cell']} */
  const shifted = (write) => (row) => {
    const [was, now] = [write(before.get(row.player) ?? row), write(row)];
    return was === now ? h('b', now) : [h('small', `${was} → `), h('b.moved', now)];
  };

  /** @type {Column[]} */
  const columns = [
    { title: 'Place', cell: shifted((row) => String(row.place)) },
    { title: '', class: 'minor', cell: (row) => !replaced && arrow(row.change) },
    { title: 'Player', class: 'who', cell: (row) => (replaced ? row.player : memberLink(row.player)) },
    { title: 'Points', cell: shifted((row) => points(row.points)) },
    { title: 'Played', class: 'minor', cell: (row) => row.played },
    { title: 'Needs', cell: (row) => row.needs },
    ...eventColumns(league.events, rows, !replaced),
    { title: 'Attendance', class: 'minor', cell: (row) => (row.attendance ? decimal(row.attendance) : '') },
    { title: 'Adjustment', class: 'minor', cell: (row) => (row.adjustment ? signed(row.adjustment) : '') },
    { title: 'Tie-break', class: 'minor', cell: (row) => row.tie_break && h('small', row.tie_break) },
  ];
  const dropped = rows.some((row) => row.results.some((result) => result.dropped));
  return [grid(columns, rows, SLIDING), dropped && h('p.small.minor', 'A result that is struck out does not count.')];
}

/**
 * pointsIn returns a way to write some figures so that they line up.
 * @param {number[]} figures
 * @returns {(figure: number) => string}
 */
const pointsIn = (figures) => (figures.every(Number.isInteger) ? decimal : (figure) => fixed(figure, 2).replace('-', '−'));

/** @param {number | null} change */
const arrow = (change) => (change ? h('small', change > 0 ? `▲${change}` : `▼${-change}`) : '');

/**
 * @param {Event[]} events
 * @param {Row[]} rows
 * @param {boolean} linked
 * @returns {Column[]}
 */
function eventColumns(events, rows, linked) {
  const points = pointsIn(rows.flatMap((row) => row.results).map((result) => result.points));
  return events.map(({ name, date, tournament, weight }, column) => ({
    title: h('span', { title: date }, linked && tournament ? nightLink(tournament, name) : name, weight !== undefined && ` ×${weight}`),
    class: 'minor event',
    cell(row) {
      const result = row.results.find((one) => one.column === column);
      return result && h(result.dropped ? 's' : 'span', { title: result.place && ordinal(result.place) }, points(result.points));
    },
  }));
}
