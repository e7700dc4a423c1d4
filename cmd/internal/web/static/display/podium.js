// The end of a night: its first three places, on their steps.

import { h } from '../lib/dom.js';
import { brief, money, widthOf } from '../lib/words.js';
import { standings } from './lists.js';

/**
 * @import { Floor, Grid, Standing } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

/** So many can share a step. If more do, they are counted there and listed beside the podium. */
const MOST_ON_A_STEP = 3;

/**
 * stepsOf returns who stands on each step that anybody does, from left to right.
 * @param {Floor} floor
 */
const stepsOf = ({ standings }) =>
  [2, 1, 3].map((place) => standings.filter((row) => row.place === place)).filter((rows) => rows.length > 0);

/** @param {Floor} floor */
export function podium(floor) {
  return h('ol.podium', { 'aria-label': 'The podium' }, stepsOf(floor).map(step));
}

/** @param {Standing[]} sharers */
function step(sharers) {
  const [{ place }] = sharers;
  /** @param {Standing} row */
  function stander({ player, prize, bounty, by_deal: byDeal }) {
    const winnings = [prize && `${money(prize)}${byDeal ? ' by a deal' : ''}`, bounty && `${money(bounty)} in bounties`];
    const won = winnings.filter(Boolean).join(', and ');
    const name = brief(player, 40);
    return h('p', { class: sharers.length > 1 && 'sharer', style: `--letters: ${widthOf(name)}` }, h('b', name), won && h('span', won));
  }
  const who = sharers.length > MOST_ON_A_STEP ? h('p.sharer', h('b', `${sharers.length} players`)) : sharers.map(stander);
  return h('li', { class: `step-${place}` }, who, h('strong', { class: `place-${place}` }, place));
}

/**
 * alsoRans returns the panel of everyone who is not named on the podium, if anyone is not.
 * @type {(floor: Floor, places: Grid) => Panel[]}
 */
export function alsoRans(floor, places) {
  const named = new Set(stepsOf(floor).flatMap((sharers) => (sharers.length > MOST_ON_A_STEP ? [] : sharers.map(({ player }) => player))));
  const rows = places.rows.filter(([, player]) => !named.has(player.text ?? ''));
  return rows.length > 0 ? [{ ...standings({ ...places, rows }), title: 'And then' }] : [];
}
