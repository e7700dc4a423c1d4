// A league's events, and how it counts each.

import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { field, form, tick, words } from '../lib/form.js';
import { dotted } from '../lib/words.js';
import { reviewed } from './changes.js';

/**
 * @import { Actions, Event, League } from '../lib/types.d.ts'
 */

/** @param {League} league */
export function eventList(league) {
  const rows = [
    league.events.map((event) => row(league, event)),
    league.to_come?.map((event) => row(league, event, 'not finished yet')),
    league.removed?.map((event) => row(league, event, `removed: ${event.reason}`)),
  ].flatMap((some) => some ?? []);
  const undo = Boolean(league.imports) && button('Undo the last import…', () => undoImport(league.name));
  if (rows.length === 0 || league.closed) return null;
  return h('section.box', h('h2', 'Events', h('.tools', undo)), h('ul.rows.events', rows));
}

/**
 * @param {League} league
 * @param {Event} event
 * @param {string} [state]
 */
function row({ name: league }, event, state) {
  const { name, date, imported, weight, always_counts: always, reason } = event;
  const about = dotted(date, imported && 'imported', weight !== undefined && `points ×${weight}`, always && 'always counts', state);
  /** @type {(label: string, work: () => unknown) => ReturnType<typeof button>} */
  const tool = (label, work) => button(label, work, { 'aria-label': `${label} ${name}` });
  const tools = reason
    ? tool('Put back…', () => send(league, event, { back: true }, 'Put it back'))
    : [tool('Change…', () => change(league, event)), tool('Remove…', () => remove(league, event))];
  return h('li', h('div', h('b', name), ' ', h('small', about)), h('.tools', tools));
}

/**
 * @param {string} league
 * @param {Event} event
 * @param {Actions['league/event']['request']} plan
 * @param {string} verb
 * @param {() => void} [after]
 */
function send(league, { name, imported }, plan, verb, after) {
  const event = `${imported ? 'imported' : 'tournament'}:${name}`; // since one of each can share a name
  return act('league/event', { name: league, event, ...plan }, { what: `The change to ${name}`, review: reviewed(verb), after });
}

/**
 * @param {string} league
 * @param {Event} event
 */
function change(league, event) {
  const { name, date, weight = 1, always_counts: always } = event;
  const fields = [
    h(
      '.pair.wide',
      field('Its name in this league', 'name', { required: true, value: name }),
      field('Date', 'date', { type: 'date', value: date }),
    ),
    field('Multiply its points by', 'weight', { type: 'number', min: 0, step: 'any', required: true, value: weight }),
    tick('It always counts, on top of each player’s best', 'always', always),
  ];
  /** @type {Parameters<typeof form>[3]} */
  function submit(typed, close) {
    // A name or a date that is left alone goes on following the event's own.
    const renamed = { rename: typed.name === name ? undefined : typed.name, date: typed.date === date ? undefined : typed.date };
    return send(league, event, { ...renamed, weight: Number(typed.weight), always_counts: Boolean(typed.always) }, 'Change it', close);
  }
  form(`${name}, in ${league}`, () => fields, 'See what changes', submit);
}

/**
 * @param {string} league
 * @param {Event} event
 */
function remove(league, event) {
  const fields = [
    h('p', 'It comes off this table. Its results are kept, and it can be put back.'),
    words('Reason, which everyone will see', 'reason'),
  ];
  form(
    `Remove ${event.name} from ${league}`,
    () => fields,
    'See what changes',
    ({ reason }, close) => send(league, event, { remove: true, reason }, 'Remove it', close),
  );
}

/** @param {string} name */
function undoImport(name) {
  return act('league/undo-import', { name }, { what: 'Undoing the import', review: reviewed('Undo the import') });
}
