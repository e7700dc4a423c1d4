// The end of the player's last hand, where Cardroom dealt it.

import { h, live } from '../lib/dom.js';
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
 * @import { Phone, Replay } from '../lib/types.d.ts'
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
  const record = hand.corrected ?? hand;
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
    quiet('Why?', () => showWhy({ id, receipt, steps: record.steps.slice(-1), reader: view.player })),
    !view.league_closed && quiet('Dispute', () => openDispute(view, id)),
    primary([playsOn ? 'Next hand' : 'Go on', countdown], dismiss),
  );
  const felt = ending ? played(record, ending, Boolean(hand.corrected)) : ruled(view, hand);
  return [
    h('main.showdown.on-felt.baize', { key: id, tabindex: 0, style: `--seats: ${hand.seats.length}` }, felt),
    h('.dock', ending && payments(ending), buttons),
  ];
}

/** @type {(record: Replay, ending: Ending, corrected: boolean) => Content} */
function played({ seats, layout }, ending, corrected) {
  const deciding = decidingIn(ending.outcome);
  const verdict = verdictOn(ending, corrected ? 'This is as the director has corrected it.' : undefined);
  if (!deciding) return [verdict, ranking(ending)];
  return [verdict, spread({ seats, layout, you: ending.you, deciding, heldOnly: true, score: ({ score }) => takings(score) })];
}

/**
 * ruled shows a hand whose cards no longer say what it counts as.
 * @type {(view: Phone, hand: Replay) => Content}
 */
function ruled(view, hand) {
  const verdict = h('.verdict', { role: 'alert' }, h('h2', view.last_void ? 'This hand is void' : 'Adjusted by a ruling'));
  const seats = hand.counts ?? hand.seats;
  return [verdict, spread({ seats, you: hand.as, heldOnly: true, score: ({ score }) => (hand.stake ? takings(score) : score) })];
}
