// One member: their record, and what can be done to their entry.

import { answered } from '../director/answers.js';
import { rename } from '../director/members.js';
import { backTo, countsRehearsals, heading, invitation, memberLink, rehearsalsTick, seasonLink } from '../director/page.js';
import { amend } from '../director/place.js';
import { describeNeeds, setNeeds } from '../director/seating.js';
import { act } from '../lib/act.js';
import { callRecord } from '../lib/calls.js';
import { h } from '../lib/dom.js';
import { and, capital, count, decimal, dotted, ordinal } from '../lib/words.js';
import { button } from '../parts/button.js';
import { choice, field, form } from '../parts/form.js';
import { item, menu } from '../parts/menu.js';
import { figure, panel, row } from '../parts/panel.js';
import { drawTable } from '../parts/table.js';
import { anonymise, showAgain } from './anonymise.js';
import { reviewed } from './changes.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { GameRecord, InSeason, Opponent, Profile } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Column } from '../parts/table.js'
 */

/**
 * @param {Page} page
 * @param {string} name
 */
export function record(page, name) {
  const query = { name, rehearsals: countsRehearsals() };
  const back = backTo('All members', { section: 'members' });
  return [back, answered(page, 'player/show', query, (profile) => [entry(page, profile), results(profile)])];
}

/**
 * @param {Page} page
 * @param {Profile} profile
 */
function entry(page, { name, retired, anonymised, guest, other_names: others, merged, seating_needs: needs }) {
  const unmerges = merged?.map((other) => item(`Unmerge ${other}…`, () => unmerge(other, name))) ?? [];
  if (anonymised) {
    return heading(
      name,
      'Anonymised',
      rehearsalsTick(page),
      button('Show their name again…', () => showAgain(name)),
      menu('More', [unmerges]),
    );
  }
  const about = dotted(
    retired && 'Retired',
    guest ? 'Guest' : !retired && 'Member',
    others.length && `also known as ${and([...new Set(others)])}`,
    describeNeeds(needs),
  );
  const groups = [
    [
      item(guest ? 'Make a member…' : 'Make a guest…', () => setGuest(name, !guest)),
      item('Seating needs…', () => setNeeds(page.view, name, needs)),
    ],
    [item('Merge…', () => merge(page, name)), ...unmerges],
    [retired ? item('Bring back', () => bringBack(name)) : item('Retire…', () => retire(name)), item('Anonymise…', () => anonymise(name))],
  ];
  const renaming = button('Rename…', () => rename(name, (now) => amend({ member: now.name })));
  return heading(name, about, rehearsalsTick(page), renaming, menu('More', groups));
}

/** @param {Profile} profile */
function results(profile) {
  const { games, leagues } = profile;
  if (games.length + leagues.length === 0) return invitation('No results yet', 'Their nights, seasons and rivals will be listed here.');
  return h(
    '.panels',
    games.map(gameRecord),
    leagues.length > 0 && panel('Seasons', null, drawTable('Seasons', SEASONS, leagues)),
    rivals(profile),
  );
}

/** @param {GameRecord} game */
function gameRecord({ title, rating, hands, won, statistics, calls }) {
  const tallies = statistics.filter((tally) => tally.count > 0);
  const lines = tallies.map((tally) => row(capital(tally.name), figure(tally.count)));
  return panel(
    title,
    null,
    rating && h('p.rating', h('b', rating.club_rating), ` rating, from ${count(rating.results, 'result')}`),
    hands > 0 && h('ul.rows', row('Recorded hands won', figure(`${won} of ${hands}`)), lines),
    calls && callRecord(calls),
  );
}

/** @type {Column<InSeason>[]} */
const SEASONS = [
  { title: 'Season', class: 'who', cell: (row) => seasonLink(row.league) },
  { title: 'Place', cell: (row) => dotted(ordinal(row.place), row.champion && 'champion', row.leader && 'leader') },
  { title: 'Points', cell: (row) => decimal(row.points) },
  { title: 'Played', cell: (row) => row.played },
  { title: 'Needs', cell: (row) => row.needs },
];

/** @type {Column<Opponent>[]} */
const AGAINST = [
  { title: 'Against', class: 'who', cell: (row) => memberLink(row.player) },
  { title: 'Won', cell: (row) => row.won },
  { title: 'Drawn', cell: (row) => row.drawn },
  { title: 'Lost', cell: (row) => row.lost },
];

/** @param {Profile} profile */
function rivals({ name, rivals: top, opponents }) {
  if (!top.length) return null;
  const rest = opponents.slice(top.length);
  return panel(
    'Top rivals',
    null,
    drawTable('Top rivals', AGAINST, top),
    rest.length > 0 &&
      h('details', { key: name }, h('summary', `And ${count(rest.length, 'other')}`), drawTable('Other opponents', AGAINST, rest)),
  );
}

/**
 * @param {Page} page
 * @param {string} player
 */
function merge({ view }, player) {
  const others = view.members.map(({ name }) => name).filter((name) => name !== player);
  const fields = [
    choice(`${player} is the same person as`, 'into', [['', 'Choose…'], ...others], { required: true }),
    h('p.small', 'The name that you choose here stays, with the results of both. They can be unmerged again.'),
  ];

  /** @type {Submit} */
  function send({ into }, close) {
    function after() {
      close();
      amend({ member: into });
    }
    return act('player/merge', { player, into }, { what: 'The merge', done: () => `${into} now has the results of both.`, after });
  }
  form(`Merge ${player}`, fields, 'Merge', send);
}

/**
 * @param {string} player
 * @param {string} from
 */
function unmerge(player, from) {
  /** @param {{name: string}} parted */
  const done = (parted) => `${parted.name} has their own results again.`;
  const says = h('p', `${player} and ${from} become two members again, each with their own results.`);
  const sure = { title: `Unmerge ${player}`, says, verb: 'Unmerge' };
  return act('player/unmerge', { player }, { what: `Unmerging ${player}`, sure, done });
}

/**
 * @param {string} player
 * @param {boolean} guest
 */
function setGuest(player, guest) {
  const status = guest ? 'a guest' : 'a member';
  const fields = [
    h('p', 'A guest plays and wins prizes, and has no row in a season. A season that is closed stays as it is.'),
    field('From this day on, or empty for every night', 'from', { type: 'date' }),
  ];
  /** @type {Submit} */
  function send({ from }, after) {
    const options = { what: `Making ${player} ${status}`, review: reviewed(`Make them ${status}`), after };
    return act('player/set', { player, guest, from }, options);
  }
  form(`Make ${player} ${status}`, fields, 'See what changes', send);
}

/** @param {string} player */
function retire(player) {
  const says = h('p', 'They come off the list at the door. Their results stay, and you can bring them back.');
  const sure = { title: `Retire ${player}`, says, verb: 'Retire' };
  return act('player/retire', { player }, { what: `Retiring ${player}`, sure, done: () => `${player} has retired.` });
}

/** @param {string} player */
const bringBack = (player) =>
  act(
    'player/retire',
    { player, back: true },
    { what: `Bringing ${player} back`, done: () => `${player} is on the list at the door again.` },
  );
