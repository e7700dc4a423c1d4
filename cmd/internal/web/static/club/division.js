// Divisions: tables over a season that have only some of its members.

import { go } from '../director/place.js';
import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { count } from '../lib/words.js';
import { field, form, ticked, ticksFor } from '../parts/form.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { League } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 */

/**
 * whoIsIn asks for a division's members. A box that is not ticked is missing from what was typed, so until something has been, those that it has stand.
 * @type {(page: Page, typed: Typed, saved?: string[]) => ReturnType<typeof h>}
 */
function whoIsIn({ view }, typed, saved = []) {
  const offered = view.members.filter(({ name, retired, guest }) => saved.includes(name) || !(retired || guest)).map(({ name }) => name);
  const chosen = Object.keys(typed).length > 0 ? ticked('only', typed) : saved;
  return h(
    'fieldset.fields',
    h('legend', 'Who is in it'),
    ticksFor('only', offered, saved),
    h('p.small', { role: 'status' }, `${count(chosen.length, 'member')}. Everyone else counts here as a guest does.`),
  );
}

/** @type {(page: Page, season: string) => void} */
export function createDivision(page, season) {
  /** @param {Typed} typed */
  const fields = (typed) => [
    h('p', `A division is a table of its own over the nights of ${season}. It starts from the same rule.`),
    field('Name', 'name', { required: true, placeholder: 'Novices' }),
    whoIsIn(page, typed),
  ];
  form(`New division of ${season}`, fields, 'Create', (typed, close) => {
    /** @param {League} league */
    function after(league) {
      close();
      go({ section: 'leagues', league: league.name });
    }
    return act('league/create', { name: typed.name, of: [season], only: ticked('only', typed) }, { what: `Creating ${typed.name}`, after });
  });
}

/** @type {(page: Page, division: League) => void} */
export function changeDivision(page, { name, only }) {
  const done = () => `${name} has been scored again, from its first night.`;
  form(
    `The members of ${name}`,
    (typed) => whoIsIn(page, typed, only),
    'Save',
    (typed, after) => act('league/set', { name, only: ticked('only', typed) }, { what: `The members of ${name}`, done, after }),
  );
}
