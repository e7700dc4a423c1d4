// A refusal's or a warning's remedies, as the desk's controls.

import { address, send } from './api.js';
import { lateEntry } from './desk-arrivals.js';
import { change, finish } from './desk-night.js';
import { choice, dialog, field, form, words } from './dialog.js';
import { button, h, toast } from './dom.js';
import { replayOf, showHands } from './hands.js';
import { undo } from './undo.js';

/**
 * @typedef {Record<string, any>} Body
 * @typedef {Record<string, string>} Typed
 *
 * @typedef {object} Remedy
 * @property {'action' | 'setting' | 'retry' | 'look'} kind
 * @property {string} label
 * @property {string} route
 * @property {Body} values
 * @property {string[]} [needs]
 * @property {string[]} [without]
 *
 * @typedef {object} Desk
 * @property {{members: {name: string}[]}} view
 * @property {{standings: {player: string}[], tables: {table: number}[]}} [floor]
 * @property {{name: string}} [night]
 *
 * @typedef {object} Input How a key is asked for.
 * @property {(desk: Desk) => unknown} draw
 * @property {(typed: Typed) => unknown} read
 */

/** @type {(desk: Desk) => string[]} */
const entrants = desk => desk.floor?.standings.map(row => row.player) ?? [];

/** @type {(desk: Desk) => string[]} */
const members = desk => desk.view.members.map(member => member.name);

/** @type {Record<string, Input>} */
const INPUTS = {
  reason: { draw: () => words('Reason, which everyone will see', 'reason'), read: typed => typed.reason },
  name: { draw: () => field('Name', 'name', { required: true }), read: typed => typed.name },
  names: { draw: () => field('Name', 'name', { required: true }), read: typed => [typed.name] },
  player: { draw: desk => choice('Player', 'player', [...new Set([...entrants(desk), ...members(desk)])]), read: typed => typed.player },
  table: { draw: desk => choice('Table', 'table', desk.floor?.tables.map(t => t.table) ?? []), read: typed => Number(typed.table) },
  players: {
    draw: desk => [choice('Player', 'one', entrants(desk)), choice('With', 'other', entrants(desk))],
    read: typed => [typed.one, typed.other],
  },
  amounts: {
    draw: desk => [choice('Player', 'who', entrants(desk)), field('By, with a minus for a penalty', 'by', { type: 'number', step: 'any', required: true })],
    read: typed => [{ who: typed.who, number: Number(typed.by) }],
  },
};

/**
 * What the desk has a way of its own to do or show. Each returns nothing where that does not fit.
 * @type {Record<string, (desk: Desk, remedy: Remedy) => (() => unknown) | false | undefined>}
 */
const OWN = {
  'tournament/undo': (_, { values }) => () => undo(values.tournament),
  'tournament/finish': desk => () => finish(desk),
  'tournament/register': desk => () => lateEntry(desk),
  'tournament/set': (desk, { needs }) => needs && (() => change(desk)),
  'tournament/standings': (_, { values }) => () => open(address('/standings', values)),
  'tournament/seating': (_, { values }) => () => open(address('/display', values)),
  'hand/replay': (_, { values }) => values.id && (() => open(replayOf(values.id))),
  'hand/list': (_, { values }) => values.tournament && (() => showHands('Hands', values)),
};

/**
 * complete asks for what a remedy needs, and submits it with what is known.
 * @type {(desk: Desk, remedy: Remedy, submit: (values: Body) => unknown) => void}
 */
function complete(desk, { label, values, needs = [] }, submit) {
  const read = (/** @type {Typed} */ typed) => Object.fromEntries(needs.map(key => [key, INPUTS[key].read(typed)]));
  form(label, () => needs.map(key => INPUTS[key].draw(desk)), 'Confirm', (/** @type {Typed} */ typed) => submit({ ...values, ...read(typed) }));
}

/**
 * control returns what a remedy's button does, or nothing if the desk cannot follow it.
 * A retry that only names a key to change has none: that key's field is in the form that was refused.
 * @type {(desk: Desk, remedy: Remedy, retry: (changes: Body) => void) => (() => unknown) | undefined}
 */
function control(desk, remedy, retry) {
  const { kind, label, route, values, needs = [], without = [] } = remedy;
  const askable = needs.every(key => key in INPUTS);
  if (kind === 'retry') {
    if (!askable || Object.keys(values).length + without.length === 0) return undefined;
    const resend = (/** @type {Body} */ given) => retry({ ...given, ...Object.fromEntries(without.map(key => [key, undefined])) });
    return () => (needs.length > 0 ? complete(desk, remedy, resend) : resend(values));
  }
  const own = OWN[route]?.(desk, remedy);
  if (own) return own;
  if (kind === 'look' || !askable) return undefined;
  return () => complete(desk, remedy, body => send(route, body).then(() => toast(`Done: ${label}.`)));
}

// A wrong clock is warned of with every action, and its remedy is offered only with the first.
const RESET_TIME = 'log/reset-time';
let offeredReset = false;

/**
 * offer shows what was said with a button for each remedy, if the desk can follow any.
 * It settles once that is answered: with the changes to send the request again with, if a retry was chosen.
 * @param {Desk} desk
 * @param {string} title
 * @param {string} said
 * @param {Remedy[]} remedies
 * @returns {Promise<Body | undefined> | undefined}
 */
export function offer(desk, title, said, remedies) {
  /** @type {(changes?: Body) => void} */
  let settle;
  const answered = new Promise(resolve => (settle = resolve));
  /** @type {() => void} */
  let close;
  const fresh = remedies.filter(remedy => remedy.route !== RESET_TIME || !offeredReset);
  offeredReset ||= fresh.some(remedy => remedy.route === RESET_TIME);
  const distinct = new Map(fresh.map(remedy => [JSON.stringify(remedy), remedy]));
  const buttons = [...distinct.values()].flatMap(remedy => {
    const act = control(desk, remedy, changes => {
      settle(changes);
      close();
    });
    const tap = () => {
      if (remedy.kind !== 'retry') close(); // a retry that is cancelled comes back here
      act?.();
    };
    return act ? [button(remedy.label, tap, { class: 'primary' })] : [];
  });
  if (buttons.length === 0) return undefined;
  const element = dialog(title, (/** @type {{close: () => void}} */ controls) => {
    close = controls.close;
    return [h('p', { role: 'alert' }, said), h('.tools', buttons, button('Leave it', close))];
  });
  element.addEventListener('close', () => settle());
  return answered;
}
