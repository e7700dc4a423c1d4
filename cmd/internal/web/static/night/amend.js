// Changing one player's place after the fact.

import { drawEffects } from '../director/effects.js';
import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { field, form, reasonField, words } from '../parts/form.js';
import { item } from '../parts/menu.js';
import { asksWho, credit } from './bust.js';
import { allows, isRunning } from './desk.js';
import { markNoShow } from './noshows.js';

/**
 * @import { FloorRow } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 * @typedef {(desk: Desk, row: FloorRow) => void} Amend
 */

const LOOK = 'See what changes';

/**
 * amendments returns those that are allowed on a player now, each with what its button says.
 * @param {Desk} desk
 * @param {FloorRow} row
 */
export function amendments(desk, row) {
  const all = [
    { action: 'unbust', label: 'Not out after all…', amend: unbust },
    { action: 'reorder', label: 'Change their place…', amend: reorder },
    ...(asksWho(desk) ? [{ action: 'credit', label: 'Put out by…', amend: () => credit(desk, row.player) }] : []),
    { action: 'disqualify', label: 'Disqualify…', amend: disqualify },
    { action: 'no-show', label: 'Never played…', amend: markNoShow },
    { action: 'requalify', label: 'Lift the disqualification…', amend: requalify },
  ];
  return all.filter(({ action }) => allows(row, action)).map(({ label, amend }) => item(label, () => amend(desk, row)));
}

/**
 * reviewed has an action show what it would change before it is sent.
 * @param {string} what
 * @param {string} verb
 * @param {() => void} after
 */
const reviewed = (what, verb, after) => ({ what, review: { verb, draw: drawEffects }, done: newsOf, after });

/** @type {Amend} */
function disqualify({ night, tournament }, { player }) {
  const about = h(
    'p',
    'They get no place, prize or result in a season, and those below move up. Their opponents keep their results.',
    isRunning(night) && ' If they are still playing, they leave.',
  );
  const fields = () => [about, reasonField()];
  form(`Disqualify ${player}`, fields, LOOK, ({ reason }, after) =>
    act('tournament/disqualify', { tournament, player, reason }, reviewed(`Disqualifying ${player}`, 'Disqualify', after)),
  );
}

/** @type {Amend} */
function requalify({ tournament }, { player }) {
  const fields = () => words('Any reason, which everyone will see', 'reason', { required: false });
  form(`Lift the disqualification of ${player}`, fields, LOOK, ({ reason }, after) =>
    act('tournament/disqualify', { tournament, player, reason, back: true }, reviewed('Lifting the disqualification', 'Lift it', after)),
  );
}

/** @type {Amend} */
function reorder({ tournament }, { player }) {
  const fields = () => [
    h('p', 'This mends the order of going out. Those in between move by one place.'),
    field('Their right place', 'place', { type: 'number', min: 1, required: true }),
    reasonField(),
  ];
  form(`Change the place of ${player}`, fields, LOOK, ({ place, reason }, after) =>
    act('tournament/reorder', { tournament, player, place: Number(place), reason }, reviewed('The change of place', 'Change it', after)),
  );
}

/** @type {Amend} */
function unbust({ tournament }, { player }) {
  const fields = () => [h('p', 'They get a seat again, and play on with the coins that they have.'), reasonField()];
  form(`${player} is not out after all`, fields, LOOK, ({ reason }, after) =>
    act('tournament/unbust', { tournament, player, reason }, reviewed(`Bringing ${player} back in`, 'Bring them back', after)),
  );
}
