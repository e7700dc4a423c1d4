// This phone's request to be let in, from the asking to the answer.

import { act, newID } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { kept } from '../lib/storage.js';
import { screen } from '../lib/watch.js';
import { button, primary } from '../parts/button.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { OwnKnock } from '../lib/types.d.ts'
 * @typedef {{player: string, page: string}} Seat
 */

/** The public page is where a phone waits, whichever page it has asked from. */
const PUBLIC_PAGE = '/';

const storedTicket = kept('ticket', '', PUBLIC_PAGE);

/** The links that this phone has been given, by tournament. */
export const seats = kept('seats', /** @type {Record<string, Seat>} */ ({}), PUBLIC_PAGE);

/** A browser that stores nothing has its ticket in its own history, which is not in the address and so cannot be shared. */
const ticket = () => storedTicket.get() || String(history.state?.ticket ?? '');

/** @param {string | null} secret */
function hold(secret) {
  storedTicket.set(secret);
  history.replaceState({ ticket: secret }, '', PUBLIC_PAGE);
}

export const isKnocking = () => ticket() !== '';

/** One ticket to a name, so that a double tap asks once. @type {Map<string, string>} */
const tickets = new Map();

/**
 * @param {string} tournament
 * @param {string} name
 */
export function knock(tournament, name) {
  const asked = JSON.stringify([tournament, name]);
  const secret = tickets.get(asked) ?? newID();
  tickets.set(asked, secret);
  function after() {
    hold(secret);
    location.reload();
  }
  return act('door/knock', { tournament, name, ticket: secret }, { what: 'Asking to join', after });
}

function startAgain() {
  hold(null);
  location.reload();
}

/** waitAtDoor takes the whole page, and returns a function that draws it again. */
export function waitAtDoor() {
  const secret = ticket();
  return screen('screen/door', { ticket: secret }, (own) => {
    if (own.page) enter(own, own.page);
    return [
      h('header.bar.on-felt', h('h1', own.tournament ?? 'Cardroom')),
      h('main.placard.knock.on-felt.baize', { 'aria-live': 'polite' }, placard(own, secret)),
    ];
  });
}

/**
 * @param {OwnKnock} own
 * @param {string} page
 */
function enter({ tournament = '', name = '' }, page) {
  seats.set({ ...seats.get(), [tournament]: { player: name, page } });
  hold(null);
  location.replace(page);
}

/**
 * @param {OwnKnock} own
 * @param {string} secret
 */
function placard({ answer, name, number }, secret) {
  /** @type {(heading: string, text: string) => Content} */
  const ended = (heading, text) => [h('h2', heading), h('p', text), primary('Start again', startAgain)];
  const withdraw = () => act('door/withdraw', { ticket: secret }, { what: 'Going back', after: startAgain });
  switch (answer) {
    case 'waiting':
      return [
        h('h2', name),
        h('strong', number),
        h('p', 'Show this number to the director. Your page opens here once you are let in.'),
        button('That’s not my name', withdraw),
      ];
    case 'admitted':
      return h('h2', 'You are in');
    case 'declined':
      return ended('Not let in', 'The director has turned this request down. Have a word with them.');
    case 'taken':
      return ended('Another phone was let in', `It gave the name ${name} too. If that is you, tell the director.`);
    default:
      return ended(
        'Your request has ended',
        'It waited too long, the door has been closed, the night is over, or Cardroom has restarted. Ask again once the door is open.',
      );
  }
}
