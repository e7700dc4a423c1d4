// The order in which a ranked draw will take the players.

import { may } from '../director/rights.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { compact } from '../parts/button.js';
import { figure, panel } from '../parts/panel.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Desk } from './desk.js'
 */

/**
 * seeds lists them until the start, each with buttons that move it.
 * @param {Desk} desk
 */
export function seeds({ view, tournament, night }) {
  const players = night.outline.seeds;
  if (!players || !may(view, 'POST tournament/seed')) return undefined;

  /** @type {(player: string, label: string, seed: number) => Content} */
  const moveButton = (player, label, seed) => {
    const move = () => act('tournament/seed', { tournament, player, seed }, { what: `Seeding ${player}` });
    return compact(label, move, { 'aria-label': `${label}: ${player}`, disabled: seed < 1 || seed > players.length });
  };
  const rows = players.map((player, above) => {
    const seed = above + 1;
    return h(
      'li',
      { key: player },
      figure(seed),
      h('.what', player),
      moveButton(player, 'Up', seed - 1),
      moveButton(player, 'Down', seed + 1),
    );
  });
  const about = 'The draw keeps the top seeds apart. Someone who is unticked gets their place back when they are ticked again.';
  return panel('Seeds', null, h('p.small', about), h('ol.rows.seeds', rows));
}
