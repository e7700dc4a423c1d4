// What needs the director, above all else on the page.

import { alarms } from '../director/alarms.js';
import { backupTroubles } from '../director/backups.js';
import { noPhones } from '../director/network.js';
import { may } from '../director/rights.js';
import { unmetNeeds } from '../director/seating.js';
import { act, newsOf } from '../lib/act.js';
import { tablesNamed } from '../lib/clock.js';
import { claimOf, raiser } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { dropHand } from '../lib/undo.js';
import { capital, minuteOf } from '../lib/words.js';
import { compact, link } from '../parts/button.js';
import { notice } from '../parts/notice.js';
import { allows, isRunning } from './desk.js';
import { rule } from './ruling.js';
import { awaitsGo } from './status.js';
import { endOfPlay } from './time.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Call, Dispute, FloorTable } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/** @type {(lead: string, key: unknown, says: Content, controls: Content) => Content} */
const waiting = (lead, key, says, controls) => notice([h('b.lead', lead), ' ', says], controls, { key, class: 'need' });

/**
 * needsYou is a notice of something that waits for the director.
 * @type {(key: unknown, says: Content, ...controls: Content[]) => Content}
 */
export const needsYou = (key, says, ...controls) => waiting('Needs you', key, says, controls);

/**
 * needsADirector is a notice of something that waits, and that this link may not see to.
 * @type {typeof needsYou}
 */
export const needsADirector = (key, says, ...controls) => waiting('For a director', key, says, controls);

/** @param {Desk} desk */
export function needs(desk) {
  const { view, floor, night } = desk;
  return h(
    '.stack.needs',
    { role: 'status' },
    alarms(view),
    floor.disputes.filter(({ open }) => open).map((dispute) => openDispute(desk, dispute)),
    view.calls.map((call) => openCall(desk, call)),
    isRunning(night) && [holdUps(desk), endOfPlay(desk), floor.clock.idle && idle()],
    night.reopened && notice(night.reopened.plain),
    misseated(desk),
    noPhones(desk),
    backupTroubles(view),
    unmetNeeds(view),
  );
}

/** @param {Desk} desk */
function misseated({ floor, tournament }) {
  const seatAgain = () => act('tournament/next', { tournament, again: true }, { what: 'Seating it again', done: newsOf });
  return floor.misseated && needsYou('misseated', floor.misseated, compact('Seat it again', seatAgain));
}

const idle = () => needsYou('idle', 'The clock has paused itself, since nothing has happened for hours. Resume it to play on.');

/** @type {(desk: Desk, dispute: Dispute) => Content} */
function openDispute(desk, dispute) {
  const { id, plain_subject: subject, hand } = dispute;
  const says = `${raiser(dispute)} disputes ${subject}: ${claimOf(dispute)}`;
  const replay = hand && link('Replay', replayOf(hand), { class: 'button compact' });
  if (!may(desk.view, 'POST dispute/rule')) return needsADirector(id, says, replay);
  const ruling = compact('Rule…', () => rule(desk, dispute));
  return needsYou(id, says, replay, ruling);
}

/** @type {(desk: Desk, call: Call) => Content} */
function openCall({ tournament }, { player, claim, time }) {
  const answer = () => act('room/answer', { tournament, player }, { what: `The call from ${player}` });
  return needsYou(player, `${player} called for you at ${minuteOf(time)}: “${claim}”`, compact('Dealt with', answer));
}

/** @param {FloorTable[]} some */
const named = (some) => capital(tablesNamed(some.map(({ table }) => table)));

/**
 * holdUps names the tables that the rest of the room is waiting for.
 * @param {Desk} desk
 */
function holdUps(desk) {
  const { view, floor, night, tournament } = desk;
  const held = floor.tables.filter((table) => awaitsGo(desk, table) && view.tables?.[table.table]?.held === 'phones');
  const seating = floor.tables.filter((table) => table.holds_up);
  const open = floor.tables.filter((table) => !table.closed);
  const isLast = open.length === 1 && floor.tables.length > 2 && !night.outline.continuous;
  const go = () => act('room/go', { tournament }, { what: 'Starting the shot clocks' });
  /** @param {FloorTable} table */
  const unfinished = (table) =>
    needsYou(
      `seating ${table.table}`,
      `Table ${table.table} is holding up the seating, with a hand that is not finished.`,
      allows(table, 'drop-hand') && compact('Drop the hand', () => dropHand(tournament, table.table, table.latest)),
    );
  return [
    held.length > 0 &&
      needsYou('held', `${named(held)}: the shot clocks wait until every phone has connected.`, compact('Start them now', go)),
    seating.map(unfinished),
    isLast && notice(`${named(open)} is the last still playing.`, null, { key: 'last' }),
  ];
}
