// A season's nights, and how it counts each.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { dayOf, dotted, whenOf } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { field, form, reasonField, tick } from '../parts/form.js';
import { dots, item } from '../parts/menu.js';
import { panel, row } from '../parts/panel.js';
import { reviewed } from './changes.js';
import { move } from './plan.js';

/**
 * @import { Actions, Event, League } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 */

/** @param {League} league */
export function fixtures(league) {
  const rows = [
    league.events.map((event) => fixtureRow(league, event)),
    league.to_come?.map((event) => fixtureRow(league, event, event.players === 0 && event.date ? 'planned' : 'not finished yet')),
    league.removed?.map((event) => fixtureRow(league, event, `removed: ${event.reason}`)),
  ].flatMap((some) => some ?? []);
  const undo = Boolean(league.imports) && compact('Undo the last import…', () => undoImport(league.name), { class: 'quiet' });
  if (rows.length === 0 || league.closed) return null;
  return panel('Its nights', undo, h('ul.rows', rows));
}

/**
 * @param {League} league
 * @param {Event} event
 * @param {string} [state]
 */
function fixtureRow({ name: league, to_come: toCome }, event, state) {
  const isToCome = toCome?.includes(event);
  const { name, date, imported, weight, always_counts: always, reason } = event;
  const about = dotted(
    isToCome ? whenOf(event) : date && dayOf(date),
    imported && 'imported',
    weight !== undefined && `points ×${weight}`,
    always && 'always counts',
    state,
  );
  const items = reason
    ? [item('Put it back…', () => send(league, event, { back: true }, 'Put it back'))]
    : [
        isToCome && item('Move it…', () => move({ ...event, name: event.tournament ?? name })),
        item('Change how it counts…', () => change(league, event)),
        item('Remove it…', () => remove(league, event)),
      ];
  return row([h('b', name), ' ', h('span.small', about)], dots(`More for ${name}`, [items], 'compact'));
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
      field('Its name in this season', 'name', { required: true, value: name }),
      field('Date', 'date', { type: 'date', value: date }),
    ),
    field('Multiply its points by', 'weight', { type: 'number', min: 0, step: 'any', required: true, value: weight }),
    tick('It always counts, on top of each player’s best', 'always', always),
  ];
  /** @type {Submit} */
  function submit(typed, close) {
    // A name or a date that is left alone goes on following the event's own.
    const renamed = { rename: typed.name === name ? undefined : typed.name, date: typed.date === date ? undefined : typed.date };
    return send(league, event, { ...renamed, weight: Number(typed.weight), always_counts: Boolean(typed.always) }, 'Change it', close);
  }
  form(`${name}, in ${league}`, fields, 'See what changes', submit);
}

/**
 * @param {string} league
 * @param {Event} event
 */
function remove(league, event) {
  const fields = [h('p', 'It comes off this table. Its results are kept, and it can be put back.'), reasonField()];
  form(`Remove ${event.name} from ${league}`, fields, 'See what changes', ({ reason }, close) =>
    send(league, event, { remove: true, reason }, 'Remove it', close),
  );
}

/** @param {string} name */
function undoImport(name) {
  return act('league/undo-import', { name }, { what: 'Undoing the import', review: reviewed('Undo the import') });
}
