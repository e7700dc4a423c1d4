// Closing, renaming and removing a season.

import { go } from '../director/place.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { field, form } from '../parts/form.js';
import { graveItem, item } from '../parts/menu.js';
import { reviewed } from './changes.js';
import { closeSeason, namePlayoff, settlePot } from './closing.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { LeagueTable, Rescored } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Group } from '../parts/menu.js'
 */

/** @type {(page: Page, standings: LeagueTable) => Group[]} */
export function seasonItems({ view }, { league, closing }) {
  const { name, closed, events, to_come: toCome, of, playoff } = league;
  const others = (view.open_leagues ?? []).filter((other) => other !== name).reverse();
  const questions = { playoffs: closing.playoffs, pot: closing.pot_left, others };
  const held = events.length > 0;
  return [
    [
      item('Rename…', () => rename(name)),
      closed &&
        closing.playoffs.length > 0 &&
        item(playoff ? 'Name another playoff…' : 'Name its playoff…', () => namePlayoff(name, questions)),
      closed && closing.pot_left > 0 && item('Pay out or carry the pot…', () => settlePot(name, questions)),
      closed && item('Reopen…', () => reopen(name)),
      !closed && held && item('Close the season…', () => closeSeason(name, questions)),
    ],
    [(Boolean(of) || (!held && !toCome)) && graveItem('Remove this season…', () => remove(name))],
  ];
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
