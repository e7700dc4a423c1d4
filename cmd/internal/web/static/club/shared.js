// The hands behind a pair's figures in the review.

import { nightLink, tab } from '../director/page.js';
import { amend, here } from '../director/place.js';
import { disputePrivately } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { handName, replayOf, whereabouts } from '../lib/hands.js';
import { count, dotted } from '../lib/words.js';
import { button, compact, link } from '../parts/button.js';
import { panel } from '../parts/panel.js';

/** @import { Losses, Pair, SharedHand } from '../lib/types.d.ts' */

/** How many are listed at first, and how many more each time that is asked for. */
const BATCH = 20;

/** The ways to narrow the list: to the hands that add to one figure. @type {{only: keyof Losses, title: string}[]} */
const KINDS = [
  { only: 'hands', title: 'All shared' },
  { only: 'coins', title: 'Coins lost' },
  { only: 'calls', title: 'Calls' },
  { only: 'thrown', title: 'Thrown calls' },
];

/** @param {Pair} pair */
export function sharedHands(pair) {
  const open = KINDS.find(({ only }) => only === here().only) ?? KINDS[0];
  /** @param {keyof Losses} figure */
  const addingTo = (figure) => (pair.shared ?? []).filter((hand) => hand[figure] > 0);
  const tabs = KINDS.map(({ only, title }) =>
    tab(`${title} (${addingTo(only).length})`, { ...here(), only, hands: undefined }, only === open.only),
  );
  const all = addingTo(open.only).reverse();
  const listed = Number(here().hands) || BATCH;
  const rows = all.slice(0, listed).map((hand) => sharedRow(pair, hand));
  const more = () => amend({ hands: String(listed + BATCH) });
  return panel(
    `From ${pair.from} to ${pair.to}`,
    h('.tabs', tabs),
    h('p.small', 'Dispute privately acts at once. Nobody else is told of it until you rule.'),
    all.length > 0 ? h('ul.rows.roomy.hands', rows) : h('p', 'There is no such hand.'),
    all.length > listed && h('.tools', button(`Earlier hands (${all.length - listed})`, more)),
  );
}

/**
 * @param {Pair} pair
 * @param {SharedHand} hand
 */
function sharedRow({ from, to }, { id, thrown, calls, coins, disputed }) {
  const call = thrown > 0 ? `${from}’s own cards proved the call on ${to} wrong` : calls > 0 && `${from} called ${to}`;
  const told = dotted(call, coins > 0 && `${count(coins, 'coin')} lost`);
  const claim = dotted(`From the review of ${from} and ${to}`, told);
  const { night } = whereabouts(id);
  const about = h('.what', link(`${night}, ${handName(id)}`, replayOf(id)), h('small', told));
  const next = disputed ? nightLink(night, 'Waiting for your ruling') : compact('Dispute privately', () => disputePrivately(id, claim));
  return h('li', { key: id }, about, next);
}
