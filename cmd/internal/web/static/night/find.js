// The one field that finds a player or adds one, before the start or after it. A number finds a table.

import { act, newsOf } from '../lib/act.js';
import { h, valueIn } from '../lib/dom.js';
import { byName, dotted, plain } from '../lib/words.js';
import { compact, nameButton } from '../parts/button.js';
import { row } from '../parts/panel.js';
import { bust } from './bust.js';
import { debtOf, paymentItem } from './cash.js';
import { allows, isToCome, memberNames, rowOf } from './desk.js';
import { showPlayer, whereIs } from './player.js';
import { enterResult } from './results.js';
import { tablePanel } from './tables.js';
import { NONE, teamChoice, teamNames } from './teams.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { FloorTable } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/** A longer list is narrowed by typing more. */
const MOST_FOUND = 8;

const GUESTS = 'A guest plays and wins prizes, and has no row in a season';

let typed = '';

/** The team that those who are entered now join. */
let joining = '';

/** @param {Desk} desk */
export function teamToJoin(desk) {
  const isOffered = teamNames(desk).includes(joining) || (joining === NONE && desk.night.remembers_teams);
  return isOffered ? joining : undefined;
}

/**
 * teamField asks which team that is, on a night that has any.
 * @param {Desk} desk
 */
export function teamField(desk) {
  /** @param {Event} event */
  function oninput(event) {
    joining = valueIn(event);
  }
  return teamChoice(desk, 'Enter people into', { value: teamToJoin(desk) ?? '', oninput });
}

/**
 * enter brings someone into the night, whether or not it has started.
 * @param {Desk} desk
 * @param {string} name
 * @param {{new?: boolean, guests?: boolean}} [newcomer]
 */
export function enter(desk, name, newcomer) {
  const searched = typed;
  function after() {
    if (typed === searched) typed = ''; // unless the next name has been begun
    desk.redraw();
  }
  const request = { tournament: desk.tournament, players: [name], team: teamToJoin(desk), ...newcomer };
  return act('tournament/register', request, { what: `Entering ${name}`, done: isToCome(desk.night) ? undefined : newsOf, after });
}

/** @type {(desk: Desk, name: string) => boolean} */
export function mayEnter({ floor, night }, name) {
  const row = rowOf(floor, name);
  if (row) return allows(row, 'late-entry');
  return allows(floor, 'enter') && !night.no_shows?.includes(name);
}

/**
 * matches returns the names that have what is typed in them: those of the night first, and then the other members'.
 * @param {Desk} desk
 */
function matches({ view, floor, night }) {
  const others = allows(floor, 'enter') ? memberNames(view) : [];
  const sought = plain(typed);
  return [...new Set([...[...night.entrants].sort(byName), ...others])].filter((name) => plain(name).includes(sought));
}

/** A number is taken for a table's even if no table has it, so that a slip of the finger adds no member. */
const isNumber = () => /^\d+$/.test(typed.trim());

/** @type {(desk: Desk) => FloorTable | undefined} */
const tableTyped = ({ floor }) => floor.tables.find(({ table }) => String(table) === typed.trim());

/** @param {Desk} desk */
export function findField(desk) {
  /** @param {Event} event */
  function oninput(event) {
    typed = valueIn(event);
    desk.redraw();
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (typed.trim()) choose(desk);
  }
  const label = allows(desk.floor, 'enter') ? 'Find or add a player' : 'Find a player';
  const props = { type: 'search', 'aria-label': label, 'aria-keyshortcuts': '/', placeholder: label, autocomplete: 'off' };
  return h('form.find', { onsubmit, role: 'search' }, h('input', { ...props, value: typed, oninput }));
}

/** @param {Desk} desk */
function forget({ redraw }) {
  typed = '';
  redraw();
}

/**
 * choose is what the Enter key does. It never guesses whom to enter, since part of a member's name may be all of a newcomer's.
 * @param {Desk} desk
 */
function choose(desk) {
  const table = tableTyped(desk);
  const names = matches(desk);
  const same = names.filter((name) => plain(name) === plain(typed));
  if (table && (allows(table, 'totals') || allows(table, 'count'))) {
    forget(desk);
    enterResult(desk, table);
  } else if (same.length === 1 && rowOf(desk.floor, same[0])) {
    forget(desk);
    showPlayer(desk, same[0]);
  } else if (same.length === 1 && mayEnter(desk, same[0])) {
    enter(desk, same[0]);
  } else if (names.length === 0 && !isNumber() && allows(desk.floor, 'enter')) {
    enter(desk, typed.trim(), { new: true });
  } else {
    /** @type {HTMLElement | null} */ (document.querySelector('.found button'))?.focus();
  }
}

/**
 * found is what the field has found, with what can be done for each.
 * @param {Desk} desk
 */
export function found(desk) {
  const name = typed.trim();
  if (!name) return null;
  const table = tableTyped(desk);
  if (table) return h('.found', tablePanel(desk, desk.night.round, table));
  const names = matches(desk);
  const isNew = allows(desk.floor, 'enter') && !isNumber() && !names.some((other) => plain(other) === plain(name));
  const additions = [
    compact('Add as a member', () => enter(desk, name, { new: true })),
    compact('Add as a guest', () => enter(desk, name, { new: true, guests: true }), { title: GUESTS }),
  ];
  const listed = names.slice(0, MOST_FOUND).map((one) => foundRow(desk, one));
  return h(
    'section.panel.found',
    { 'aria-label': 'Found' },
    allows(desk.floor, 'enter') && !isToCome(desk.night) && teamField(desk),
    names.length === 0 && !isNew && h('p', isNumber() ? `There is no table ${name}.` : 'Nobody of that name is in this night.'),
    names.length > MOST_FOUND && h('p.small', `${names.length} names have that in them. Type more to find the rest.`),
    h('ul.rows.roomy', listed, isNew && row([h('b', name), h('small', 'New to the club')], additions)),
  );
}

/** @type {(desk: Desk, name: string) => Content} */
function foundRow(desk, name) {
  const entry = rowOf(desk.floor, name);
  const verb = entry ? 'Enter again' : 'Enter';
  const payment = paymentItem(desk, name);
  function open() {
    forget(desk);
    showPlayer(desk, name);
  }
  function putOut() {
    forget(desk);
    bust(desk, name);
  }
  return h(
    'li',
    { key: name },
    h('.what', nameButton(h('b', name), open), h('small', dotted(whereIs(desk, name), debtOf(desk, name)))),
    mayEnter(desk, name) && compact(verb, () => enter(desk, name), { 'aria-label': `${verb}: ${name}` }),
    payment && compact(payment.label, () => payment.run?.(), { 'aria-label': `${payment.label}: ${name}` }),
    allows(entry, 'bust') && compact('Out', putOut, { 'aria-label': `${name} is out` }),
  );
}

/** focusFind puts the keyboard in the field, and reports whether the page has one. */
export function focusFind() {
  const input = /** @type {HTMLElement | null} */ (document.querySelector('.find input'));
  input?.focus();
  return input !== null;
}

// The key is taken even in the field itself, where it would otherwise begin a newcomer's name.
addEventListener('keydown', (event) => {
  const { target } = event;
  const isTyping =
    target instanceof Element && target.closest('input, select, textarea, dialog') && !target.matches('.find :placeholder-shown');
  if (event.key === '/' && !isTyping && focusFind()) event.preventDefault();
});
