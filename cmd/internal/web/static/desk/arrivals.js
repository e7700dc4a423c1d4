// Ticking people off at the door.

import { enterTop, readRoster, tablesOfPlaces } from '../director/entering.js';
import { retire } from '../director/members.js';
import { quietly } from '../director/night.js';
import { firstTeam, teamChoice, teamNames, teamsByPlayer } from '../director/teams.js';
import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { say } from '../lib/tray.js';
import { dotted, plain } from '../lib/words.js';
import { paidAtDoor } from './cash.js';

/**
 * @import { Player } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** A longer list is narrowed by typing. */
const MOST_LISTED = 500;

const GUESTS = 'A guest plays and wins prizes, and has no row in a league';

let typed = '';
/** The team that those who are ticked now join. */
let joining = '';

/** @param {Desk} desk */
export function arrivals(desk) {
  const { view, night } = desk;
  const entered = new Set(night.entrants);
  const listed = view.members.filter(({ name, retired }) => !retired || entered.has(name));
  const found = listed.filter(({ name }) => plain(name).includes(plain(typed)));
  const matching = found.map(({ name }) => name);
  const teamOf = teamsByPlayer(desk);
  if (!teamNames(desk).includes(joining)) joining = '';
  const ticks = found.slice(0, MOST_LISTED).map((member) => tickBox(desk, member, entered.has(member.name), teamOf.get(member.name)));
  return h(
    'section.box',
    h('h2', `Arrivals: ${night.players}`, tools(desk)),
    search(desk, matching),
    h('.members', ticks),
    matching.length > MOST_LISTED && h('p.small', `And ${matching.length - MOST_LISTED} more. Type part of a name to find them.`),
  );
}

/**
 * @param {Desk} desk
 * @param {string} name
 * @param {{new?: boolean, guests?: boolean}} [newcomer]
 */
function enter({ tournament, redraw }, name, newcomer) {
  const searched = typed;
  function after() {
    if (typed === searched) typed = ''; // unless the next name has been begun
    redraw();
  }
  act(
    'tournament/register',
    { tournament, players: [name], team: joining || undefined, ...newcomer },
    { what: `Entering ${name}`, done: quietly, after },
  );
}

/**
 * @param {Desk} desk
 * @param {Player} member
 * @param {boolean} checked
 * @param {string} [team]
 */
function tickBox(desk, { name: player, guest }, checked, team) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault(); // the box changes only once the club agrees
    if (checked) act('tournament/drop', { tournament: desk.tournament, player }, { what: `Unticking ${player}`, done: quietly });
    else enter(desk, player);
  }
  const remark = dotted(team, guest && 'guest');
  const arrived = h('label.tick', h('input', { type: 'checkbox', checked, onclick }), h('div', player, remark && h('small', ` ${remark}`)));
  return h('.arrival', { key: player }, arrived, checked && paidAtDoor(desk, player));
}

/**
 * @param {Desk} desk
 * @param {string[]} matching
 */
function search(desk, matching) {
  const name = typed.trim();

  /** @param {Event} event */
  function oninput(event) {
    typed = /** @type {HTMLInputElement} */ (event.target).value;
    desk.redraw();
  }

  /**
   * The Enter key never guesses: part of a member's name may be all of a newcomer's.
   * @param {Event} event
   */
  function onsubmit(event) {
    event.preventDefault();
    if (!name) return;
    const alike = matching.filter((member) => plain(member) === plain(name));
    if (alike.length === 1) enter(desk, alike[0]);
    else if (matching.length === 0) enter(desk, name, { new: true });
    else say('question', { tone: 'refused', text: 'Tick the member, or add this name as a member or a guest.' });
  }

  return h(
    'form.tools',
    { onsubmit },
    h('input', { type: 'search', 'aria-label': 'Name', placeholder: 'Find a member, or type a new name', value: typed, oninput }),
    button('Add as a member', () => enter(desk, name, { new: true }), { disabled: !name }),
    button('Add as a guest', () => enter(desk, name, { new: true, guests: true }), { disabled: !name, title: GUESTS }),
    teamChoice(desk, 'Tick people into ', 'No team', { value: joining, oninput: chooseTeam }),
  );
}

/** @param {Event} event */
function chooseTeam(event) {
  joining = /** @type {HTMLSelectElement} */ (event.target).value;
}

/** @param {Desk} desk */
function tools(desk) {
  const { view, tournament } = desk;
  const hasMembers = Boolean(view.members.length);
  const everyone = () =>
    act('tournament/register', { tournament, all: true, team: joining || undefined }, { what: 'Entering everyone', done: quietly });
  return h(
    '.tools',
    hasMembers && button('Tick everyone', everyone),
    tablesOfPlaces(desk).length > 0 && button('Enter the top…', () => enterTop(desk)),
    hasMembers && firstTeam(desk),
    h('label.button', 'Read a roster…', h('input.unseen', { type: 'file', onchange: readRoster })),
    hasMembers && button('Remove a member…', () => retire(view)),
  );
}
