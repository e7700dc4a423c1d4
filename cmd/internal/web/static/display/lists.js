// Who has entered, where they sit, and how they stand.

import { h } from '../lib/dom.js';
import { teamFigure } from '../lib/teams.js';
import { byName, decimal, dotted, money, rankOf } from '../lib/words.js';

/**
 * @import { Column, Floor, Standing, TeamStanding } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

/**
 * @param {Floor} floor
 * @returns {Panel}
 */
export function entrants({ tournament: night, standings }) {
  const names = [...night.entrants].sort(byName);
  const teamOf = new Map(standings.map(({ player, team }) => [player, team]));
  /** @param {string} name */
  const item = (name) => h('li.row', teamOf.get(name) ? h('.who', h('b', name), h('em', teamOf.get(name))) : h('b', name));
  return { name: 'entrants', title: `${night.players} entered`, items: names.map(item) };
}

/**
 * seatRow shows where someone sits. With no table, they have a bye.
 * @param {{player: string, table?: number, seat?: string}} place
 */
export function seatRow({ player, table, seat }) {
  return h('li.row', h('span.where', table ? [h('i', table), seat] : 'bye'), h('b', player));
}

/**
 * @param {Floor} floor
 * @returns {Panel}
 */
export function seats({ tables, byes }) {
  const seated = tables.flatMap(({ table, seats }) => seats.filter((seat) => !seat.left).map((seat) => ({ ...seat, table })));
  const everyone = [...seated, ...byes.map((player) => ({ player }))].sort((a, b) => byName(a.player, b.player));
  return { name: 'seats', title: 'Table and seat', items: everyone.map(seatRow) };
}

/**
 * @param {Standing} row
 * @param {Column} [column]
 */
function figureOf(row, column) {
  const value = column && row[/** @type {keyof Standing} */ (column.key)];
  return typeof value === 'number' ? decimal(value) : '';
}

/**
 * @param {Floor} floor
 * @returns {Panel}
 */
export function standings({ standings: given, tournament: night }) {
  const rows = given;
  const finished = night.state === 'finished';
  const columns = night.outline.columns;
  // Where play goes on until one is left, what they end with says nothing.
  const chief = finished && night.outline.continuous ? undefined : columns.find((column) => column.brief === 1);

  /** @param {Standing} row */
  function item(row) {
    const foremost = columns.filter((column) => column.foremost && figureOf(row, column));
    const prize = finished && row.prize && `wins ${money(row.prize)}${row.by_deal ? ' by a deal' : ''}`;
    const bounty = row.bounty && `${money(row.bounty)} in bounties`;
    const remarks = dotted(...foremost.map((column) => `${column.title} ${figureOf(row, column)}`), prize, bounty);
    return h(
      'li.row',
      h('span.rank', row.disqualified ? h('abbr', { title: 'Disqualified' }, rankOf(row)) : rankOf(row)),
      h('.who', h('b', row.player), remarks && h('em', remarks)),
      chief && h('span.figure', row.out && night.outline.continuous ? 'out' : figureOf(row, chief)),
    );
  }
  return { name: 'standings', title: finished ? 'Final standings' : 'Standings', figure: chief?.title, items: rows.map(item) };
}

/**
 * teams returns their panel, if there are any.
 * @param {Floor} floor
 * @returns {Panel[]}
 */
export function teams({ teams: rows }) {
  if (!rows) return [];
  /** @param {TeamStanding} row */
  const item = (row) => h('li.row', h('span.rank', row.place), h('b', row.team), h('span.figure', teamFigure(row).figure));
  return [{ name: 'teams', title: 'Teams', figure: teamFigure(rows[0]).title, items: rows.map(item) }];
}
