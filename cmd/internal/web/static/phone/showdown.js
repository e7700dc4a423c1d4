// The end of the player's last hand, where Cardroom dealt it.

import { h, live } from '../lib/dom.js';
import { brief } from '../lib/words.js';
import { primary, quiet } from '../parts/button.js';
import { spread } from '../parts/felt.js';
import { decidingIn, payments, ranking, standingOutcome, takings, verdictOn } from '../parts/outcome.js';
import { showWhy } from '../parts/why.js';
import { openDispute } from './dispute.js';
import { hasNewSeat, isPlaying, sayReady } from './seat.js';
import { remember, see, seen } from './seen.js';
import { secondsLeft } from './shotclock.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Phone, Replay, Seat } from '../lib/types.d.ts'
 * @import { Ending } from '../parts/outcome.js'
 */

/**
 * showdownOf returns the one to show, if there is one. Once it has given way to the
 * player's turn it does not come back, though the clocks be held again.
 * @param {Phone} view
 */
export function showdownOf({ showdown: hand, last_hand: last }) {
  if (last === seen.showdown) return undefined;
  if (hand) return hand;
  remember({ showdown: last });
  return undefined;
}

/** @type {(view: Phone, hand: Replay) => Content} */
export function showdown(view, hand) {
  const { id, receipt } = hand;
  const outcome = standingOutcome(hand, view.last_void);
  const ending = outcome && { outcome, seats: hand.seats, you: hand.as };

  function dismiss() {
    see({ showdown: id });
    if (!hasNewSeat(view)) sayReady(view);
  }

  const wait = view.shot_clocks.ms_for_ready;
  const countdown = wait ? live('span', () => `(${secondsLeft(wait)})`, { 'aria-hidden': true }) : null;
  const playsOn = isPlaying(view) && !hasNewSeat(view);
  const buttons = h(
    '.buttons',
    quiet('Why?', () => showWhy({ id, receipt, steps: hand.steps.slice(-1), reader: view.player })),
    !view.league_closed && quiet('Dispute', () => openDispute(view, id)),
    primary([playsOn ? 'Next hand' : 'Go on', countdown], dismiss),
  );
  const felt = ending ? played(hand, ending) : ruled(view, hand);
  return [
    h('main.showdown.on-felt.baize', { key: id, tabindex: 0, style: `--seats: ${hand.seats.length}` }, felt),
    h('.dock', ending && payments(ending), buttons),
  ];
}

/**
 * briefly shortens the names of some seats, so that each has one line beside its cards.
 * @param {Seat[]} seats
 */
const briefly = (seats) => seats.map((seat) => ({ ...seat, player: brief(seat.player, 16) }));

/** @type {(hand: Replay, ending: Ending) => Content} */
function played({ seats, layout }, ending) {
  const deciding = decidingIn(ending.outcome);
  const verdict = verdictOn(ending);
  if (!deciding) return [verdict, ranking(ending)];
  return [
    verdict,
    spread({ seats: briefly(seats), layout, you: ending.you, deciding, heldOnly: true, score: ({ score }) => takings(score) }),
  ];
}

/**
 * ruled shows a hand whose cards no longer say what it counts as.
 * @type {(view: Phone, hand: Replay) => Content}
 */
function ruled(view, hand) {
  const verdict = h('.verdict', { role: 'alert' }, h('h2', view.last_void ? 'This hand is void' : 'Adjusted by a ruling'));
  const seats = briefly(hand.counts ?? hand.seats);
  return [verdict, spread({ seats, you: hand.as, heldOnly: true, score: ({ score }) => (hand.stake ? takings(score) : score) })];
}
