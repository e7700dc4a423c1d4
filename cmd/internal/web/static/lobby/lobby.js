// The public page: the way in while a door is open, who sits where in whatever is running, and the way to every table of standings.

import { address } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { screen } from '../lib/watch.js';
import { byName, dotted, plain } from '../lib/words.js';
import { joining, ownPages } from './joining.js';
import { isKnocking, waitAtDoor } from './knock.js';

/** @import { Listing, NightSeats, PublicPage } from '../lib/types.d.ts' */

const TOURNAMENTS_LISTED = 30;

let sought = '';
/** @type {() => void} */
const again = isKnocking() ? waitAtDoor() : screen('screen/lobby', {}, render);

/** @param {PublicPage} view */
function render(view) {
  const { running } = view;
  const stages = running.map(({ name, stage }) => h('p', dotted(name, stage)));
  const links = h(
    '.end',
    h('a', { href: '/club/' }, 'Results'),
    h('a', { href: '/display' }, 'Display'),
    h('a', { href: '/rules' }, 'Rules'),
  );
  return [
    h('header.bar', h('div', h('h1', 'Cardroom'), stages), links),
    h('main.lobby', ownPages(view), joining(view, again), running.length > 0 && seating(running), standings(view)),
  ];
}

/**
 * placesIn lists everyone in a tournament. A seat leads to its table's latest hand.
 * @param {NightSeats} night
 */
function placesIn({ name, tables, byes }) {
  const seated = tables.flatMap(({ table, seats, latest }) =>
    seats.map(({ player, seat, left }) => ({ name, player, where: left ? 'Has left' : `Table ${table}, seat ${seat}`, latest })),
  );
  return [...seated, ...byes.map((player) => ({ name, player, where: 'Bye', latest: undefined }))];
}

/** @param {Event} event */
function seek(event) {
  sought = /** @type {HTMLInputElement} */ (event.target).value;
  again();
}

/** @param {NightSeats[]} running */
function seating(running) {
  const found = running.flatMap(placesIn).filter(({ player }) => plain(player).includes(plain(sought)));
  const rows = found
    .sort((a, b) => byName(a.player, b.player))
    .map(({ name, player, where, latest }) => {
      const who = h('div', h('b', player), running.length > 1 && h('small', name));
      return h('li', who, latest ? h('a', { href: replayOf(latest) }, where) : h('span', where));
    });
  return h(
    'section.box.seating',
    h('h2', 'Who sits where'),
    h('input', { type: 'search', value: sought, placeholder: 'Find a name', 'aria-label': 'Find a name', oninput: seek }),
    rows.length > 0 ? h('ul.rows', rows) : h('p', 'Nobody of that name has a seat.'),
  );
}

/** @param {string} league */
const leagueRow = (league) => h('li', h('a', { href: address('/standings', { league }) }, league), h('small', 'league'));

/** @param {Listing} listing */
function tournamentRow({ name, state, date, rehearsal }) {
  const note = dotted(rehearsal && 'rehearsal', state === 'finished' ? date : state);
  return h('li', h('a', { href: address('/standings', { tournament: name }) }, name), h('small', note));
}

/** @param {PublicPage} view */
function standings({ leagues, tournaments }) {
  const rows = [...tournaments.slice(-TOURNAMENTS_LISTED).map(tournamentRow), ...leagues.map(leagueRow)].reverse();
  return h('section.box', h('h2', 'Standings'), rows.length > 0 ? h('ul.rows', rows) : h('p', 'Nothing has been played yet.'));
}
