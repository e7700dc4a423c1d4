// A player's disputes: opening one, and taking one back.

import { act, newID, post } from '../lib/act.js';
import { askForClaim, disputeHand } from '../lib/disputes.js';
import { numberOf } from '../lib/hands.js';
import { compact } from '../parts/button.js';
import { choice } from '../parts/form.js';
import { notice } from '../parts/notice.js';

/** @import { Check, Phone } from '../lib/types.d.ts' */

/**
 * openDispute asks for the claim, and has the table's clocks held until that form closes.
 * @param {Phone} view
 * @param {string} [hand] that it is about, if any
 */
export async function openDispute(view, hand) {
  const { closed } = hand ? disputeHand(hand) : withoutAHand(view);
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
 * withoutAHand opens a dispute about the player's table, or about the night.
 * @param {Phone} view
 */
function withoutAHand({ tournament, spot, clock }) {
  /** @type {[string, string][]} */
  const subjects = [
    ['table', `Table ${spot?.table}`],
    ['night', 'Something else'],
  ];
  return askForClaim({
    title: 'Open a dispute',
    subject: ({ about }) => (about === 'table' ? { tournament, round: clock.round, table: spot?.table } : { tournament }),
    before: spot && choice('About', 'about', subjects),
  });
}

/** @type {(tournament: string, check: Check) => unknown} */
export const disputeFigures = (tournament, { round, table }) =>
  askForClaim({ title: `Dispute table ${table}’s figures`, subject: () => ({ tournament, round, table }) });

/**
 * ownDisputes offers to withdraw each of the player's that has had no ruling.
 * @param {Phone} view
 */
export function ownDisputes({ tournament, own_disputes: disputes = [] }) {
  return disputes.map(({ dispute, hand, subject }) => {
    const options = { what: 'Withdrawing your dispute', done: () => 'Your dispute is withdrawn.' };
    const withdraw = () => act('dispute/withdraw', { tournament, dispute }, options);
    const about = hand ? `hand ${numberOf(hand)}` : subject;
    return notice(`Your dispute about ${about} is waiting.`, compact('Withdraw', withdraw), { key: dispute });
  });
}
