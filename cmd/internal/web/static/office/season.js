// Closing, renaming and removing a league.

import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { confirm, field, form } from '../lib/form.js';
import { and } from '../lib/words.js';
import { reviewed } from './changes.js';
import { go } from './place.js';

/** @import { League, Rescored } from '../lib/types.d.ts' */

/** @param {League} league */
export function seasonTools({ name, closed, events, to_come: toCome, of }) {
  const held = Boolean(events.length);
  return [
    button('Rename…', () => rename(name)),
    closed && button('Reopen…', () => reopen(name)),
    !closed && held && button('Close the season…', () => close(name)),
    (of || (!held && !toCome)) && button('Remove this league…', () => remove(name)),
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
    h('p', 'No event joins a closed league. A ruling still reaches it, and you can reopen it.'),
  ];
  return act('league/close', { name }, { what: `Closing ${name}`, review: reviewed('Close the season', lead) });
}

/** @param {string} name */
const reopen = (name) => act('league/close', { name, reopen: true }, { what: `Reopening ${name}`, review: reviewed('Reopen it') });

/** @param {string} name */
function rename(name) {
  /** @type {Parameters<typeof form>[3]} */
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
  confirm(`Remove ${name}`, h('p', 'It has no events of its own, so no result is lost.'), 'Remove', (closeForm) => {
    function after() {
      closeForm();
      go({ section: 'leagues' });
    }
    return act('league/remove', { name }, { what: `Removing ${name}`, after });
  });
}
