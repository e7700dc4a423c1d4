// The director opens a dispute, for a player or for nobody.

import { may } from '../director/rights.js';
import { attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { askForClaim, disputeHand } from '../lib/disputes.js';
import { byName } from '../lib/words.js';
import { choice } from '../parts/form.js';
import { whoIs } from '../parts/totals.js';

/**
 * @import { Desk as View, FloorTable, Hand, Seat } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/** @param {[string, string][]} players */
const raisedBy = (players) => choice('Raised by', 'by', [...players, ['', 'Me, as director']]);

/** @type {(seats: Seat[]) => [string, string][]} */
const sitting = (seats) => seats.map((seat) => [whoIs(seat), seat.player]);

/** @type {(hand: string, seats: Seat[], move?: number) => void} */
export const disputeFor = (hand, seats, move) => disputeHand(hand, raisedBy(sitting(seats)), move);

/**
 * disputer returns what disputes a hand in a list, if this link may.
 * @param {View} view
 */
export const disputer = (view) => (may(view, 'POST dispute/open') ? disputeListed : undefined);

/** @param {Hand} hand */
function disputeListed({ id, players }) {
  const seats = Object.entries(players ?? {}).map(([seat, player]) => ({ seat, player, score: 0 }));
  disputeFor(id, seats);
}

/**
 * disputeLatest asks who was in the hand, since one whom it put out has left the table.
 * @param {string} id
 */
export const disputeLatest = (id) => attempt(async () => disputeFor(id, (await ask('hand/replay', { id, spectator: true })).seats));

/** @type {(desk: Desk, round: number, table: FloorTable) => void} */
export function disputeTable({ tournament }, round, { table, seats }) {
  askForClaim({
    title: `Dispute table ${table}`,
    subject: () => ({ tournament, round, table }),
    byDirector: true,
    before: raisedBy(sitting(seats)),
  });
}

/** @param {Desk} desk */
export function disputeNight({ tournament, night }) {
  const entrants = [...night.entrants].sort(byName);
  askForClaim({
    title: `A dispute about ${tournament}`,
    subject: () => ({ tournament }),
    byDirector: true,
    before: choice('Raised by', 'by', [['', 'Me, as director'], ...entrants]),
  });
}
