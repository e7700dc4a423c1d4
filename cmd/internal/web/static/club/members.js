// The list of members.

import { heading, invitation, memberLink, tab } from '../director/page.js';
import { amend, here } from '../director/place.js';
import { act } from '../lib/act.js';
import { h, valueIn } from '../lib/dom.js';
import { count, plain } from '../lib/words.js';
import { button, primary } from '../parts/button.js';
import { form, words } from '../parts/form.js';
import { importMembers } from './imports.js';
import { record } from './record.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Player } from '../lib/types.d.ts'
 */

/** A longer list is narrowed by typing. */
const MOST_LISTED = 500;

const TABS = { members: 'Everyone', ratings: 'Ratings', review: 'Review' };

/** memberTabs leads to the other ways of looking at the members. */
export function memberTabs() {
  const { section: open, rehearsals } = here();
  return h(
    '.tabs',
    Object.entries(TABS).map(([section, title]) => tab(title, { section, rehearsals }, section === open)),
  );
}

/** @param {Player} player */
const isMember = ({ retired, guest }) => !retired && !guest;

/** @param {Page} page */
export function members(page) {
  const { member } = here();
  const all = page.view.members;
  if (member) return record(page, member);
  const waysIn = [primary('Add members…', addMembers), button('Import members…', importMembers)];
  if (all.length === 0) {
    const about = 'Type their names, or import the list that you keep already. Only names are stored.';
    return [heading('Members', null), invitation('Who plays at your club?', about, waysIn)];
  }
  return [heading('Members', count(all.filter(isMember).length, 'member'), findMember(), waysIn), memberTabs(), list(all)];
}

function findMember() {
  /** @param {Event} event */
  const oninput = (event) => amend({ find: valueIn(event) });
  return h(
    '.find',
    h('input', { type: 'search', 'aria-label': 'Find a member', placeholder: 'Find a member', value: here().find ?? '', oninput }),
  );
}

/** @param {Player[]} all */
function list(all) {
  const sought = plain(here().find ?? '');
  const matching = all.filter(({ name }) => plain(name).includes(sought));
  const guests = matching.filter((member) => member.guest && !member.retired);
  const retired = matching.filter((member) => member.retired);
  return h(
    'section.panel',
    matching.length === 0 && h('p', 'No member’s name has that in it.'),
    names(matching.filter(isMember)),
    guests.length > 0 && [h('h2.eyebrow', 'Guests'), names(guests)],
    retired.length > 0 && [h('h2.eyebrow', 'Retired'), names(retired)],
  );
}

/** @param {Player[]} some */
function names(some) {
  const links = some.slice(0, MOST_LISTED).map(({ name }) => h('li', memberLink(name)));
  const more = some.length - MOST_LISTED;
  return [h('ul.names', links), more > 0 && h('p.small', `And ${more} more. Type part of a name to find them.`)];
}

function addMembers() {
  form('Add members', words('Their names, one to a line', 'names', { rows: 10 }), 'Add them', (typed, after) => {
    const lines = typed.names.split('\n').filter((line) => line.trim());
    return act(
      'player/add',
      { names: lines },
      { what: 'The new members', done: (added) => `Added ${count(added.length, 'member')}.`, after },
    );
  });
}
