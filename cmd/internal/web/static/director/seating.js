// Seating needs, which only the director sees.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and, capital, count } from '../lib/words.js';
import { memberNames } from '../night/desk.js';
import { choice, field, form, tick } from '../parts/form.js';

/**
 * @import { Desk as View, SeatingNeeds } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 */

/**
 * describeNeeds says how a player must be seated, or nothing if anywhere will do.
 * @param {SeatingNeeds} [needs]
 */
export function describeNeeds(needs) {
  if (!needs) return '';
  const parts = [needs.table && `always at table ${needs.table}`, needs.apart && `kept apart from ${and(needs.apart)}`];
  return capital(parts.filter(Boolean).join(', and '));
}

/**
 * @param {View} view
 * @param {string} player
 * @param {SeatingNeeds} [needs] as they are now
 */
export function setNeeds(view, player, needs) {
  const apart = needs?.apart ?? [];
  const others = memberNames(view).filter((name) => name !== player && !apart.includes(name));

  /** @param {Typed} typed */
  const fields = ({ table = String(needs?.table ?? '') }) => [
    field('Always at table', 'table', { type: 'number', min: 1, placeholder: 'any', value: table }),
    choice('Keep apart from', 'other', [['', apart.length > 0 ? 'Nobody else' : 'Nobody'], ...others]),
    apart.map((name) => tick(`Stop keeping apart from ${name}`, `end ${name}`)),
    h('p.small', 'This holds in every night, from the next time that anyone is seated. Only you can see it.'),
  ];

  /** @type {Submit} */
  function send(typed, after) {
    const request = {
      player,
      table: Number(typed.table),
      apart: typed.other ? [typed.other] : [],
      not_apart: apart.filter((name) => typed[`end ${name}`]),
    };
    return act('player/set', request, { what: `The seating of ${player}`, done: () => `${player}’s seating needs are saved.`, after });
  }
  form(`Seating for ${player}`, fields, 'Save', send);
}

/** @type {(view: View, player: string) => SeatingNeeds | undefined} */
export const needsOf = (view, player) => view.seating_needs.players?.find((needs) => needs.player === player);

/**
 * unmetNeeds keeps the names folded away, since players look over the director's shoulder.
 * @param {View} view
 */
export function unmetNeeds({ seating_needs: { unmet } }) {
  if (!unmet) return null;
  const summary = h('summary', `${count(unmet.length, 'seating need')} ${unmet.length === 1 ? 'is' : 'are'} not met`);
  const sentences = unmet.map((sentence) => h('p', sentence));
  return h('details.notice', { key: 'needs' }, summary, sentences);
}
