// A bracket: the rounds side by side, each table with who goes on from it.

import { h } from '../lib/dom.js';
import { capital, decimal, dotted } from '../lib/words.js';

/**
 * @import { Content, View } from '../lib/dom.js'
 * @import { BracketRound, Floor, Seat } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

/** So many players are worth another share of the screen's width. */
const PLAYERS_TO_A_SHARE = 12;
const BYES_TOGETHER = 6;

/** @type {Record<string, string | undefined>} */
const MARKS = { through: '✓', won: '★', tied: 'tied' };

/**
 * bracket returns at most so many panels. The latest rounds have one each, and any before those take turns in the first.
 * @param {Floor} floor
 * @param {number} most
 * @returns {Panel[]}
 */
export function bracket({ bracket: rounds = [], tournament }, most) {
  const together = rounds.length > most ? rounds.slice(0, 1 - most) : [];
  const panels = rounds.slice(together.length).map((round) => {
    const playing = tournament.state === 'running' && round === rounds.at(-1);
    return roundPanel(round, playing);
  });
  if (together.length === 0) return panels;
  const items = together.flatMap((round) => matches(round, false, capital(round.name)));
  return [{ name: 'earlier rounds', title: 'Earlier rounds', kind: 'round', items }, ...panels];
}

/**
 * @param {BracketRound} round
 * @param {boolean} playing
 * @returns {Panel}
 */
function roundPanel(round, playing) {
  const players = round.tables.flatMap((table) => table.seats).length;
  const share = playing ? Math.min(2 + Math.floor(players / PLAYERS_TO_A_SHARE), 4) : 2;
  return { name: round.name, title: round.name, kind: playing ? 'round playing' : 'round', share, items: matches(round, playing) };
}

/**
 * @param {BracketRound} round
 * @param {boolean} playing
 * @param {string} [label] of the round, if its panel does not name it
 */
function matches({ tables, byes }, playing, label) {
  /** @type {(title: string, rows: Content) => View} */
  const match = (title, rows) => h('li.match', h('section', h('h3', dotted(label, title)), h('ul', rows)));
  const all = tables.map(({ table, seats }) => {
    const scored = seats.some((seat) => seat.score !== 0 || (seat.fate && !seat.left));
    const rows = seats.map((seat) => seatRow(seat, playing, scored));
    return match(`Table ${table}`, rows);
  });
  const resting = byes.map((player) => h('li.row', h('b', player)));
  for (let i = 0; i < resting.length; i += BYES_TOGETHER) all.push(match('Bye', resting.slice(i, i + BYES_TOGETHER)));
  return all;
}

/**
 * @param {Seat} seat
 * @param {boolean} playing
 * @param {boolean} scored its table has any score yet
 */
function seatRow({ seat, player, score, fate = '', left }, playing, scored) {
  const mark = left ? 'left' : MARKS[fate];
  return h(
    'li.row',
    { class: fate },
    playing && h('span.chair', seat),
    h('b', player),
    mark && h('span.mark', mark),
    scored && h('span.figure', decimal(score)),
  );
}
