// Who has entered, where they sit, and how they stand.

import { h } from '../lib/dom.js';
import { byName } from '../lib/words.js';

/**
 * @import { Cell, Floor, Grid } from '../lib/types.d.ts'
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
 * @param {Grid} places each with a name, and perhaps a figure
 * @returns {Panel}
 */
export function standings({ columns, rows }) {
  /** @param {Cell[]} cells */
  const item = ([place, player, figure]) =>
    h(
      'li.row',
      h('span.rank', place.means ? h('abbr', { title: place.means }, place.text) : place.text),
      h('.who', h('b', player.text), player.note && h('em', player.note)),
      figure && h('span.figure', figure.text),
    );
  return { name: 'standings', title: 'Standings', figure: columns[2]?.title, items: rows.map(item) };
}

/**
 * teams returns their panel, if there are any.
 * @param {Grid} [places] each with a team and its figure
 * @returns {Panel[]}
 */
export function teams(places) {
  if (!places) return [];
  /** @param {Cell[]} cells */
  const item = ([place, team, figure]) => h('li.row', h('span.rank', place.text), h('b', team.text), h('span.figure', figure.text));
  return [{ name: 'teams', title: 'Teams', figure: places.columns[2].title, items: places.rows.map(item) }];
}
