// Rebuys and add-ons.

import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and, count, money } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { form, ticked, ticksFor } from '../parts/form.js';
import { item } from '../parts/menu.js';
import { allowedTo, allows } from './desk.js';

/**
 * @import { FloorRow } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

/** @type {(what: string, price?: number) => string} */
const priced = (what, price) => (price ? `${what}, ${money(price)}` : what);

/**
 * purchases lists what a player can buy now.
 * @type {(desk: Desk, entry: FloorRow) => Group}
 */
export function purchases(desk, entry) {
  const { night, tournament } = desk;
  const { player } = entry;
  const rebuy = () => act('tournament/rebuy', { tournament, player }, { what: `The rebuy of ${player}`, done: newsOf });
  return [
    allows(entry, 'rebuy') && item(priced('Rebuy', night.rebuy), rebuy),
    allows(entry, 'add-on') && item(priced('Add-on', night.add_on), () => addOn(desk, [player])),
  ];
}

/** @type {(desk: Desk, players: string[], after?: () => void) => Promise<unknown>} */
function addOn({ tournament }, players, after) {
  const done = () => `${and(players)} ${players.length > 1 ? 'take' : 'takes'} the add-on.`;
  return act('tournament/add-on', { tournament, players }, { what: 'The add-on', done, after });
}

/**
 * addOns is for the break, when a queue of players wants one.
 * @param {Desk} desk
 */
export function addOns(desk) {
  const { night, floor } = desk;
  const waiting = allowedTo(floor, 'add-on');
  function open() {
    const about = h('p', `${priced(count(night.add_on_coins ?? 0, 'coin'), night.add_on)}. Tick those who take it.`);
    form('Add-ons', [about, ticksFor('takes', waiting)], 'Sell them', (typed, after) => addOn(desk, ticked('takes', typed), after));
  }
  return waiting.length > 0 && compact('Sell add-ons…', open);
}
