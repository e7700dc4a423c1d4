// Opening a dispute at the desk.

import { complain } from '../lib/disputes.js';
import { choice } from '../lib/form.js';
import { dispute } from '../lib/hands.js';
import { whoIs } from '../lib/totals.js';
import { byName } from '../lib/words.js';

/**
 * @import { FloorTable, Hand, Seat } from '../lib/types.d.ts'
 * @import { Desk } from './night.js'
 */

/** @param {[string, string][]} players */
const raisedBy = (players) => choice('Raised by', 'by', [...players, ['', 'Me, as director']]);

/** @type {(seats: Seat[]) => [string, string][]} */
const sitting = (seats) => seats.map((seat) => [whoIs(seat), seat.player]);

/** @type {(hand: string, seats: Seat[]) => void} */
export const disputeFor = (hand, seats) => dispute(hand, raisedBy(sitting(seats)));

/** @param {Hand} hand */
export function disputeHand({ id, players }) {
  const seats = Object.entries(players ?? {}).map(([seat, player]) => ({ seat, player, score: 0 }));
  disputeFor(id, seats);
}

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {FloorTable} table
 */
export function disputeTable({ tournament }, round, { table, seats }) {
  complain({
    title: `Complaint about table ${table}`,
    what: `The dispute about table ${table}`,
    subject: () => ({ tournament, round, table }),
    atDesk: true,
    before: raisedBy(sitting(seats)),
  });
}

/** @param {Desk} desk */
export function disputeNight({ tournament, night }) {
  const entrants = [...night.entrants].sort(byName);
  complain({
    title: `Complaint about ${tournament}`,
    what: 'The dispute',
    subject: () => ({ tournament }),
    atDesk: true,
    before: choice('Raised by', 'by', [['', 'Me, as director'], ...entrants]),
  });
}
