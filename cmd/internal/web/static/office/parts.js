// What the sections draw alike.

import { button, h } from '../lib/dom.js';
import { field, form } from '../lib/form.js';
import { drawGrid, leftOff } from '../lib/grid.js';
import { amend, go, here, linkTo } from './place.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Options } from '../lib/grid.js'
 * @import { Grid } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/**
 * @template Row
 * @typedef {object} Column
 * @property {Content} title
 * @property {(row: Row) => Content} cell
 * @property {string} [class] "who" for the one that takes up the slack, and "minor" for one that a phone leaves out
 */

const MOST_ROWS = 500;

/**
 * sliding draws some standings in a frame, which the keyboard can slide too.
 * @param {Grid} standings
 * @param {Options} [links]
 */
export function sliding(standings, links) {
  const frame = { role: 'region', 'aria-label': 'Standings', tabindex: 0 };
  return [h('.grid', frame, drawGrid(standings, links)), leftOff(standings)];
}

/**
 * grid draws a table whose columns are the page’s own, less those that have nothing in them.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} all
 */
export function grid(columns, all) {
  const rows = all.slice(0, MOST_ROWS);
  const filled = columns.filter(({ cell }) => rows.map(cell).some((content) => content || content === 0));
  const headings = filled.map((column) => h('th', { class: column.class }, column.title));
  /** @param {Row} row */
  const cells = (row) => filled.map((column) => h('td', { class: column.class }, column.cell(row)));
  const body = rows.map((row) => h('tr', cells(row)));
  return [h('.grid', h('table.figures', h('thead', h('tr', headings)), h('tbody', body))), leftOff({ more: all.length - rows.length })];
}

/** @type {(title: Content, about: Content, ...tools: Content[]) => Content} */
export const heading = (title, about, ...tools) =>
  h('section.box.controls', h('.lead', h('div', h('h2', title), h('p', about))), h('.tools', tools));

/**
 * invitation stands in for a list that is still empty.
 * @type {(title: string, text: string, ...tools: Content[]) => Content}
 */
export const invitation = (title, text, ...tools) => h('section.box.placard', h('h2', title), h('p', text), h('.tools', tools));

/** @param {string} member */
export const memberLink = (member) => linkTo(member, { section: 'members', member, rehearsals: here().rehearsals });

/** @param {string} league */
export const leagueLink = (league) => linkTo(league, { section: 'leagues', league });

/** @type {(tournament: string, label?: string) => Content} */
export const nightLink = (tournament, label = tournament) => linkTo(label, { section: 'nights', tournament });

export const countsRehearsals = () => Boolean(here().rehearsals);

/**
 * rehearsalsTick is drawn only in a club that has held one.
 * @param {Office} office
 */
export function rehearsalsTick({ view }) {
  if (!view.tournaments.some(({ rehearsal }) => rehearsal)) return null;
  const checked = countsRehearsals();
  const oninput = () => amend({ rehearsals: checked ? undefined : 'yes' });
  return h('label.tick', h('input', { type: 'checkbox', checked, oninput }), 'Count rehearsals too');
}

/**
 * lookBack asks for a moment, and shows the same place as it was then.
 * @param {string} label
 * @param {'date' | 'datetime-local'} type
 */
export function lookBack(label, type) {
  const fields = [
    field(label, 'as_of', { type, required: true, value: here().as_of }),
    h('p.small', 'You will see the table as it was known then, without anything that has been entered or corrected since.'),
  ];
  /**
   * @param {import('../lib/form.js').Typed} typed
   * @param {() => void} close
   */
  async function show({ as_of }, close) {
    close();
    go({ ...here(), as_of });
  }
  form('Look back', () => fields, 'Show the table', show);
}

export function lookingBack() {
  const { as_of: moment, ...now } = here();
  if (!moment) return null;
  const back = button('Back to now', () => go(now));
  return h('.notice.tools.past', h('b', `As it stood on ${moment.replace('T', ' at ')}`), back);
}
