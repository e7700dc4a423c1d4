// Saying that someone never played, and taking that back.

import { drawEffects } from '../director/effects.js';
import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { nameButton } from '../parts/button.js';
import { form, reasonField, words } from '../parts/form.js';
import { allows } from './desk.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Dropped, Grid } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

const LOOK = 'See what changes';

/** @type {(dropped: Dropped, grids: Grid[]) => Content} */
const draw = ({ effects }, grids) => drawEffects(effects, grids);

/**
 * @param {Desk} desk
 * @param {{player: string}} row
 */
export function markNoShow({ tournament }, { player }) {
  const fields = () => [
    h('p', 'They are a no-show: they have no place or result in a season, and owe no buy-in. Their opponents keep their results.'),
    reasonField(),
  ];
  form(`${player} never played`, fields, LOOK, ({ reason }, after) => {
    const options = { what: `Calling ${player} a no-show`, review: { verb: 'Make them a no-show', draw }, done: newsOf, after };
    return act('tournament/drop', { tournament, player, no_show: true, reason }, options);
  });
}

/**
 * @param {Desk} desk
 * @param {string} player
 */
function liftNoShow({ tournament }, player) {
  const fields = () => [
    h('p', 'They have their place again, and owe their buy-in.'),
    words('Any reason, which everyone will see', 'reason', { required: false }),
  ];
  form(`${player} did play`, fields, LOOK, ({ reason }, after) => {
    const options = { what: `Giving ${player} their place`, review: { verb: 'Give it back', draw }, done: newsOf, after };
    return act('tournament/drop', { tournament, player, no_show: true, back: true, reason }, options);
  });
}

/**
 * noShows lists them under the standings. Clicking a name takes it back.
 * @param {Desk} desk
 */
export function noShows(desk) {
  const { no_shows: players } = desk.night;
  if (!players || !allows(desk.floor, 'lift-no-show')) return null;
  const names = players.map((player) => nameButton(player, () => liftNoShow(desk, player)));
  return h('p.people', h('b', 'No-shows'), names);
}
