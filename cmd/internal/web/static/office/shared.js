// The hands behind a pair's figures in the review.

import { disputePrivately } from '../lib/confide.js';
import { button, h, link } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { count, dotted } from '../lib/words.js';
import { nightLink } from './parts.js';
import { amend, here, linkTo } from './place.js';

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
    linkTo(
      `${title} (${addingTo(only).length})`,
      { ...here(), only, hands: undefined },
      { class: 'button', 'aria-current': only === open.only },
    ),
  );
  const all = addingTo(open.only).reverse();
  const listed = Number(here().hands) || BATCH;
  const rows = all.slice(0, listed).map((hand) => row(pair, hand));
  const more = () => amend({ hands: String(listed + BATCH) });
  return h(
    'section.box.controls',
    h('h2', `From ${pair.from} to ${pair.to}`),
    h('.tools.chooser', tabs),
    h('p.small', 'Dispute privately acts at once. Its reason is for you alone, but anyone in the room can see which hand it is about.'),
    all.length > 0 ? h('ul.hands', rows) : h('p', 'There is no such hand.'),
    all.length > listed && h('.tools', button(`Earlier hands (${all.length - listed})`, more)),
  );
}

/**
 * @param {Pair} pair
 * @param {SharedHand} hand
 */
function row({ from, to }, { id, thrown, calls, coins, disputed }) {
  const call = thrown > 0 ? `${from}’s own cards proved the call on ${to} wrong` : calls > 0 && `${from} called ${to}`;
  const told = dotted(call, coins > 0 && `${count(coins, 'coin')} lost`);
  const claim = dotted(`From the review of ${from} and ${to}`, told);
  const about = h('div', link(id, replayOf(id)), h('small', told));
  const night = id.slice(0, id.lastIndexOf('/'));
  return h('li', { key: id }, about, disputed ? nightLink(night, 'Waiting for your ruling') : disputePrivately(id, claim));
}
