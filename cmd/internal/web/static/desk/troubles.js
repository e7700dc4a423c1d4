// What needs the director, above all else on the desk.

import { damage, timeWarning } from '../director/alarms.js';
import { backupTroubles } from '../director/backups.js';
import { unmetNeeds } from '../director/needs.js';
import { isRunning, newsOf, quietly } from '../director/night.js';
import { rule } from '../director/ruling.js';
import { act } from '../lib/act.js';
import { claimOf, raiser } from '../lib/disputes.js';
import { button, h, link, primary } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { timeOf } from '../lib/words.js';
import { networkTrouble, noPhones } from './network.js';

/**
 * @import { Call, Dispute } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** @param {Desk} desk */
export function troubles(desk) {
  const { view, floor, night } = desk;
  const disputes = floor.disputes.filter((dispute) => dispute.open).map((dispute) => openDispute(desk, dispute));
  const calls = view.calls.map((call) => openCall(desk, call));
  return h(
    '.troubles',
    { role: 'status' },
    damage(view),
    timeWarning(view),
    networkTrouble(view),
    isRunning(night) && floor.clock.idle && idle(),
    noPhones(desk),
    backupTroubles(view),
    misseated(desk),
    disputes,
    calls,
    unmetNeeds(view),
  );
}

/** @param {Desk} desk */
function misseated({ floor, tournament }) {
  const seatAgain = () => act('tournament/next', { tournament, again: true }, { what: 'Seating it again', done: newsOf });
  return floor.misseated && h('.trouble', { key: 'misseated' }, h('p', floor.misseated), primary('Seat it again', seatAgain));
}

const idle = () =>
  h('.trouble', { key: 'idle' }, h('p', 'The clock has paused itself, since nothing has happened for hours. Resume it to play on.'));

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 */
function openDispute(desk, dispute) {
  const { id, subject, hand, at } = dispute;
  return h(
    '.trouble',
    { key: id },
    h('p', h('b', `⚑ ${raiser(dispute)} disputes ${subject}: `), claimOf(dispute)),
    hand && link('Replay', replayOf(hand, { at }), { class: 'button' }),
    primary('Rule…', () => rule(desk, dispute)),
  );
}

/**
 * @param {Desk} desk
 * @param {Call} call
 */
function openCall({ tournament }, { player, claim, time }) {
  const answer = () => act('room/answer', { tournament, player }, { what: `The call from ${player}`, done: quietly });
  return h('.trouble', { key: player }, h('p', h('b', `⚑ ${player} called at ${timeOf(time)}: `), claim), button('Dealt with', answer));
}
