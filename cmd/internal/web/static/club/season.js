// Closing, renaming and removing a season.

import { go } from '../director/place.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { and } from '../lib/words.js';
import { field, form } from '../parts/form.js';
import { graveItem, item } from '../parts/menu.js';
import { reviewed } from './changes.js';

/**
 * @import { League, Rescored } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Group } from '../parts/menu.js'
 */

/** @type {(league: League) => Group[]} */
export function seasonItems({ name, closed, events, to_come: toCome, of }) {
  const held = events.length > 0;
  return [
    [
      item('Rename…', () => rename(name)),
      closed && item('Reopen…', () => reopen(name)),
      !closed && held && item('Close the season…', () => close(name)),
    ],
    [(Boolean(of) || (!held && !toCome)) && graveItem('Remove this season…', () => remove(name))],
  ];
}

/** @param {League | undefined} league */
export function crowned(league) {
  const champions = league?.champions ?? [];
  if (champions.length === 0) return 'Nobody has qualified, so there is no champion';
  return champions.length > 1 ? `${and(champions)} are joint champions` : `${champions[0]} is the champion`;
}

/** @param {string} name */
function close(name) {
  /** @param {Rescored} rescored */
  const lead = ({ league }) => [
    h('h3', crowned(league)),
    h('p', 'No night joins a closed season. Any later change to its table needs a reason, which everyone will see.'),
  ];
  return act('league/close', { name }, { what: `Closing ${name}`, review: reviewed('Close the season', lead) });
}

/** @param {string} name */
const reopen = (name) => act('league/close', { name, reopen: true }, { what: `Reopening ${name}`, review: reviewed('Reopen it') });

/** @param {string} name */
function rename(name) {
  /** @type {Submit} */
  function send({ to }, closeForm) {
    /** @param {Rescored} rescored */
    function after({ league }) {
      closeForm();
      go({ section: 'leagues', league: league?.name });
    }
    return act('league/rename', { name, to }, { what: `Renaming ${name}`, after });
  }
  form(`Rename ${name}`, () => field('Its new name', 'to', { required: true, value: name }), 'Rename', send);
}

/** @param {string} name */
function remove(name) {
  const sure = { title: `Remove ${name}`, says: h('p', 'It has no nights of its own, so no result is lost.'), verb: 'Remove', grave: true };
  return act('league/remove', { name }, { what: `Removing ${name}`, sure, after: () => go({ section: 'leagues' }) });
}
