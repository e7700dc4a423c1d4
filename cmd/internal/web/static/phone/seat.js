// Where the player sits, and the screen that sends them there.

import { act } from '../lib/act.js';
import { button, h, primary } from '../lib/dom.js';
import { and } from '../lib/words.js';
import { showHelp } from './help.js';
import { wayToSheet } from './keeping.js';
import { see, seen } from './seen.js';
import { fuse, ownSeconds } from './shotclock.js';

/**
 * @import { Game, Phone, Spot, Table } from '../lib/types.d.ts'
 * @typedef {Phone & {table: Table, spot: Spot}} Playing
 */

/**
 * @param {Phone} view
 * @returns {view is Playing}
 */
export const isPlaying = (view) => view.state === 'running' && !!view.spot && !!view.table && !view.table.closed && !view.dropped;

/** @param {Phone} view */
export const isAsked = (view) => isPlaying(view) && !!view.table.legal.length;

/** @param {Phone} view */
export const seatOf = ({ spot }) => spot && `Table ${spot.table}, seat ${spot.seat}`;

/** @param {Phone} view */
const sitting = (view) => `${view.clock.round}: ${seatOf(view)}`;

/** @param {Phone} view */
export const hasNewSeat = (view) => seen.seat !== sitting(view);

/**
 * sayReady tells the room that the hand's first clock need not wait for this player.
 * @param {Phone} view
 */
export function sayReady({ table }) {
  if (table?.hand && table.as) act('room/ready', { hand: table.hand }, { what: 'Ready', done: () => '' });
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
 * @param {Playing} view
 * @param {Game} game
 */
export function newSeat(view, game) {
  const { table, spot } = view;
  const others = table.seats.filter((seat) => seat.seat !== spot.seat).map((seat) => seat.player);
  const placard = h(
    'main.placard',
    { role: 'alert', key: 'seat' },
    h('p', seen.seat ? 'You have a new seat' : `Welcome to ${view.tournament}`),
    h('.spot', h('div', 'Table', h('b', spot.table)), h('div', 'Seat', h('b', spot.seat))),
    h('p', others.length > 0 ? `${table.title}, with ${and(others)}.` : `${table.title}.`),
    button('How to play', () => showHelp(view, game)),
  );

  function sit() {
    see({ seat: sitting(view) });
    sayReady(view);
  }

  const seconds = ownSeconds(view);
  const hurry = seconds && h('.prompt', h('p', { role: 'alert' }, h('b', 'Your turn. '), 'Your clock is running.'), seconds);
  return [placard, h('.dock.asked', fuse(view), hurry, h('.buttons', wayToSheet(view), primary('I’m at my seat', sit)))];
}
