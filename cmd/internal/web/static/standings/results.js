// One player's results, set out so that they add up to their standing.

import { ask, asked } from '../lib/club.js';
import { dialog } from '../lib/dialog.js';
import { h } from '../lib/dom.js';
import { handList } from '../lib/hands.js';
import { capital, count, decimal, dotted, ordinal, signed } from '../lib/words.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { LeagueStanding, Result, RoundResult, Standing } from '../lib/types.d.ts'
 * @typedef {LeagueStanding | Standing} Row
 */

/** @param {Row} row */
export async function showResults(row) {
  const content = 'results' in row ? season(row) : await night(row);
  const points = row.points === undefined ? '' : `, with ${decimal(row.points)} points`;
  dialog(row.player, () => [h('p', placeOf(row) + points), content]);
}

/** @param {Row} row */
function placeOf(row) {
  if ('disqualified' in row) return 'Disqualified';
  return 'unranked' in row ? 'Still in' : ordinal(row.place);
}

/** @type {(what: string, detail: string, figure: Content) => Content} */
const line = (what, detail, figure) => h('li', h('div', h('b', what), h('small', detail)), h('span', figure));

/**
 * sum ends a list of points with any adjustment, and the total.
 * @param {number | undefined} adjustment
 * @param {number} total
 */
function sum(adjustment, total) {
  return [
    adjustment ? line('Adjustment', 'by the director', signed(adjustment)) : null,
    h('li.sum', h('b', 'Points'), h('b', decimal(total))),
  ];
}

/** @param {Result} result */
function eventLine({ event, place, points, dropped, weight }) {
  const detail = dotted(place && ordinal(place), weight !== undefined && `points ×${weight}`, dropped && 'dropped, so it does not count');
  return line(event, detail, dropped ? h('s', decimal(points)) : decimal(points));
}

/** @param {LeagueStanding} row */
function season({ results, played, attendance, adjustment, points, needs }) {
  const forPlaying = attendance ? line('Attendance', `for ${count(played, 'event')}`, decimal(attendance)) : null;
  return [
    h('ul.rows.results', results.map(eventLine), forPlaying, sum(adjustment, points)),
    needs ? h('p.small', `To qualify, they need ${count(needs, 'more event')}.`) : null,
  ];
}

/** @param {RoundResult} result */
function roundLine({ round, table, score, adjusted, points, abandoned }) {
  const scored = `score ${signed(score)}${adjusted ? `, of which ${signed(adjusted)} is an adjustment` : ''}`;
  const detail = dotted(table ? `Table ${table}` : 'Bye', table && scored, abandoned && 'not completed, so it does not count');
  return line(capital(round), detail, points !== undefined && decimal(points));
}

/** @param {Standing} row */
async function night({ player, points }) {
  const { tournament } = asked;
  const [card, hands] = await Promise.all([
    ask('screen/scorecard', { tournament, player }),
    ask('hand/list', { tournament, player: [player] }),
  ]);
  const rounds = card.rounds;
  return [
    h('ul.rows.results', rounds.map(roundLine), points !== undefined && sum(card.adjustment, points)),
    (Boolean(hands?.length) || rounds.length === 0) && handList(hands),
  ];
}
