// The calendar: planning a season's nights, moving one, and cancelling those that will not be played.

import { nightLink } from '../director/page.js';
import { act } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { count, dayOf, dotted, whenOf } from '../lib/words.js';
import { createTournament } from '../night/settings.js';
import { compact } from '../parts/button.js';
import { agree } from '../parts/dialog.js';
import { choice, field, form, reasonField } from '../parts/form.js';
import { loadedForm } from '../parts/loaded.js';
import { item } from '../parts/menu.js';
import { panel, row } from '../parts/panel.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Desk as View, League, Listing, Planned, PlannedNight } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Loaded } from '../parts/loaded.js'
 * @import { Group } from '../parts/menu.js'
 */

/** So many planned nights are listed before the rest are folded away. */
const IN_SIGHT = 4;

/**
 * plannedIn returns the nights that are only dates in the calendar, the earliest first.
 * @param {View} view
 */
export function plannedIn({ tournaments, at_hand: atHand = [] }) {
  const planned = tournaments.filter(({ name, state }) => state === 'registering' && !atHand.includes(name));
  return planned.sort((a, b) => whenOf(a, String).localeCompare(whenOf(b, String)));
}

/** @param {Listing[]} planned */
export function plannedNights(planned) {
  if (planned.length === 0) return null;
  /** @param {Listing} night */
  function entry(night) {
    const moveIt = compact('Move…', () => move(night), { class: 'quiet', 'aria-label': `Move… ${night.name}` });
    return row([h('div', nightLink(night.name)), h('small', dotted(whenOf(night), night.rehearsal && 'rehearsal'))], moveIt);
  }
  return panel('Planned', null, firstFew(planned.map(entry)));
}

/** @param {Content[]} rows */
function firstFew(rows) {
  const later = rows.slice(IN_SIGHT);
  return [
    h('ul.rows', rows.slice(0, IN_SIGHT)),
    later.length > 0 && h('details', h('summary', `${later.length} more`), h('ul.rows', later)),
  ];
}

/** @type {(page: Page, league: League) => Group} */
export function planItems(page, { name, of }) {
  const { view } = page;
  const hasPlan = plannedIn(view).some(({ league }) => league === name);
  const begin = () => (view.tournaments.length > 0 ? plan(name) : offerFirstNight(page, name));
  return [!of && item('Plan its nights…', begin), hasPlan && item('Cancel the nights to come…', () => unplan(name))];
}

/**
 * offerFirstNight is for a club that has no night yet whose settings a plan could copy.
 * @type {(page: Page, name: string) => Promise<void>}
 */
async function offerFirstNight({ view, games }, name) {
  const why = () => h('p', 'Planned nights copy their settings from another night. Create the first night, and then plan the rest.');
  if (await agree(`Plan the nights of ${name}`, why, 'Create the first night…')) await createTournament(view, games, name);
}

/** @param {string} name */
const plan = (name) => loadedForm(`Plan the nights of ${name}`, 'See the dates', async () => planForm(await ask('tournament/list'), name));

/** @type {(all: Listing[], name: string) => Loaded} */
function planForm(all, name) {
  const nights = [...all].reverse();
  const usual = nights.find(({ league }) => league === name) ?? nights[0];
  const names = nights.map((night) => night.name);
  /** @param {Record<string, string>} typed */
  function fields({ like = usual.name }) {
    const copied = nights.find((night) => night.name === like) ?? usual;
    return [
      choice('Copy the settings of', 'like', names, { value: like }),
      h(
        '.pair.wide',
        field('The first is on', 'from', { type: 'date', required: true }),
        field(copied.at ? `Each starts at, if not ${copied.at}` : 'Each starts at', 'at', { type: 'time' }),
      ),
      h(
        '.pair.wide',
        field('How many nights', 'nights', { type: 'number', min: 1, required: true }),
        field('Days from one to the next', 'every', { type: 'number', min: 1, placeholder: '7' }),
      ),
      copied.rehearsal && field('Seed, to make them rehearsals', 'seed', { placeholder: 'none' }),
    ];
  }

  /** @type {Submit} */
  function send({ like, from, at, nights: many, every, seed }, after) {
    const request = { name, like, from, at, seed, nights: Number(many), every: every ? Number(every) : undefined };
    /** @param {Planned} planned */
    const done = (planned) => `${name} has ${count(planned.nights.length, 'more night')}.`;
    return act('league/plan', request, { what: 'The plan', review: { verb: 'Plan them', draw: dates }, done, after });
  }
  return { fields, submit: send };
}

/** @param {string} name */
function unplan(name) {
  const fields = [h('p', 'This cancels each night that has not started, and that nobody is entered in.'), reasonField()];
  form(`Cancel the nights to come in ${name}`, fields, 'See which', ({ reason }, after) =>
    act('league/unplan', { name, reason }, { what: 'Cancelling the nights', review: { verb: 'Cancel them', draw: dates }, after }),
  );
}

/** @type {(planned: Planned) => Content} */
function dates({ nights }) {
  /** @param {PlannedNight} night */
  const entry = (night) =>
    row([h('div', h('b', night.name)), h('small', dotted(whenOf(night), night.end_by && `ends by ${night.end_by}`))]);
  const last = nights.length > 1 && nights.at(-1)?.date;
  return [h('h3', count(nights.length, 'night'), last && `, the last on ${dayOf(last)}`), firstFew(nights.map(entry))];
}

/** @param {{name: string, date?: string, at?: string}} night */
export function move({ name, date, at }) {
  const fields = h(
    '.pair.wide',
    field('Date', 'date', { type: 'date', required: true, value: date }),
    field('Starts at', 'at', { type: 'time', value: at }),
  );
  /** @type {Submit} */
  function send(typed, after) {
    const request = { tournament: name, date: typed.date, at: typed.at || 'none' };
    return act('tournament/set', request, { what: `Moving ${name}`, done: () => `${name} is on ${whenOf(typed)}.`, after });
  }
  form(`Move ${name}`, fields, 'Move it', send);
}
