// Rebuys and add-ons, and saying who put a player out.

import { allowedTo, allows, newsOf, offers } from '../director/night.js';
import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { form, tick } from '../lib/form.js';
import { and, byName, count, money } from '../lib/words.js';

/**
 * @import { Typed } from '../lib/form.js'
 * @import { FloorRow } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** @type {(what: string, price?: number) => string} */
const priced = (what, price) => (price ? `${what}, ${money(price)}` : what);

/**
 * purchases returns what can be done for a player now, each with what its button says.
 * @param {Desk} desk
 * @param {FloorRow} row
 */
export function purchases(desk, row) {
  const { night, tournament } = desk;
  const { player } = row;
  const rebuy = () => act('tournament/rebuy', { tournament, player }, { what: `The rebuy of ${player}`, done: newsOf });
  const all = [
    { action: 'rebuy', label: priced('Rebuy', night.rebuy), open: rebuy },
    { action: 'add-on', label: priced('Add-on', night.add_on), open: () => addOn(desk, [player]) },
    ...(asksWho(desk) ? [{ action: 'credit', label: 'Put out by…', open: () => credit(desk, player) }] : []),
  ];
  return all.filter(({ action }) => allows(row, action));
}

/** @type {(desk: Desk, players: string[], after?: () => void) => Promise<unknown>} */
const addOn = ({ tournament }, players, after) =>
  act('tournament/add-on', { tournament, players }, { what: 'The add-on', done: newsOf, after });

/**
 * addOns is for the break, when a queue of players wants one.
 * @param {Desk} desk
 */
export function addOns(desk) {
  const { night, floor } = desk;
  const waiting = allowedTo(floor, 'add-on');
  if (waiting.length === 0) return null;
  const about = h('p', `${priced(count(night.add_on_coins ?? 0, 'coin'), night.add_on)}. Tick those who take it.`);
  const fields = () => [about, ticksFor('takes', waiting)];
  return button('Add-ons…', () => form('Add-ons', fields, 'Sell them', (typed, after) => addOn(desk, ticked('takes', typed), after)));
}

/**
 * asksWho reports whether putting someone out earns anything tonight.
 * @param {Desk} desk
 */
const asksWho = ({ night }) => offers(night, 'credit');

/**
 * whoPutOut offers the others at a player's table, on a night when that earns something.
 * @param {Desk} desk
 * @param {string} player
 */
export function whoPutOut(desk, player) {
  if (!asksWho(desk)) return null;
  const { tables, standings } = desk.floor;
  const seats = tables.find((table) => table.seats.some((seat) => seat.player === player))?.seats;
  const others = (seats ?? standings).map((other) => other.player).filter((name) => name !== player);
  return h('fieldset', h('legend', 'Who won the hand? Tick several to split it.'), ticksFor('by', others));
}

/** @type {(desk: Desk, player: string) => void} */
function credit(desk, player) {
  form(
    `Who put ${player} out`,
    () => whoPutOut(desk, player),
    'Save',
    (typed, after) => {
      const by = ticked('by', typed);
      const request = { tournament: desk.tournament, players: [player], by };
      return act('tournament/bust', request, { what: `Crediting ${and(by)}`, done: newsOf, after });
    },
  );
}

/** @type {(group: string, names: string[]) => ReturnType<typeof h>} */
function ticksFor(group, names) {
  const ticks = [...names].sort(byName).map((name) => tick(name, `${group} ${name}`));
  return h('.members', ticks);
}

/** @type {(group: string, typed: Typed) => string[]} */
export function ticked(group, typed) {
  const names = Object.keys(typed).filter((name) => name.startsWith(`${group} `));
  return names.map((name) => name.slice(group.length + 1));
}
