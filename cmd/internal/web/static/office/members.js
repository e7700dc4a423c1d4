// The list of members.

import { createTournament } from '../director/settings.js';
import { act } from '../lib/act.js';
import { button, h, primary } from '../lib/dom.js';
import { form, words } from '../lib/form.js';
import { count, plain } from '../lib/words.js';
import { importMembers } from './imports.js';
import { invitation, memberLink } from './parts.js';
import { amend, here, linkTo } from './place.js';
import { record } from './record.js';

/**
 * @import { Player } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/** A longer list is narrowed by typing. */
const MOST_LISTED = 500;

/** @param {Office} office */
export function members(office) {
  const { member } = here();
  const all = office.view.members;
  if (member) return record(office, member);
  return [all.length > 0 ? list(all) : nobodyYet(), !office.view.tournaments.length && firstNight(office)];
}

const waysIn = () => [primary('Add members…', addMembers), button('Import members…', importMembers)];

const nobodyYet = () =>
  invitation('Who plays at your club?', 'Type their names, or import the list that you keep already. Only names are stored.', waysIn());

/** @param {Office} office */
function firstNight({ view, games }) {
  return h(
    'section.box.lead',
    h('div', h('h3', 'Ready to play?'), h('p', 'Anyone who is not a member yet can be added at the door.')),
    !view.leagues.length && linkTo('Start a league first', { section: 'leagues' }),
    button('Create tonight’s tournament', () => createTournament(view, games)),
  );
}

/** @param {Player} player */
const isMember = ({ retired, guest }) => !retired && !guest;

/** @param {Player[]} all */
function list(all) {
  const { find = '' } = here();
  const found = all.filter(({ name }) => plain(name).includes(plain(find)));
  const playing = found.filter(isMember);
  const guests = found.filter((member) => member.guest && !member.retired);
  const retired = found.filter((member) => member.retired);
  /** @param {Event} event */
  const oninput = (event) => amend({ find: /** @type {HTMLInputElement} */ (event.target).value });
  return h(
    'section.box.controls',
    h('h2', count(all.filter(isMember).length, 'member'), h('.tools', waysIn())),
    h('.tools', h('input', { type: 'search', 'aria-label': 'Find a member', placeholder: 'Find a member', value: find, oninput })),
    found.length === 0 && h('p', 'No member’s name has that in it.'),
    names(playing),
    guests.length > 0 && [h('h3', 'Guests'), names(guests)],
    retired.length > 0 && [h('h3', 'Retired'), names(retired)],
  );
}

/** @param {Player[]} some */
function names(some) {
  const links = some.slice(0, MOST_LISTED).map(({ name }) => h('li', memberLink(name)));
  return [
    h('ul.names', links),
    some.length > MOST_LISTED && h('p.small', `And ${some.length - MOST_LISTED} more. Type part of a name to find them.`),
  ];
}

function addMembers() {
  form(
    'Add members',
    () => words('Their names, one to a line', 'names', { rows: 10 }),
    'Add them',
    (typed, after) => {
      const names = typed.names.split('\n').filter((line) => line.trim());
      return act('player/add', { names }, { what: 'The new members', done: (added) => `Added ${count(added.length, 'member')}.`, after });
    },
  );
}
