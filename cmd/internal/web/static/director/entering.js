// Ways to bring people in, other than a tick at the door.

import { act, attempt } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { base64 } from '../lib/files.js';
import { choice, field, form, tick } from '../lib/form.js';
import { and, count } from '../lib/words.js';
import { isIn, memberNames, newsOf } from './night.js';
import { teamChoice } from './teams.js';

/**
 * @import { Typed } from '../lib/form.js'
 * @import { Desk } from './night.js'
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

/**
 * tablesOfPlaces returns the leagues and tournaments whose best could be entered.
 * @param {Desk} desk
 * @returns {[string, string][]}
 */
export function tablesOfPlaces({ view }) {
  const played = view.tournaments.filter(({ state }) => state === 'finished' || state === 'running').reverse();
  /** @type {(kind: string, name: string) => [string, string]} */
  const source = (kind, name) => [`${kind}:${name}`, `${name} (${kind})`];
  return [...view.leagues.map((name) => source('league', name)), ...played.map(({ name }) => source('tournament', name))];
}

/** @param {Desk} desk */
export function enterTop(desk) {
  const members = memberNames(desk.view);
  const absences = members.map((name) => tick(name, `except ${name}`));
  const fields = [
    h('.pair', field('How many', 'top', { type: 'number', min: 1, required: true }), choice('From', 'from', tablesOfPlaces(desk))),
    h('details', h('summary', 'Leave some out'), h('p.small', 'The next best take their places.'), h('.members', absences)),
  ];
  /** @param {{registered: string[]}} result */
  const done = ({ registered }) => `Entered ${and(registered) || 'nobody'}.`;
  form(
    'Enter the top of a league or a tournament',
    () => fields,
    'Enter them',
    (typed, after) => {
      const except = members.filter((name) => typed[`except ${name}`]);
      const request = { tournament: desk.tournament, top: Number(typed.top), from: typed.from, except };
      return act('tournament/register', request, { what: `Entering the top ${typed.top}`, done, after });
    },
  );
}

/**
 * whoElse asks for a member, or else for the name of someone new.
 * @param {string[]} members
 * @param {Typed} typed
 */
export function whoElse(members, { member }) {
  return [choice('Who', 'member', [['', 'Someone new'], ...members]), !member && field('Their name', 'guest', { required: true })];
}

/**
 * lateEntry enters someone after the start, or again.
 * @param {Desk} desk
 */
export function lateEntry(desk) {
  const { view, floor, tournament } = desk;
  const playing = new Set(floor.standings.filter(isIn).map((row) => row.player));
  const others = memberNames(view).filter((name) => !playing.has(name));
  form(
    'Late entry or re-entry',
    (typed) => [
      whoElse(others, typed),
      !typed.member && tick('They are a guest, with no row in a league', 'visiting'),
      teamChoice(desk, 'Team', 'None, or the one they were in'),
    ],
    'Enter',
    ({ member, guest, visiting, team }, after) => {
      const name = member || guest;
      const request = { tournament, players: [name], new: !member, guests: Boolean(visiting), team: team || undefined };
      return act('tournament/register', request, { what: `Entering ${name}`, done: newsOf, after });
    },
  );
}
