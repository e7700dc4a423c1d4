// The door: phones that have scanned the display's code, and wait to be let in.

import { allows, isRunning, quietly, rowOf } from '../director/night.js';
import { act } from '../lib/act.js';
import { button, h, primary } from '../lib/dom.js';
import { dotted } from '../lib/words.js';
import { letPhonesIn } from './network.js';

/**
 * @import { Claim, DeskKnock } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** @param {Desk} desk */
const isOpen = ({ view, tournament }) => view.doors?.includes(tournament) ?? false;

/** @param {Desk} desk */
const doorSwitch = (desk) => button(isOpen(desk) ? 'Close the door' : 'Open the door', () => setDoor(desk, !isOpen(desk)));

/**
 * Once play has begun, a door that is closed is only a button among the night's others.
 * @param {Desk} desk
 */
export const closedDoor = (desk) => allows(desk.floor, 'door') && isRunning(desk.night) && !isOpen(desk) && doorSwitch(desk);

/** @param {Desk} desk */
export function door(desk) {
  const { view } = desk;
  const open = isOpen(desk);
  const rows = (view.knocks ?? []).filter((knock) => view.doors?.includes(knock.tournament)).map((knock) => knockRow(desk, knock));
  const own = open || desk.night.state === 'registering';
  if (!own && rows.length === 0) return null;
  return h(
    'section.box.door',
    h('h2', heading(open, rows.length), own && h('.tools', doorSwitch(desk))),
    h('div', { role: 'status' }, h('p.small', hint(open, rows.length)), rows.length > 0 && h('ul.knocks', rows)),
  );
}

/** @type {(open: boolean, waiting: number) => string} */
function heading(open, waiting) {
  if (waiting > 0) return `At the door: ${waiting}`;
  return open ? 'The door is open' : 'Join by phone';
}

/** @type {(open: boolean, waiting: number) => string} */
function hint(open, waiting) {
  if (waiting > 0) return 'Let someone in once their phone shows you the same number.';
  if (open) return 'Anyone who scans the room display’s code sees the members’ names, and can ask to be let in.';
  return 'With the door open, players scan the room display’s code and tap their name. You let each one in with a click.';
}

/**
 * @param {Desk} desk
 * @param {boolean} open
 */
async function setDoor({ view, tournament }, open) {
  if (open && !view.network.on && !(await letPhonesIn())) return;
  await act('door/set', { tournament, open }, { what: open ? 'Opening the door' : 'Closing the door', done: quietly });
}

/**
 * @param {DeskKnock} knock
 * @param {Pick<Claim, 'player' | 'new' | 'entered'> & {guest?: boolean}} who
 */
function admit({ id, tournament }, { player, new: isNew, entered, guest }) {
  const done = () => (entered ? `${player} has a new link.` : `${player} is in.`);
  return act('door/admit', { tournament, knock: id, player, new: isNew, entered, guest }, { what: `Letting ${player} in`, done });
}

/** @param {Claim} claim */
function standing({ new: isNew, entered, out }) {
  if (isNew) return 'New to the club';
  if (!entered) return 'A member';
  return `${out ? 'Out of the tournament' : 'Already entered'}. Any link that they have stops working`;
}

/**
 * @param {Desk} desk
 * @param {DeskKnock} knock
 */
function knockRow({ floor, tournament }, knock) {
  const { id, number, player } = knock;
  const here = knock.tournament === tournament;
  const who = h(
    '.who',
    h('b', player),
    h('p.small', dotted(!here && `For ${knock.tournament}`, standing(knock))),
    knock.contested && h('p.refusal', 'Another phone gives this name too. Check the number.'),
  );
  const decline = () => act('door/decline', { knock: id }, { what: `Turning ${player} down`, done: quietly });
  const verb = knock.entered ? 'Give the link' : 'Let in';
  const tools = h(
    '.tools',
    primary(verb, () => admit(knock, knock), { 'aria-label': `${verb}: ${player}, ${number}` }),
    knock.new && button('As a guest', () => admit(knock, { player, new: true, guest: true })),
    here && allows(rowOf(floor, player), 'late-entry') && button('Enter again', () => admit(knock, { player })),
    button('Turn down', decline, { 'aria-label': `Turn down: ${player}, ${number}` }),
  );
  return h('li', { key: id }, h('span.number', number), who, tools, knock.meant && otherSpellings(knock, knock.meant));
}

/**
 * @param {DeskKnock} knock
 * @param {Claim[]} members
 */
function otherSpellings(knock, members) {
  /** @param {Claim} member */
  const offer = (member) => button(`This is ${member.player}${member.entered ? ', already entered' : ''}`, () => admit(knock, member));
  return h('.tools.meant', h('span.small', 'Or is it a member?'), members.map(offer));
}
