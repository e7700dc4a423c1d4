// How a table is doing.

import { isRunning, offers } from '../director/night.js';
import { h } from '../lib/dom.js';
import { short } from '../lib/hands.js';
import { and, dotted, minuteOf } from '../lib/words.js';

/**
 * @import { FloorTable, Seat } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 * @typedef {{urgency: number, troubles: string[], progress: string}} Status The greater its urgency, the higher it is listed.
 */

const [FINISHED, PLAYING, HELD_UP, NEEDS_DIRECTOR] = [0, 1, 2, 3];

const MOST_NAMED = 8;

/**
 * @param {Desk} desk
 * @param {FloorTable} table
 * @returns {Status}
 */
export function statusOf(desk, table) {
  const calls = callsFrom(desk, table);
  const delays = isRunning(desk.night) && !table.closed ? delaysAt(desk, table) : [];
  const urgency = Math.max(table.closed ? FINISHED : PLAYING, delays.length && HELD_UP, calls.length && NEEDS_DIRECTOR);
  const troubles = [...calls.map((words) => `⚑ ${words}`), ...delays.map((words) => `⚠ ${words}`)];
  return { urgency, troubles, progress: progressOf(desk, table) };
}

/**
 * awaitsGo reports whether a table's shot clocks wait on something that the director can wave on.
 * @type {(desk: Desk, table: FloorTable) => boolean}
 */
export const awaitsGo = ({ view }, { table, closed }) =>
  !closed && ['phones', 'director', 'calling'].includes(view.tables?.[table]?.held ?? '');

/** @type {(table: FloorTable, wanted: (seat: Seat) => unknown) => string} */
const namesAt = ({ seats }, wanted) => and(seats.filter((seat) => !seat.left && wanted(seat)).map((seat) => seat.player));

/** @type {(...said: (string | false | undefined)[]) => string[]} */
const thoseThatHold = (...said) => said.flatMap((words) => words || []);

/** @type {(desk: Desk, table: FloorTable) => string[]} */
function callsFrom({ view, floor, night }, table) {
  if (table.closed) return [];
  const here = `r${night.round}t${table.table}h`;
  const disputes = floor.disputes.filter(({ id, open, about }) => open && id !== table.paused_by && `${short(about)}h`.startsWith(here));
  const callers = namesAt(table, (seat) => view.calls.some((call) => call.player === seat.player));
  const writers = namesAt(table, (seat) => view.tables?.[table.table]?.calling?.includes(seat.seat));
  return thoseThatHold(
    writers && `Its clocks are held for a call from ${writers}`,
    table.paused_by && 'Paused by a dispute',
    disputes.length > 0 && `Disputed by ${and([...new Set(disputes.map(({ by }) => by))])}`,
    callers && `Called by ${callers}`,
    view.calls.some((call) => call.table === table.table) && 'Called by its scorekeeper',
    view.tables?.[table.table]?.held === 'director' && 'Its clocks wait for you',
  );
}

/** @type {(desk: Desk, table: FloorTable) => string[]} */
function delaysAt({ view, night }, table) {
  const { held, connected } = view.tables?.[table.table] ?? {};
  const away = namesAt(table, (seat) => seat.away);
  const needsPhones = night.cards === 'dealt' && !night.rehearsal;
  const missing = needsPhones && namesAt(table, (seat) => !connected?.includes(seat.seat));
  return thoseThatHold(
    held === 'deserted' ? 'Everyone is away' : away && `Away: ${away}`,
    missing && `Not connected: ${missing}`,
    table.holds_up && 'Its unfinished hand is holding up the seating',
    held === 'phones' && 'Its clocks wait for phones',
  );
}

/** @type {(desk: Desk, table: FloorTable) => string} */
function progressOf({ view, night }, table) {
  const { held, scorekeeper } = view.tables?.[table.table] ?? {};
  const tied = namesAt(table, (seat) => seat.fate === 'tied');
  if (table.no_result) return 'No result: the night ended first';
  if (table.uncounted) return 'Does not count: the night ended first';
  if (table.closed) return '✓ Finished';
  if (!isRunning(night)) return 'Play has ended';
  const stopped = night.outline.time_called && night.cards === 'dealt' && !night.outline.last_hands?.includes(table.table);
  if (stopped) return '✓ Last hand played';
  if (tied) return `Play-off: ${tied} are tied`;
  if (night.cards === 'real') {
    const keeper = table.keeper && `${table.keeper} has the sheet`;
    const awaited = table.hand_for_hand && (table.under_way || table.unfinished) && 'Still playing this hand';
    const result = offers(night, 'totals') && 'No result yet';
    return dotted(result, awaited, table.after_hand?.join(' '), keeper, scorekeeper && 'Scorekeeper connected');
  }
  if (held === 'between hands') return 'Between hands';
  return night.outline.continuous ? '' : `${table.played} of ${table.hands} hands played`;
}

/**
 * checkOf says who entered a real-card table's figures in a round, and whether a second person has agreed to them.
 * @param {Desk} desk
 * @param {number} round
 * @param {FloorTable} table
 */
export function checkOf({ view }, round, table) {
  const check = view.checks?.find((one) => one.round === round && one.table === table.table);
  if (!check) return null;
  // A club that has no phones at its tables need not be told that nobody has agreed.
  const awaited = view.checks?.some((one) => one.agreed) || Object.values(view.tables ?? {}).some((one) => one.connected);
  const entered = `${check.count ? `Counted at ${minuteOf(check.time)}` : 'Entered'} by ${and(check.entered_by)}`;
  const agreement = check.agreed ? h('span.agreed', `✓ Agreed by ${and(check.agreed_by)}`) : awaited && h('span', 'Not agreed yet');
  const queried = table.closed && check.queried_by && h('span.urgent', `⚑ Queried by ${and(check.queried_by)}`);
  return [h('span', entered), agreement, queried];
}

/**
 * agreedSoFar counts the tables of every round that a second person has agreed to, once any has been.
 * @param {Desk} desk
 */
export function agreedSoFar({ view: { checks = [] } }) {
  const waiting = checks.filter((check) => !check.agreed);
  if (waiting.length === checks.length) return null;
  if (waiting.length === 0) {
    const queried = checks.some((check) => check.queried_by);
    return h('p.small', queried ? 'A result has been queried, and awaits a ruling.' : 'Every result has been agreed.');
  }
  const named = waiting.slice(0, MOST_NAMED).map(({ name, table }) => (name ? `table ${table}, ${name}` : `table ${table}`));
  const more = waiting.length > MOST_NAMED && `${waiting.length - MOST_NAMED} more`;
  return h('p.small', `Not agreed yet: ${dotted(...named, more)}`);
}
