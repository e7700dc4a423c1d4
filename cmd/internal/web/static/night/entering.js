// Ways to bring in several people at once.

import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { base64 } from '../lib/files.js';
import { and, count } from '../lib/words.js';
import { choice, field, tick } from '../parts/form.js';
import { loadedForm } from '../parts/loaded.js';
import { memberNames } from './desk.js';

/**
 * @import { Listing } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Loaded } from '../parts/loaded.js'
 * @import { Desk } from './desk.js'
 */

/**
 * readRoster adds a file's names to the members. Being on a list is not arriving, so it enters nobody.
 * @param {Event} event
 */
export async function readRoster(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const chosen = input.files?.[0];
  if (!chosen) return;
  /** @param {{added: string[], notes: string[]}} result */
  const done = ({ added, notes }) => [...notes, `Added ${count(added.length, 'member')}. Tick people as they arrive.`].join(' ');
  const reading = base64(chosen);
  input.value = ''; // so that the same one can be chosen again
  await attempt(async () => act('player/import', { file: await reading }, { what: 'The roster', done }));
}

/** @param {Listing} night */
const hasPlaces = ({ state }) => state === 'finished' || state === 'running';

/**
 * hasTop reports whether the club has a season or a night whose best could be entered.
 * @param {Desk} desk
 */
export const hasTop = ({ view }) => view.leagues.length > 0 || view.tournaments.some(hasPlaces);

/**
 * tablesOfPlaces returns the seasons and nights whose best could be entered.
 * @type {(leagues: string[], nights: Listing[]) => [string, string][]}
 */
function tablesOfPlaces(leagues, nights) {
  const played = nights.filter(hasPlaces).reverse();
  /** @type {(kind: string, name: string) => [string, string]} */
  const source = (kind, name) => [`${kind}:${name}`, `${name} (${kind === 'league' ? 'season' : 'night'})`];
  return [...leagues.map((name) => source('league', name)), ...played.map(({ name }) => source('tournament', name))];
}

/** @param {Desk} desk */
export function enterTop(desk) {
  const load = async () => topForm(desk, tablesOfPlaces(desk.view.leagues, await ask('tournament/list')));
  return loadedForm('Enter the top of a season or a night', 'Enter them', load);
}

/** @type {(desk: Desk, tables: [string, string][]) => Loaded} */
function topForm(desk, tables) {
  const members = memberNames(desk.view);
  const absences = members.map((name) => tick(name, `except ${name}`));
  const fields = [
    h('.pair', field('How many', 'top', { type: 'number', min: 1, required: true }), choice('From', 'from', tables)),
    h('details', h('summary', 'Leave some out'), h('p.small', 'The next best take their places.'), h('.ticks', absences)),
  ];
  /** @param {{registered: string[]}} result */
  const done = ({ registered }) => `Entered ${and(registered) || 'nobody'}.`;
  /** @type {Submit} */
  function submit(typed, after) {
    const except = members.filter((name) => typed[`except ${name}`]);
    const request = { tournament: desk.tournament, top: Number(typed.top), from: typed.from, except };
    return act('tournament/register', request, { what: `Entering the top ${typed.top}`, done, after });
  }
  return { fields: () => fields, submit };
}
