// One member: their record, and what can be done to their entry.

import { rename } from '../director/members.js';
import { describeNeeds, setNeeds } from '../director/needs.js';
import { act } from '../lib/act.js';
import { callRecord } from '../lib/calls.js';
import { button, h } from '../lib/dom.js';
import { choice, confirm, field, form } from '../lib/form.js';
import { and, capital, count, decimal, dotted, ordinal } from '../lib/words.js';
import { anonymise, showAgain } from './anonymise.js';
import { answered } from './answers.js';
import { reviewed } from './changes.js';
import { countsRehearsals, grid, heading, leagueLink, memberLink, rehearsalsTick } from './parts.js';
import { amend, linkTo } from './place.js';
import { workings } from './ratings.js';

/**
 * @import { GameRecord, InSeason, Opponent, Profile } from '../lib/types.d.ts'
 * @import { Column } from './parts.js'
 * @import { Office } from './sections.js'
 */

/**
 * @param {Office} office
 * @param {string} name
 */
export function record(office, name) {
  const query = { name, rehearsals: countsRehearsals() };
  const back = h('p', linkTo('‹ All members', { section: 'members' }));
  return [back, answered(office, 'player/show', query, (profile) => [entry(office, profile), results(profile)])];
}

/**
 * @param {Office} office
 * @param {Profile} profile
 */
function entry(office, { name, retired, anonymised, guest, other_names: others, merged, seating_needs: needs }) {
  const unmerges = merged?.map((other) => button(`Unmerge ${other}…`, () => unmerge(other, name), { class: 'named-tool' }));
  if (anonymised) {
    return heading(
      name,
      'Anonymised',
      button('Show their name again…', () => showAgain(name)),
      unmerges,
      rehearsalsTick(office),
    );
  }
  const about = dotted(
    retired && 'Retired',
    guest ? 'Guest' : !retired && 'Member',
    others.length && `also known as ${and([...new Set(others)])}`,
    describeNeeds(needs),
  );
  return heading(
    name,
    about,
    button('Rename…', () => rename(name, (now) => amend({ member: now.name }))),
    button(guest ? 'Make a member…' : 'Make a guest…', () => setGuest(name, !guest)),
    button('Seating…', () => setNeeds(office.view, name, needs)),
    button('Merge…', () => merge(office, name)),
    unmerges,
    retired ? button('Bring back', () => bringBack(name)) : button('Retire…', () => retire(name)),
    button('Anonymise…', () => anonymise(name)),
    rehearsalsTick(office),
  );
}

/** @param {Profile} profile */
function results(profile) {
  const { games, leagues } = profile;
  if (games.length + leagues.length === 0) return h('section.box', h('p', 'No results yet.'));
  return h(
    '.boxes',
    games.map(gameRecord),
    leagues.length > 0 && h('section.box', h('h2', 'Leagues'), grid(SEASONS, leagues)),
    rivals(profile),
  );
}

/** @param {GameRecord} game */
function gameRecord({ title, rating, hands, won, statistics, calls }) {
  const tallies = statistics.filter((tally) => tally.count > 0);
  const lines = tallies.map((tally) => h('li', capital(tally.name), h('b', tally.count)));
  return h(
    'section.box',
    h('h2', title),
    rating &&
      h('p.rating', h('b', rating.club_rating), ` rating, from ${count(rating.results, 'result')} · `, h('small', workings(rating))),
    hands > 0 && h('ul.rows', h('li', 'Recorded hands won', h('b', `${won} of ${hands}`)), lines),
    calls && callRecord(calls),
  );
}

/** @type {Column<InSeason>[]} */
const SEASONS = [
  { title: 'League', class: 'who', cell: (row) => leagueLink(row.league) },
  { title: 'Place', cell: (row) => ordinal(row.place) },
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
  return h(
    'section.box',
    h('h2', 'Top rivals'),
    grid(AGAINST, top),
    rest.length > 0 && h('details', { key: name }, h('summary', `And ${count(rest.length, 'other')}`), grid(AGAINST, rest)),
  );
}

/**
 * @param {Office} office
 * @param {string} player
 */
function merge({ view }, player) {
  const others = view.members.map(({ name }) => name).filter((name) => name !== player);
  const fields = [
    choice(`${player} is the same person as`, 'into', [['', 'Choose…'], ...others], { required: true }),
    h('p.small', 'The name that you choose here stays, with the results of both. They can be unmerged again.'),
  ];

  /** @type {Parameters<typeof form>[3]} */
  function send({ into }, close) {
    function after() {
      close();
      amend({ member: into });
    }
    return act('player/merge', { player, into }, { what: 'The merge', done: () => `${into} now has the results of both.`, after });
  }
  form(`Merge ${player}`, () => fields, 'Merge', send);
}

/**
 * @param {string} player
 * @param {string} from
 */
function unmerge(player, from) {
  /** @param {{name: string}} parted */
  const done = (parted) => `${parted.name} has their own results again.`;
  confirm(`Unmerge ${player}`, h('p', `${player} and ${from} become two members again, each with their own results.`), 'Unmerge', (after) =>
    act('player/unmerge', { player }, { what: `Unmerging ${player}`, done, after }),
  );
}

/**
 * @param {string} player
 * @param {boolean} guest
 */
function setGuest(player, guest) {
  const status = guest ? 'a guest' : 'a member';
  const fields = [
    h('p', 'A guest plays and wins prizes, and has no row in a league. A league that is closed stays as it is.'),
    field('From this day on, or empty for every night', 'from', { type: 'date' }),
  ];
  /** @type {Parameters<typeof form>[3]} */
  function send({ from }, after) {
    const options = { what: `Making ${player} ${status}`, review: reviewed(`Make them ${status}`), after };
    return act('player/set', { player, guest, from }, options);
  }
  form(`Make ${player} ${status}`, () => fields, 'See what changes', send);
}

/** @param {string} player */
function retire(player) {
  confirm(
    `Retire ${player}`,
    h('p', 'They come off the list at the door. Their results stay, and you can bring them back.'),
    'Retire',
    (after) => act('player/retire', { player }, { what: `Retiring ${player}`, done: () => `${player} has retired.`, after }),
  );
}

/** @param {string} player */
const bringBack = (player) =>
  act(
    'player/retire',
    { player, back: true },
    { what: `Bringing ${player} back`, done: () => `${player} is on the list at the door again.` },
  );
