// The end of the player's last hand.

import { h, link, live, primary } from '../lib/dom.js';
import { felt, story } from '../lib/felt.js';
import { replayOf } from '../lib/hands.js';
import { and, signed } from '../lib/words.js';
import { checks } from './checks.js';
import { wayToSheet } from './keeping.js';
import { hasNewSeat, sayReady } from './seat.js';
import { remember, see, seen } from './seen.js';
import { secondsLeft } from './shotclock.js';

/** @import { Game, Layout, Phone, Replay, Step } from '../lib/types.d.ts' */

/**
 * showdownOf returns the one to show, if there is one. Once it has given way to the
 * player's turn it does not come back, though the clocks be held again.
 * @param {Phone} view
 */
export function showdownOf({ showdown, last_hand: last, lines }) {
  if (last === seen.showdown) return undefined;
  const overtaken = lines && !lines.at(-1)?.hand; // by totals or a count
  if (showdown && !overtaken) return showdown;
  remember({ showdown: last });
  return undefined;
}

/** @param {Replay} hand */
function whoWon({ winners = [], seats, as = '' }) {
  if (winners.includes(as)) return 'You win';
  const names = seats.filter((seat) => winners.includes(seat.seat)).map((seat) => seat.player);
  return `${and(names)} won`;
}

/**
 * What the seats had left when the hand ended is no longer so.
 * @param {Layout} [layout]
 * @returns {Layout}
 */
const withoutTallies = (layout) => ({ middle: layout?.middle, places: layout?.places.map((place) => ({ ...place, tallies: [] })) ?? [] });

/**
 * The odds are left to the replay, since here they would push the cards off the screen.
 * @param {Step} step
 */
const withoutOdds = (step) => ({ ...step, told: step.told?.filter(({ about }) => about !== 'odds') });

/**
 * asItCounts returns the hand as any rulings have left it.
 * @param {Phone} view
 * @param {Replay} played
 */
function asItCounts(view, played) {
  const record = played.corrected ?? played;
  const seats = played.counts ?? played.seats;
  const adjusted = seats.some((seat, i) => seat.score !== record.seats[i].score);
  if (view.last_void || adjusted) {
    return {
      heading: view.last_void ? 'This hand is void' : 'Adjusted by a ruling',
      seats,
      layout: withoutTallies(record.layout),
      steps: [],
    };
  }
  const heading = played.corrected ? `${whoWon(record)}, as corrected` : whoWon(record);
  return { heading, seats, layout: record.layout, steps: record.steps.slice(-1).map(withoutOdds) };
}

/**
 * totalsAfter returns the round's scores, at a real-card table that has no other way to see them.
 * @param {Phone} view
 * @param {Replay} hand
 */
function totalsAfter({ cards, table }, hand) {
  return cards === 'real' && !table?.continuous && table?.last?.id === hand.id ? table.seats : undefined;
}

/**
 * @param {Phone} view
 * @param {Game} game
 * @param {Replay} hand
 */
export function showdown(view, game, hand) {
  const { heading, seats, layout, steps } = asItCounts(view, hand);
  const score = seats.find((seat) => seat.seat === hand.as)?.score ?? 0;
  const ofThisRound = view.checks?.filter(({ round }) => round === view.clock.round);
  const main = h(
    'main.showdown',
    { key: 'showdown' },
    h('h2.verdict', { role: 'alert' }, heading, h('span', hand.stake ? `You ${signed(score)}` : `You score ${score}`)),
    checks({ ...view, checks: ofThisRound }, game),
    story(steps),
    h('p.receipt', 'Receipt ', h('code', hand.receipt), ' ', link('Replay', replayOf(hand.id))),
    felt({
      seats,
      layout,
      from: hand.as,
      showHands: true,
      scores: hand.stake ? 'signed' : 'plain',
      ofOneHand: true,
      totals: totalsAfter(view, hand),
    }),
  );

  function dismiss() {
    see({ showdown: hand.id });
    if (!hasNewSeat(view)) sayReady(view);
  }

  const wait = view.shot_clocks.ms_for_ready;
  const countdown = wait ? live('span', () => `(${secondsLeft(wait)})`, { 'aria-hidden': true }) : null;
  return [main, h('.dock', h('.buttons', wayToSheet(view), primary(['Ready ', countdown], dismiss)))];
}
