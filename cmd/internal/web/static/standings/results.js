// One player's results, set out so that they add up to their standing.

import { ask, asked } from '../lib/club.js';
import { dialog } from '../lib/dialog.js';
import { h } from '../lib/dom.js';
import { handList } from '../lib/hands.js';
import { capital, count, decimal, dotted, ordinal, signed } from '../lib/words.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { PointsPart, RoundResult, Standing } from '../lib/types.d.ts'
 */

/** @param {string} player */
export async function showResults(player) {
  const content = await (asked.league ? season(player) : night(player));
  dialog(player, () => content);
}

/** @type {(place: string, points?: number) => Content} */
const lead = (place, points) => h('p', points === undefined ? place : `${place}, with ${decimal(points)} points`);

/** @type {(what: string, detail: string, figure: Content) => Content} */
const line = (what, detail, figure) => h('li', h('div', h('b', what), h('small', detail)), h('span', figure));

/** @param {number} points */
const total = (points) => h('li.sum', h('b', 'Points'), h('b', decimal(points)));

/** @param {PointsPart} part */
const partLine = ({ title, detail, figure }) => line(title, detail, figure.dropped ? h('s', figure.text) : figure.text);

/** @param {string} player */
async function season(player) {
  const { place, points, needs, parts } = await ask('screen/season', { league: asked.league, player });
  return [
    lead(ordinal(place), points),
    h('ul.rows.results', parts.map(partLine), total(points)),
    needs ? h('p.small', `To qualify, they need ${count(needs, 'more event')}.`) : null,
  ];
}

/** @param {Standing} standing */
function placeOf({ place, unranked, disqualified }) {
  if (disqualified) return 'Disqualified';
  return unranked ? 'Still in' : ordinal(place);
}

/** @param {RoundResult} result */
function roundLine({ round, table, score, adjusted, points, abandoned }) {
  const scored = `score ${signed(score)}${adjusted ? `, of which ${signed(adjusted)} is an adjustment` : ''}`;
  const detail = dotted(table ? `Table ${table}` : 'Bye', table && scored, abandoned && 'not completed, so it does not count');
  return line(capital(round), detail, points !== undefined && decimal(points));
}

/** @param {string} player */
async function night(player) {
  const { tournament } = asked;
  const [{ standing, rounds, adjustment }, hands] = await Promise.all([
    ask('screen/scorecard', { tournament, player }),
    ask('hand/list', { tournament, player: [player] }),
  ]);
  const { points } = standing;
  const adjusted = adjustment ? line('Adjustment', 'by the director', signed(adjustment)) : null;
  return [
    lead(placeOf(standing), points),
    h('ul.rows.results', rounds.map(roundLine), points !== undefined && [adjusted, total(points)]),
    (hands.length > 0 || rounds.length === 0) && handList(hands),
  ];
}
