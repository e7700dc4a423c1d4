// What the director asks of the laptop itself, whether or not the club is open.

import { act } from '../lib/act.js';
import { call, route } from '../lib/club.js';
import { byID, draw, h } from '../lib/dom.js';
import { stopWatching } from '../lib/watch.js';
import { quiet } from '../parts/button.js';

/** @import { Actions, Desk as View, Reply } from '../lib/types.d.ts' */

const AN_HOUR = 60 * 60 * 1000;

/**
 * slowly has the laptop do something that may take minutes, and is not to be sent twice. It throws a Trouble.
 * @template {'laptop/restore' | 'laptop/repair' | 'laptop/reopen' | 'laptop/demo' | 'laptop/replace-desk'} Name
 * @param {Name} name
 * @param {Blob} [body] a backup, where it takes one
 */
export async function slowly(name, body = new Blob(['{}'])) {
  const reply = /** @type {Reply<unknown>} */ (await call(route(name), { method: 'POST', body }, AN_HOUR));
  return /** @type {Actions[Name]['answer']} */ (reply.result);
}

/** @param {string} path under the club's own link, which has just taken the place of this one */
export function goTo(path) {
  stopWatching();
  location.replace(path);
}

/**
 * backupChooser is a button that asks for a backup's file.
 * @param {string} label
 * @param {(file: File) => unknown} chosen
 * @param {boolean} disabled
 */
export function backupChooser(label, chosen, disabled) {
  /** @param {Event} event */
  function onchange(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    input.value = ''; // so that the same file can be chosen again
    if (file) chosen(file);
  }
  return h('label.button', label, h('input.unseen', { type: 'file', onchange, disabled }));
}

/** @param {View} view */
export const demoNotice = ({ sample }) =>
  sample && h('p.notice', h('b', 'This is the demo. '), 'Its players are samples, and nothing that you do here reaches your own club.');

const QUITTING = {
  verb: 'Quit',
  title: 'Quit Cardroom',
  question: 'Everything is saved. Phones and the wall stop until Cardroom is opened again.',
  done: 'Cardroom has stopped',
  after: 'Everything is saved. You can close this page.',
};

const LEAVING_DEMO = {
  verb: 'End the demo',
  title: 'End the demo',
  question: 'The next one starts afresh. Your own club is not touched.',
  done: 'The demo has ended',
  after: 'You can close this page.',
};

/** @param {View} [view] unless the club is not open */
export function quitButton(view) {
  const words = view?.sample ? LEAVING_DEMO : QUITTING;
  const running = view?.tournaments.filter(({ state, rehearsal }) => state === 'running' && !rehearsal);
  const cautions = running?.map(({ name }) => h('p.notice', `${name} has not finished. Its clock goes on unless you pause it.`));
  const sure = { title: words.title, says: [h('p', words.question), cautions], verb: words.verb, grave: true };
  function after() {
    stopWatching();
    draw(byID('page'), h('main.placard', h('h2', words.done), h('p', words.after)));
  }
  return quiet(words.verb, () => act('laptop/quit', {}, { what: 'Quitting', sure, after }), { class: 'quit' });
}
