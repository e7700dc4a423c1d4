// The seasons, one at a time.

import { answered } from '../director/answers.js';
import { sendOut } from '../director/exports.js';
import { heading, invitation, lookBack, lookingBack, memberLink, nightLink, tab } from '../director/page.js';
import { here, rewrite } from '../director/place.js';
import { act } from '../lib/act.js';
import { address } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { count, dotted, signed } from '../lib/words.js';
import { createTournament } from '../night/settings.js';
import { amendments } from '../parts/amendments.js';
import { compact, primary, quiet } from '../parts/button.js';
import { choice, field, form, reasonField, words } from '../parts/form.js';
import { wholeTable } from '../parts/live.js';
import { item, menu, tabItem } from '../parts/menu.js';
import { panel } from '../parts/panel.js';
import { book } from './book.js';
import { crowned } from './closing.js';
import { changeDivision, createDivision } from './division.js';
import { fixtures } from './fixtures.js';
import { importResults } from './imports.js';
import { planItems } from './plan.js';
import { changeRule, createSeason } from './rule.js';
import { seasonItems } from './season.js';
import { seasonTable } from './table.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Grid, LeagueTable } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 */

/** @param {Page} page */
export function seasons(page) {
  const names = [...page.view.leagues].reverse();
  const create = () => createSeason(page);
  if (names.length === 0) {
    const about = 'A season adds up its nights into one table. You can change how it is scored at any time.';
    return [heading('Seasons', null), invitation('No season yet', about, primary('New season…', create))];
  }
  const beingPlayed = page.view.open_leagues?.at(-1); // and not a division or a table of all time that was made since
  const { league: name = beingPlayed ?? names[0], as_of } = here();
  // The page stays with its season, even once that has closed or another has been created.
  if (!here().league) rewrite({ league: name });
  const tabs = names.map((league) => tab(league, { section: 'leagues', league }, league === name));
  const season = answered(page, 'screen/league', { name, as_of }, (standings) => [
    about(page, standings),
    table(standings),
    standings.league.has_teams && !standings.league.only && teamTable(page, name, as_of),
    !as_of && fixtures(standings.league),
    standings.closing.has_book && book(page, name),
  ]);
  return [h('.tabs', tabs, quiet('New season…', create)), lookingBack(), season];
}

/** @type {(page: Page, standings: LeagueTable) => Content} */
function about(page, standings) {
  const { name, plain_rule: scoring, events, rehearsal, closed, of, only } = standings.league;
  const { as_of } = here();
  const changes = [
    !of && item('New night in this season…', () => createTournament(page.view, page.games, name)),
    ...planItems(page, standings.league),
    item('Change the rule…', () => changeRule(page, name)),
    only && item('Change who is in it…', () => changeDivision(page, standings.league)),
    !of && item('New division…', () => createDivision(page, name)),
    item('Bonus or penalty…', () => adjust(page, name)),
    standings.adjustments.length > 0 && item('Withdraw a bonus or penalty…', () => withdraw(standings)),
    !of && item('Import results…', () => importResults(name)),
  ];
  const views = [
    item('Look back…', () => lookBack('To the end of', 'date')),
    tabItem('The members’ page', address('/standings', { league: name })),
    standings.running && !as_of && tabItem('The live table', wholeTable(name)),
    standings.running && !as_of && item('Send the live table…', () => sendOut([{ league: name, live: true }])),
  ];
  return heading(
    [name, ' ', rehearsal && h('mark', 'rehearsal')],
    dotted(closed && crowned(standings.league), count(events.length, 'night'), `Points: ${scoring}`),
    primary('Send the table…', () => sendOut([{ league: name, as_of }])),
    menu('More', as_of ? [views] : [closed ? [] : changes, views, ...seasonItems(page, standings)]),
  );
}

/** @param {LeagueTable} standings */
function table(standings) {
  const notes = standings.notes.map((note) => h('p.small', note));
  return h(
    'section.panel',
    seasonTable(standings.table, { player: memberLink, night: nightLink }),
    amendments(standings.league.amendments),
    notes,
  );
}

/** @type {(page: Page, name: string, as_of?: string) => Content} */
function teamTable(page, name, as_of) {
  const send = compact('Send the teams’ table…', () => sendOut([{ league: name, as_of, teams: true }]), { class: 'quiet' });
  const places = answered(page, 'screen/league', { name, as_of, teams: true }, ({ table: grid, notes }) => [
    seasonTable({ ...grid, title: 'Teams' }, { night: nightLink }),
    notes.map((note) => h('p.small', note)),
  ]);
  return panel('Teams', send, places);
}

/** @type {(page: Page, name: string) => void} */
function adjust({ view }, name) {
  const names = view.members.map((member) => member.name);
  const fields = [
    choice('Member', 'who', [['', 'Choose…'], ...names], { required: true }),
    field('Points, with a minus for a penalty', 'by', { type: 'number', step: 0.01, required: true }),
    reasonField(),
  ];

  /** @type {Submit} */
  function send({ who, by, reason }, after) {
    const number = Number(by);
    const done = () => `${who} is adjusted by ${signed(number)}.`;
    return act('league/adjust', { name, amounts: [{ who, number }], reason }, { what: `The adjustment for ${who}`, done, after });
  }
  form(`Bonus or penalty in ${name}`, fields, 'Give it', send);
}

/** @param {LeagueTable} standings */
function withdraw(standings) {
  const { name } = standings.league;
  /** @type {[number, string][]} */
  const made = standings.adjustments.map(({ number, player, by, reason }) => [number, `${player} ${signed(by)}, ${reason}`]);
  const fields = [choice('Bonus or penalty', 'withdraw', made), words('Reason', 'reason')];
  /** @type {(after: unknown, grids: Grid[]) => Content} */
  const draw = (_, [after]) => seasonTable(after);

  /** @type {Submit} */
  function send({ withdraw: number, reason }, after) {
    const options = { what: 'The withdrawal', review: { verb: 'Withdraw it', draw }, after };
    return act('league/adjust', { name, withdraw: Number(number), reason }, options);
  }
  form(`Withdraw one in ${name}`, fields, 'See what changes', send);
}
