// The door: phones that have scanned the wall's code, and wait to be let in.

import { letPhonesIn, maySwitchPhones } from '../director/network.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { dotted } from '../lib/words.js';
import { button, compact } from '../parts/button.js';
import { item } from '../parts/menu.js';
import { panel } from '../parts/panel.js';
import { allows, isToCome, rowOf } from './desk.js';
import { needsADirector, needsYou } from './needs.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { DeskClaim, DeskKnock } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/** @param {Desk} desk */
const isOpen = ({ view, tournament }) => view.doors?.includes(tournament) ?? false;

/** @param {Desk} desk */
export const doorItem = (desk) => item(isOpen(desk) ? 'Close the door' : 'Open the door', () => setDoor(desk, !isOpen(desk)));

/**
 * doorPanel is drawn before the start, and afterwards for as long as the door is open.
 * @param {Desk} desk
 */
export function doorPanel(desk) {
  const open = isOpen(desk);
  if (!open && !isToCome(desk.night)) return null;
  const { label, run } = doorItem(desk);
  const hint = open
    ? 'Anyone who scans the wall’s code sees the members’ names, and can ask to be let in.'
    : 'Opening the door lets phones in on this network. Players scan the wall’s code and tap their name. You let each phone in once, with a click.';
  const { tapped_in: tappedIn = [] } = desk.view;
  return panel(
    open ? 'The door is open' : 'Join by phone',
    compact(label, () => run?.()),
    h('p.small', hint),
    tappedIn.length > 0 && h('p', h('b', 'In with one tap: '), tappedIn.join(', ')),
  );
}

/** @type {(desk: Desk, open: boolean) => Promise<void>} */
async function setDoor({ view, tournament }, open) {
  if (open && !view.network.on && maySwitchPhones(view) && !(await letPhonesIn())) return;
  await act('door/set', { tournament, open }, { what: open ? 'Opening the door' : 'Closing the door' });
}

/**
 * @param {DeskKnock} knock
 * @param {Pick<DeskClaim, 'player' | 'new' | 'entered'> & {guest?: boolean}} who
 */
function admit({ id, tournament }, { player, new: isNew, entered, guest }) {
  const done = () => (entered ? `${player} has a new link.` : `${player} is in.`);
  return act('door/admit', { tournament, knock: id, player, new: isNew, entered, guest }, { what: `Letting ${player} in`, done });
}

/** @param {DeskClaim} claim */
function standing({ new: isNew, entered, out, barred }) {
  if (barred) return 'Already entered. Only a director can give their link to another phone';
  if (isNew) return 'New to the club';
  if (!entered) return 'A member';
  return `${out ? 'Out of the night' : 'Already entered'}. Any link that they have stops working`;
}

/** @param {DeskKnock} knock */
function whosePhone({ player, known_as: owner }) {
  if (!owner) return undefined;
  return owner === player ? 'This phone has been let in as them before' : `This phone was last let in as ${owner}`;
}

/**
 * knocks is a notice for each phone that is waiting at any door.
 * @param {Desk} desk
 */
export function knocks(desk) {
  const { knocks: all = [], doors } = desk.view;
  const notices = all.filter((knock) => doors?.includes(knock.tournament)).map((knock) => knockNotice(desk, knock));
  return h('.stack.needs.knocks', { role: 'status' }, notices);
}

/** @type {(desk: Desk, knock: DeskKnock) => Content} */
function knockNotice({ floor, tournament }, knock) {
  const { id, number, player, meant = [] } = knock;
  const isHere = knock.tournament === tournament;
  const says = [
    `${player} is at the door. Their phone should show `,
    h('b.number', number),
    h('small', dotted(!isHere && `For ${knock.tournament}`, standing(knock), whosePhone(knock))),
    meant.map((member) => member.barred && h('small', `If this is ${member.player}, only a director can give them their link.`)),
    knock.contested && h('p.refusal', 'Another phone gives this name too. Check the number.'),
  ];
  const decline = () => act('door/decline', { knock: id }, { what: `Turning ${player} down` });
  const verb = knock.entered ? 'Give the link' : 'Let in';
  /** @param {DeskClaim} member */
  const otherSpelling = (member) =>
    button(`This is ${member.player}${member.entered ? ', already entered' : ''}`, () => admit(knock, member), { class: 'meant' });
  const tell = knock.barred ? needsADirector : needsYou;
  return tell(
    id,
    says,
    !knock.barred && compact(verb, () => admit(knock, knock), { 'aria-label': `${verb}: ${player}, ${number}` }),
    meant.filter(({ barred }) => !barred).map(otherSpelling),
    knock.new && compact('As a guest', () => admit(knock, { player, new: true, guest: true })),
    isHere && allows(rowOf(floor, player), 'late-entry') && compact('Enter again', () => admit(knock, { player })),
    compact('Turn down', decline, { class: 'quiet', 'aria-label': `Turn down: ${player}, ${number}` }),
  );
}
