// What is above and below every screen.

import { clockFace } from '../lib/clock.js';
import { address } from '../lib/club.js';
import { button, h, link } from '../lib/dom.js';
import { named } from '../lib/felt.js';
import { numberOf, showHands, whichHand } from '../lib/hands.js';
import { dotted, stageOf } from '../lib/words.js';
import { callTheDirector } from './call.js';
import { showHelp } from './help.js';
import { hasNewSeat, seatOf } from './seat.js';
import { isRecorded } from './table.js';

/** @import { Game, Phone, Replay } from '../lib/types.d.ts' */

/**
 * handInPlay returns its id. With real cards, there may be one that nobody is recording.
 * @param {Phone} view
 */
const handInPlay = (view) => (view.table?.as || isRecorded(view)) && view.table?.hand;

/**
 * @param {Phone} view
 * @param {boolean} turn it is the player's
 * @param {Replay} [ended] the showdown that is on the screen
 */
export function header(view, turn, ended) {
  const { clock } = view;
  const running = view.state === 'running';
  const hand = ended ? `hand ${numberOf(ended.id)}` : handInPlay(view) && view.table && whichHand(view.table);
  const stake = ended ? ended.stake : running && (view.table?.stake ?? clock.stake);
  // A showdown may be from the seat and the round before.
  const title = (running && !ended && seatOf(view)) || view.tournament;
  const facts = dotted(!ended && stageOf(view.state, view.stage), hand, stake && `stake ${stake}`);
  const time = running && (clock.paused ? 'paused' : clockFace(clock));
  return h(
    'header.bar',
    h('div', turn && !hasNewSeat(view) ? h('h1.cue', 'Your turn') : h('h1', title), h('p', facts)),
    h('.end', named(view.player), h('p', clock.rehearsal && h('mark', 'rehearsal'), ' ', time)),
  );
}

/**
 * @param {Phone} view
 * @param {Game} game
 * @param {Replay} [ended]
 */
export function footer(view, game, ended) {
  const { tournament, player } = view;
  const hand = ended?.id ?? handInPlay(view);
  const call = () => callTheDirector(view, hand || undefined);
  /** @type {((hand: {id: string}) => void) | undefined} */
  const disputeHand = view.league_closed ? undefined : ({ id }) => callTheDirector(view, id);
  const myHands = () => showHands('My hands and receipts', { tournament, player: [player], rulings: true }, disputeHand);
  return h(
    'nav.footer',
    !view.league_closed && button('Call the director', call, { class: 'plain' }),
    button('Help', () => showHelp(view, game), { class: 'plain' }),
    button('My hands', myHands, { class: 'plain' }),
    link('Standings', address('/standings', { tournament }), { class: 'button plain' }),
  );
}
