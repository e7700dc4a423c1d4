// Where the player sits, and the screen that sends them there.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and, stopped } from '../lib/words.js';
import { primary, quiet } from '../parts/button.js';
import { showHelp } from './help.js';
import { see, seen } from './seen.js';
import { fuse, ownSeconds } from './shotclock.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Phone, Spot, Table } from '../lib/types.d.ts'
 * @typedef {Phone & {table: Table, spot: Spot}} Playing
 */

/**
 * @param {Phone} view
 * @returns {view is Playing}
 */
export const isSeated = (view) => view.state === 'running' && !!view.spot && !!view.table && !view.dropped && !view.placing;

/**
 * @param {Phone} view
 * @returns {view is Playing}
 */
export const isPlaying = (view) => isSeated(view) && !view.table.closed;

/** @param {Phone} view */
export const isAsked = (view) => isPlaying(view) && !!view.table.legal.length;

/**
 * sitting tells one seating of the player from the next.
 * @param {Phone} view
 */
export const sitting = ({ clock, spot }) => spot && `${clock.round}: Table ${spot.table}, seat ${spot.seat}`;

/** @param {Phone} view */
export const hasNewSeat = (view) => seen.seat !== sitting(view);

/**
 * sayReady tells the room that the hand's first clock need not wait for this player.
 * @param {Phone} view
 */
export function sayReady({ table }) {
  if (table?.hand && table.as) act('room/ready', { hand: table.hand }, { what: 'Ready' });
}

/**
 * readyUnasked says Ready for a player who is waited for without a limit, and has nothing to tap away, as when a hand is dealt again.
 * @param {Phone} view
 */
export function readyUnasked(view) {
  const { held, ready = [], ms_for_ready: limit } = view.shot_clocks;
  const awaited = held === 'ready' && !limit && !ready.includes(view.table?.as ?? '');
  if (awaited && !hasNewSeat(view)) sayReady(view);
}

/**
 * spotCards shows a table and a seat, as two cards. They turn over when either changes.
 * @param {Spot} spot
 */
export const spotCards = ({ table, seat }) =>
  h('.spot', { key: `${table} ${seat}` }, h('div', 'Table ', h('b', table)), h('div', 'Seat ', h('b', seat)));

/** @type {(view: Playing, game: Game) => Content} */
export function newSeat(view, game) {
  const { table, spot } = view;
  const others = table.seats.filter((seat) => seat.seat !== spot.seat).map((seat) => seat.player);
  const placard = h(
    'main.placard.on-felt.baize',
    { key: 'seat' },
    h('h2', { role: 'alert' }, seen.seat ? 'You have a new seat' : 'Here is your seat'),
    spotCards(spot),
    h('p', stopped(others.length > 0 ? `${table.title}, with ${and(others)}` : table.title)),
    quiet('How to play', () => showHelp(view, game)),
  );

  function sit() {
    see({ seat: sitting(view) });
    sayReady(view);
  }

  const seconds = ownSeconds(view);
  const hurry = seconds && h('.prompt', h('p', { role: 'alert' }, h('b', 'Your turn. '), 'Your clock is running.'), seconds);
  return [placard, h('.dock', fuse(view), hurry, h('.buttons', primary('I’m at my seat', sit)))];
}
