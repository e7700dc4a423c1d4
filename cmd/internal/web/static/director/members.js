// Renaming a member.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { field, form } from '../parts/form.js';

/** @import { Player } from '../lib/types.d.ts' */

const renaming = () => [
  field('The right spelling', 'name', { required: true }),
  h('p.small', 'They stay one member, with all their results and points.'),
];

/** @type {(player: string, name: string, after: (now: Player) => void) => Promise<unknown>} */
function sendName(player, name, after) {
  return act('player/rename', { player, name }, { what: `Renaming ${player}`, done: (now) => `${player} is now ${now.name}.`, after });
}

/**
 * @param {string} player
 * @param {(now: Player) => void} [renamed]
 */
export function rename(player, renamed) {
  form(`Rename ${player}`, renaming, 'Rename', ({ name }, close) =>
    sendName(player, name, (now) => {
      close();
      renamed?.(now);
    }),
  );
}
