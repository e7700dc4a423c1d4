// Changes to a result that had been given out.

import { h } from '../lib/dom.js';
import { count, dayOf, decimal, dotted, minuteOf, money, ordinal } from '../lib/words.js';
import { row } from './panel.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Amendment, AwardChange } from '../lib/types.d.ts'
 */

/** A cancellation changes everyone's place, and would push the table off the page. */
const MOST_LISTED = 8;

/**
 * amendments draws each, the latest first. All but the last two are folded away, so that the result stays in sight.
 * @param {Amendment[] | undefined} all
 * @param {string} [own] the reader's name, whose change is always listed
 * @returns {Content}
 */
export function amendments(all = [], own) {
  const drawn = [...all].reverse().map((amendment) => drawAmendment(amendment, own));
  const earlier = drawn.splice(2);
  return [drawn, earlier.length > 0 && h('details', h('summary', count(earlier.length, 'earlier amendment')), h('.stack', earlier))];
}

/** @type {(amendment: Amendment, own?: string) => Content} */
function drawAmendment({ time, by, helper, reason, changes, plain }, own) {
  if (changes.length === 0) return h('.amendment', h('p', plain));
  const listed = changes.filter(({ player }, at) => at < MOST_LISTED || player === own);
  const unlisted = changes.length - listed.length;
  return h(
    '.amendment',
    h('p.signature', h('b', `Amended by ${helper ?? `the ${by}`}`), h('small', dotted(dayOf(time), minuteOf(time)))),
    h('p', reason ? `“${reason}”` : 'No reason was given.'),
    h(
      'ul.rows',
      listed.map((change) => row(change.player === own ? h('b', 'You') : change.player, h('.shifts', figuresOf(change)))),
      unlisted > 0 && row(`And ${count(unlisted, 'more player')}`),
    ),
  );
}

/** @param {number} place */
const placeOf = (place) => (place ? ordinal(place) : 'no place');

/** @param {AwardChange} change */
function figuresOf(change) {
  return [
    h('span.figure', change.place_was === change.place ? placeOf(change.place) : shift(change.place_was, change.place, placeOf)),
    [
      change.champion !== undefined && h('b', change.champion ? 'now champion' : 'no longer champion'),
      shift(change.prize_was, change.prize, money),
      shift(change.bounty_was, change.bounty, (bounty) => `${money(bounty)} in bounties`),
      change.team_place !== undefined && ['team ', shift(change.team_place_was, change.team_place, placeOf)],
      shift(change.points_was, change.points, decimal),
    ].map((shifted) => shifted && h('span.figure', shifted)),
  ];
}

/**
 * shift shows a figure as it was and as it is, if it has changed.
 * @type {(was: number | undefined, now: number | undefined, write: (figure: number) => string) => Content}
 */
const shift = (was = 0, now = 0, write) => was !== now && [write(was), ' → ', h('b', write(now))];
