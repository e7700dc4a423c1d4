// Shot clocks, which count down between views.

import { h, live } from '../lib/dom.js';
import { left } from '../lib/watch.js';
import { count } from '../lib/words.js';

/** @import { Phone } from '../lib/types.d.ts' */

/** @param {number} ms as it came with the view */
export const secondsLeft = (ms) => Math.ceil(left(ms) / 1000);

/** @type {(view: Phone, seat?: string) => import('../lib/types.d.ts').ShotClock | undefined} */
const clockOf = (view, seat = '') => view.shot_clocks.running?.[seat];

/**
 * @param {Phone} view
 * @param {string} seat
 */
export function secondsOf(view, seat) {
  const clock = clockOf(view, seat);
  return clock && live('span', () => secondsLeft(clock.ms_left));
}

/** @param {Phone} view */
export function ownSeconds(view) {
  const clock = clockOf(view, view.table?.as);
  return clock && live('b.seconds', () => secondsLeft(clock.ms_left), { role: 'timer', 'aria-label': 'Seconds left' });
}

/**
 * fuse is a line that burns down with the player's own clock.
 * @param {Phone} view
 */
export function fuse(view) {
  const clock = clockOf(view, view.table?.as);
  return clock && live('.fuse', () => h('div', { style: `--left: ${left(clock.ms_left) / clock.ms_limit}` }));
}

/**
 * clockBanner is what a dialog shows of the clocks that it covers.
 * @param {Phone} view
 */
export function clockBanner(view) {
  const { held, ms_for_call: forCall } = view.shot_clocks;
  if (held === 'calling') return h('p', `The table’s clocks are held for ${count(secondsLeft(forCall ?? 0), 'more second')}.`);
  if (!view.table?.legal.length) return null;
  const clock = clockOf(view, view.table.as);
  return h('p.asked', h('b', 'Your turn'), clock && h('b', { role: 'timer' }, `${count(secondsLeft(clock.ms_left), 'second')} left`));
}
