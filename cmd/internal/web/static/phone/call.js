// Calling the director, and taking a call back.

import { act, newID, post } from '../lib/act.js';
import { complain } from '../lib/disputes.js';
import { button, h } from '../lib/dom.js';
import { choice } from '../lib/form.js';
import { dispute, numberOf } from '../lib/hands.js';

/** @import { Phone } from '../lib/types.d.ts' */

/**
 * callTheDirector opens the form for a complaint, and has the table's clocks held until that closes.
 * @param {Phone} view
 * @param {string} [hand] that the complaint is about, if any
 */
export async function callTheDirector(view, hand) {
  const { closed } = hand ? dispute(hand) : callWithoutAHand(view);
  await sayCalling(true);
  await closed;
  await sayCalling(false);
}

/**
 * sayCalling is sent only once. If it is lost, the form shows the clock still running, or the hold runs out by itself.
 * @param {boolean} open
 */
const sayCalling = (open) => post({ id: newID(), name: 'room/calling', body: { open } }).catch(() => {});

/**
 * callWithoutAHand opens a dispute about the player's table, or about the night.
 * @param {Phone} view
 */
function callWithoutAHand({ tournament, spot, clock }) {
  /** @type {[string, string][]} */
  const subjects = [
    ['table', `Table ${spot?.table}`],
    ['night', 'Something else'],
  ];
  return complain({
    title: 'Call the director',
    what: 'Your complaint',
    subject: ({ about }) => (about === 'table' ? { tournament, round: clock.round, table: spot?.table } : { tournament }),
    before: spot && choice('About', 'about', subjects),
  });
}

/**
 * openCalls offers to withdraw each of the player's calls that has had no ruling.
 * @param {Phone} view
 */
export function openCalls({ tournament, own_disputes: disputes = [] }) {
  return disputes.map(({ dispute: number, hand, subject }) => {
    const options = { what: 'Withdrawing your call', done: () => 'Your call is withdrawn.' };
    const withdraw = () => act('dispute/withdraw', { tournament, dispute: number }, options);
    const about = hand ? `hand ${numberOf(hand)}` : subject;
    return h('.notice', { key: number }, h('p', `Your call about ${about} is waiting.`), button('Withdraw', withdraw));
  });
}
