// How a table is doing.

import { h } from '../lib/dom.js';
import { numberOf } from '../lib/hands.js';
import { and, dotted, minuteOf, signed } from '../lib/words.js';
import { isRunning } from './desk.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { FloorTable, Seat, Tournament } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

const MOST_NAMED = 8;

/** @param {Tournament} night */
const hasClocks = (night) => [night.shot_clock, night.challenge_clock].some((limit) => limit !== '0s');

/**
 * awaitsGo reports whether a table's shot clocks wait on something that the director can wave on.
 * @type {(desk: Desk, table: FloorTable) => boolean}
 */
export const awaitsGo = ({ view, night }, { table, closed }) =>
  !closed && hasClocks(night) && ['phones', 'director', 'calling'].includes(view.tables?.[table]?.held ?? '');

/** @type {(table: FloorTable, wanted: (seat: Seat) => unknown) => string} */
const namesAt = ({ seats }, wanted) => and(seats.filter((seat) => !seat.left && wanted(seat)).map((seat) => seat.player));

/**
 * troublesAt says why a table is not playing as it should.
 * @type {(desk: Desk, table: FloorTable) => string[]}
 */
export function troublesAt({ view, night, floor }, table) {
  if (table.closed || !isRunning(night)) return [];
  const { held, calling } = view.tables?.[table.table] ?? {};
  const writers = namesAt(table, (seat) => calling?.includes(seat.seat));
  const disputes = floor.disputes.filter((one) => one.open && one.round === night.round && one.table === table.table);
  const disputers = and([...new Set(disputes.map(({ by }) => by))]);
  const troubles = [
    writers && `Held while ${writers} writes to you`,
    table.paused_by ? 'Paused by a dispute' : disputers && `Disputed by ${disputers}`,
    table.holds_up && 'Holding up the seating',
    hasClocks(night) && held === 'director' && 'Its clocks wait for you',
    hasClocks(night) && held === 'phones' && 'Its clocks wait for phones',
    held === 'deserted' && 'Everyone is away',
  ];
  return troubles.flatMap((says) => says || []);
}

/**
 * tagsOf says what is out of the ordinary about a seat.
 * @type {(desk: Desk, table: FloorTable, seat: Seat) => (string | false | undefined)[]}
 */
export function tagsOf({ view, night }, table, seat) {
  if (seat.left) return ['left'];
  const playing = isRunning(night) && !table.closed;
  const needsPhone = playing && night.cards === 'dealt' && !night.rehearsal;
  const isConnected = view.tables?.[table.table]?.connected?.includes(seat.seat);
  return [seat.fate, playing && seat.away && 'away', needsPhone && !isConnected && 'no phone'];
}

/**
 * progressOf says how far a table has got, in a word or two.
 * @type {(desk: Desk, table: FloorTable) => string}
 */
export function progressOf({ night }, table) {
  if (table.no_result) return 'no result';
  if (table.uncounted) return 'does not count';
  if (table.closed) return '✓ finished';
  const stopped = night.outline.time_called && night.cards === 'dealt' && !night.outline.last_hands?.includes(table.table);
  if (stopped) return '✓ last hand played';
  if (night.outline.continuous) return table.latest ? `hand ${numberOf(table.latest)}` : '';
  return table.played > 0 || night.cards === 'dealt' ? `${table.played} of ${table.hands} hands played` : '';
}

/**
 * playOffAt gives the scores of the extra hands that came with a table's totals, if any did.
 * @param {FloorTable} table
 */
function playOffAt({ seats }) {
  const scores = seats.map(({ player, play_off: hands }) => hands && `${player} ${hands.map(signed).join(', ')}`).filter(Boolean);
  return scores.length > 0 ? `Play-off: ${dotted(...scores)}` : '';
}

/**
 * stateOf says who keeps a table's score, and what the table is waiting for.
 * @type {(desk: Desk, table: FloorTable) => string}
 */
export function stateOf({ view, night }, table) {
  if (table.no_result || table.uncounted) return 'The night ended first';
  if (table.closed) return playOffAt(table);
  const { held, scorekeeper } = view.tables?.[table.table] ?? {};
  const tied = namesAt(table, (seat) => seat.fate === 'tied');
  if (tied) return `Play-off: ${tied} are tied`;
  if (night.cards === 'dealt') return held === 'between hands' ? 'Between hands' : '';
  const keeper = table.keeper ? `${table.keeper} keeps the score` : scorekeeper && 'A scorekeeper is connected';
  const awaited = table.hand_for_hand && (table.under_way || table.unfinished) && 'Still playing this hand';
  return dotted(awaited, table.after_hand?.join(' '), keeper || (!table.latest && 'On paper'));
}

/**
 * checkOf says who entered a real-card table's figures in a round, and whether a second person has agreed to them.
 * @type {(desk: Desk, round: number, table: FloorTable) => Content}
 */
export function checkOf({ view }, round, table) {
  const check = view.checks?.find((one) => one.round === round && one.table === table.table);
  const isOutOfDate = check?.count && table.seats.some((seat) => !seat.left && seat.coins === undefined);
  if (!check || isOutOfDate) return null;
  // A club that has no phones at its tables need not be told that nobody has agreed.
  const awaited = view.checks?.some((one) => one.agreed) || Object.values(view.tables ?? {}).some((one) => one.connected);
  const entered = `${check.count ? `Counted at ${minuteOf(check.time)}` : 'Entered'} by ${and(check.entered_by)}`;
  const agreement = check.agreed ? h('span.agreed', `✓ Agreed by ${and(check.agreed_by)}`) : awaited && h('span', 'Not agreed yet');
  const disputed = table.closed && check.queried_by && h('b.urgent', `⚑ Disputed by ${and(check.queried_by)}`);
  return [h('span', entered), agreement, disputed];
}

/**
 * agreedSoFar counts the tables of every round that a second person has agreed to, once any has been.
 * @param {Desk} desk
 */
export function agreedSoFar({ view: { checks = [] } }) {
  const waiting = checks.filter((check) => !check.agreed);
  if (waiting.length === checks.length) return null;
  if (waiting.length === 0) {
    const disputed = checks.some((check) => check.queried_by);
    return h('p.small', disputed ? 'A result has been disputed, and awaits a ruling.' : 'Every result has been agreed.');
  }
  const named = waiting.slice(0, MOST_NAMED).map(({ name, table }) => (name ? `table ${table}, ${name}` : `table ${table}`));
  const more = waiting.length > MOST_NAMED && `${waiting.length - MOST_NAMED} more`;
  return h('p.small', `Not agreed yet: ${dotted(...named, more)}`);
}
