// Putting a player out, and saying who did it.

import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and } from '../lib/words.js';
import { form, tick, ticked, ticksFor } from '../parts/form.js';
import { allowedTo, offers, spotOf } from './desk.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Desk } from './desk.js'
 */

/**
 * asksWho reports whether putting someone out earns anything tonight.
 * @param {Desk} desk
 */
export const asksWho = ({ night }) => offers(night, 'credit');

/** @type {(desk: Desk, players: string[], by: string[], after?: () => void) => Promise<unknown>} */
function sendOut({ tournament }, players, by, after) {
  const request = { tournament, players, tie: players.length > 1, by };
  return act('tournament/bust', request, { what: `Putting ${and(players)} out`, done: newsOf, after });
}

/**
 * bust acts at once, since Undo takes it back. It has a question only if someone earns something by it.
 * @type {(desk: Desk, player: string) => unknown}
 */
export function bust(desk, player) {
  if (!asksWho(desk)) return sendOut(desk, [player], []);
  return form(`${player} is out`, whoPutOut(desk, player), 'Out', (typed, after) => sendOut(desk, [player], ticked('by', typed), after));
}

/** @type {(desk: Desk, player: string) => void} */
export function bustTogether(desk, player) {
  const others = allowedTo(desk.floor, 'bust').filter((name) => name !== player);
  const fields = [
    h('fieldset', h('legend', 'Who went out with them, and shares the place?'), ticksFor('with', others)),
    asksWho(desk) && whoPutOut(desk, player),
  ];
  form(`${player} is out`, fields, 'Out', (typed, after) => sendOut(desk, [player, ...ticked('with', typed)], ticked('by', typed), after));
}

/**
 * credit says afterwards who put a player out.
 * @type {(desk: Desk, player: string) => void}
 */
export function credit(desk, player) {
  form(`Who put ${player} out`, whoPutOut(desk, player), 'Save', (typed, after) => sendOut(desk, [player], ticked('by', typed), after));
}

/** @type {(desk: Desk, player: string) => Content} */
function whoPutOut({ floor }, player) {
  const rivals = spotOf(floor, player)?.table.seats ?? floor.standings;
  const others = rivals.map((other) => other.player).filter((name) => name !== player);
  if (others.length === 1) return tick(`${others[0]} won the hand`, `by ${others[0]}`, true);
  return h('fieldset', h('legend', 'Who won the hand? Tick several to split it.'), ticksFor('by', others));
}
