// The club's list of members.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { choice, field, form } from '../lib/form.js';
import { memberNames } from './night.js';

/** @import { Player, Desk as View } from '../lib/types.d.ts' */

const renaming = () => [
  field('The right spelling', 'name', { required: true }),
  h('p.small', 'They stay one member, with all their results and league points.'),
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

/** @param {View} view */
const whichMember = (view) => choice('Member', 'player', [['', 'Choose…'], ...memberNames(view)], { required: true });

/** @param {View} view */
export function renameAnyone(view) {
  form(
    'Rename a member',
    () => [whichMember(view), renaming()],
    'Rename',
    ({ player, name }, after) => sendName(player, name, after),
  );
}

/** @param {View} view */
export function retire(view) {
  form(
    'Remove a member',
    () => [whichMember(view), h('p.small', 'They come off this list. Any results of theirs stay.')],
    'Remove',
    ({ player }, after) => act('player/retire', { player }, { what: `Removing ${player}`, after }),
  );
}
