// One player's results, set out so that they add up to their standing.

import { ask, asked } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { handList } from '../lib/handlist.js';
import { capital, count, decimal, dotted, ordinal, signed } from '../lib/words.js';
import { dialog } from '../parts/dialog.js';
import { liveMark } from '../parts/live.js';
import { row } from '../parts/panel.js';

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
const line = (what, detail, figure) => row([h('b', what), h('small', detail)], h('span.figure', figure));

/** @param {number} points */
const total = (points) => h('li.sum', h('b.what', 'Points'), h('b.figure', decimal(points)));

/** @param {PointsPart} part */
const partLine = ({ title, detail, figure }) => line(title, detail, figure.dropped ? h('s', figure.text) : figure.text);

/** @param {string} player */
async function season(player) {
  const {
    place,
    points,
    needs,
    parts,
    to_beat: toBeat,
    live,
  } = await ask('screen/season', { league: asked.league, live: Boolean(asked.live), player });
  return [
    live && h('p', liveMark, ' If tonight finished now'),
    lead(ordinal(place), points),
    h('ul.rows.results', parts.map(partLine), total(points)),
    toBeat ? h('p.small', `Their next result counts if it beats ${decimal(toBeat)} ${toBeat === 1 ? 'point' : 'points'}.`) : null,
    needs ? h('p.small', `To qualify, they need ${count(needs, 'more night')}.`) : null,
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
  const [{ standing, rounds, adjustment, adjusted_by: adjuster = 'the director' }, hands] = await Promise.all([
    ask('screen/scorecard', { tournament, player }),
    ask('hand/list', { tournament, player: [player] }),
  ]);
  const { points } = standing;
  const adjusted = adjustment ? line('Adjustment', `by ${adjuster}`, signed(adjustment)) : null;
  return [
    lead(placeOf(standing), points),
    h('ul.rows.results', rounds.map(roundLine), points !== undefined && [adjusted, total(points)]),
    (hands.length > 0 || rounds.length === 0) && handList(hands),
  ];
}
