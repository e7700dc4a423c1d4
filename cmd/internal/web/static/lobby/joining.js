// The way in: a phone's own page if it has one, and the names to choose from while a door is open.

import { asked } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { plain } from '../lib/words.js';
import { button, primary, quiet } from '../parts/button.js';
import { say } from '../parts/tray.js';
import { knock, seats } from './knock.js';
import { oneTaps, thisPhone } from './known.js';

/** @import { KnownPhone, PublicPage } from '../lib/types.d.ts' */

/** A longer list is narrowed by typing. */
const MOST_LISTED = 200;

let typed = '';
let chosen = '';
/** Whether the list of names is wanted, even by a phone that has a shorter way in. */
let wantsNames = Object.hasOwn(asked, 'join');

/**
 * ownPages leads back to the links that this phone has for any night that is not over.
 * @param {PublicPage} view
 */
export function ownPages({ tournaments }) {
  const own = seats.get();
  const nights = tournaments.filter(({ name, state }) => Object.hasOwn(own, name) && (state === 'registering' || state === 'running'));
  return nights.map(({ name }) =>
    h(
      'section.panel.own-page',
      h('h2', own[name].player),
      h('p.small', name),
      h('a.button.primary', { href: own[name].page }, 'Open my page'),
    ),
  );
}

/**
 * @param {PublicPage} view
 * @param {() => void} redraw
 */
export function joining(view, redraw) {
  const { doors = [], names = [] } = view;
  const phone = doors.length > 0 && thisPhone(view, redraw);
  if (!phone) return null;
  if (!wantsNames && phone.doors) return welcomeBack(phone, doors, redraw);
  if (!wantsNames && doors.every((name) => Object.hasOwn(seats.get(), name))) return button('Ask for a new link', () => showNames(redraw));
  // With several open, nobody is put into one by default.
  const tournament = doors.length === 1 ? doors[0] : doors.find((name) => name === chosen);
  return h(
    'section.panel.joining',
    h('header', h('h2', tournament ? `Join ${tournament}` : 'Which are you joining?')),
    doors.length > 1 && whichDoor(doors, redraw),
    tournament && whichName(tournament, names, redraw),
  );
}

/** @param {() => void} redraw */
function showNames(redraw) {
  wantsNames = true;
  redraw();
}

/**
 * @param {KnownPhone} phone
 * @param {string[]} doors
 * @param {() => void} redraw
 */
function welcomeBack(phone, doors, redraw) {
  /** @param {string} label */
  const otherwise = (label) => quiet(label, () => showNames(redraw));
  return h(
    'section.panel.joining',
    h('header', h('h2', 'Welcome back')),
    oneTaps(phone),
    doors.some((name) => !phone.doors?.includes(name)) && otherwise('Join another night'),
    otherwise(`Not ${phone.player}?`),
  );
}

/**
 * @param {string[]} doors
 * @param {() => void} redraw
 */
function whichDoor(doors, redraw) {
  /** @param {string} name */
  function choose(name) {
    chosen = name;
    redraw();
  }
  const offers = doors.map((name) => button(name, () => choose(name), { 'aria-pressed': name === chosen }));
  return h('.tabs', offers);
}

/**
 * @param {string} tournament
 * @param {string[]} names
 * @param {() => void} redraw
 */
function whichName(tournament, names, redraw) {
  /** @param {Event} event */
  function oninput(event) {
    typed = valueIn(event);
    redraw();
  }
  const name = typed.trim();
  const matching = names.filter((member) => plain(member).includes(plain(name)));
  const offers = matching.slice(0, MOST_LISTED).map((member) => button(member, () => knock(tournament, member), { key: member }));
  const listed = matching.find((member) => member.toLowerCase() === name.toLowerCase());
  const asNew = matching.length > 0 ? button : primary;

  /**
   * The Enter key never guesses: part of a member's name may be all of a newcomer's.
   * @param {Event} event
   */
  function onsubmit(event) {
    event.preventDefault();
    if (!name) return;
    if (listed || matching.length === 0) knock(tournament, listed ?? name);
    else say('question', { tone: 'refused', text: 'Tap your name in the list, or “I’m new”.' });
  }

  const box = h('input', {
    type: 'search',
    enterkeyhint: 'go',
    value: typed,
    placeholder: 'Your name',
    'aria-label': 'Your name',
    autocomplete: 'name',
    oninput,
  });
  return [
    h('p', names.length > 0 ? 'Tap your name. If you are new here, type all of it.' : 'Type your whole name.'),
    h('form', { onsubmit }, box),
    h('.stack.names', offers),
    matching.length > MOST_LISTED && h('p.small', `And ${matching.length - MOST_LISTED} more. Type part of your name to find it.`),
    name && !listed && asNew(`I’m new: join as ${name}`, () => knock(tournament, name)),
  ];
}
