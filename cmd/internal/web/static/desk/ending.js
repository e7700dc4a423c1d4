// Ending a night, and sending its standings out.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { choice, field, form, tick, words } from '../lib/form.js';
import { money, ordinal } from '../lib/words.js';
import { offers, quietly } from './night.js';

/**
 * @import { Typed } from '../lib/form.js'
 * @import { Outline } from '../lib/types.d.ts'
 * @import { Desk } from './night.js'
 */

const HALF_A_CENT = 0.005;

/** @param {Desk} desk */
export function cancel({ tournament }) {
  form(
    `Cancel ${tournament}`,
    () => [h('p', 'It is taken out of its league and the ratings, and nobody wins a prize. Its record stays.'), words('Reason', 'reason')],
    'Cancel the tournament',
    ({ reason }, after) => act('tournament/cancel', { tournament, reason }, { what: `Cancelling ${tournament}`, done: quietly, after }),
  );
}

/**
 * orderOf reads the places that have been given, down to the first gap.
 * @param {Typed} typed
 */
function orderOf(typed) {
  const order = [];
  while (typed[`place ${order.length}`]) order.push(typed[`place ${order.length}`]);
  return order;
}

/** @param {Outline} outline */
function howItEnds({ bracket, time_called: timeCalled }) {
  const asItStands = 'Each table’s scores count as they stand.';
  if (bracket && timeCalled) return `${asItStands} Those who are then still in share first place, unless this is the final.`;
  if (bracket) return 'Those who are still in share first place, unless the final has been played.';
  return timeCalled ? asItStands : 'It ends on the rounds that every table has completed.';
}

/** @param {Desk} desk */
export function finish({ floor, night, tournament }) {
  const rows = offers(night, 'finish-in-order') ? (floor.standings ?? []) : [];
  const left = rows.filter((row) => !row.out && !row.disqualified).map((row) => row.player);
  const uncounted = rows.some((row) => row.unranked) ? ' Not all of those have been counted, so give the whole order.' : '';
  const unwon = (night.prizes ?? []).slice(0, left.length).reduce((sum, prize) => sum + prize, 0);

  /** @type {(player: string, at: number) => ReturnType<typeof h>} */
  const place = (_, at) => choice(ordinal(at + 1), `place ${at}`, [['', 'The rest by coins'], ...left]);
  /** @type {typeof place} */
  const share = (player, at) => field(player, `share ${at}`, { type: 'number', min: 0, step: 0.01, required: true });

  /** @param {Typed} typed */
  function balanceOf(typed) {
    const rest = left.reduce((sum, _, at) => sum - Number(typed[`share ${at}`] ?? 0), unwon);
    if (Math.abs(rest) < HALF_A_CENT) return 'That adds up.';
    return rest > 0 ? `${money(rest)} is left to share.` : `That is ${money(-rest)} too much.`;
  }

  /** @param {Typed} typed */
  function fields(typed) {
    if (left.length === 0) return h('p', howItEnds(night.outline));
    return [
      h('p', `Those who are still in rank in the order that you give, and then by coins.${uncounted}`),
      // Each place is offered once the one above it has been given, so that there is no gap to misread.
      h('.pair', left.slice(0, orderOf(typed).length + 1).map(place)),
      unwon > 0 && tick(`They have agreed how to share the ${money(unwon)}`, 'deal'),
      typed.deal && [h('.pair', left.map(share)), h('p', { role: 'status' }, balanceOf(typed))],
    ];
  }

  form(`Finish ${tournament} now`, fields, 'Finish', (typed, after) => {
    const deal = typed.deal ? left.map((who, at) => ({ who, number: Number(typed[`share ${at}`]) })) : undefined;
    return act('tournament/finish', { tournament, order: orderOf(typed), deal }, { what: 'The finish', done: quietly, after });
  });
}
