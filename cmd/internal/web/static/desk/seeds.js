// The order in which a ranked draw will take the players.

import { quietly } from '../director/night.js';
import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';

/** @import { Desk } from '../director/night.js' */

/**
 * seeds lists them until the start, each with buttons that move it.
 * @param {Desk} desk
 */
export function seeds({ tournament, night }) {
  const players = night.outline.seeds;
  if (!players) return undefined;

  /** @type {(player: string, label: string, seed: number) => import('../lib/dom.js').View} */
  const moveButton = (player, label, seed) => {
    const move = () => act('tournament/seed', { tournament, player, seed }, { what: `Seeding ${player}`, done: quietly });
    return button(label, move, { 'aria-label': `${label}: ${player}`, disabled: seed < 1 || seed > players.length });
  };
  const rows = players.map((player, above) => {
    const seed = above + 1;
    const tools = h('.tools', moveButton(player, 'Up', seed - 1), moveButton(player, 'Down', seed + 1));
    return h('li', { key: player }, h('b', `${seed}.`), h('div', player), tools);
  });
  return h(
    'section.box',
    h('h2', 'Seeds'),
    h('p.small', 'The draw keeps the top seeds apart. Someone who is unticked gets their place back when they are ticked again.'),
    h('ol.tables', rows),
  );
}
