// The public page: the way in while a door is open, who sits where in whatever is running, and the way to every table of standings.

import { address } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { screen } from '../lib/watch.js';
import { byName, dotted, plain, shortDayOf, stageOf, whenOf } from '../lib/words.js';
import { logo } from '../parts/logo.js';
import { panel, row } from '../parts/panel.js';
import { joining, ownPages } from './joining.js';
import { isKnocking, waitAtDoor } from './knock.js';
import { receiptPanel } from './receipt.js';

/** @import { Identity, Listing, NightSeats, PublicPage } from '../lib/types.d.ts' */

const PAGES = { '/club/': 'Results', '/display': 'Wall', '/rules': 'Rules' };

/** @param {PublicPage} view */
const hasResults = ({ tournaments }) => tournaments.some(({ state }) => state !== 'registering');

let sought = '';
/** @type {() => void} */
const again = isKnocking() ? waitAtDoor() : screen('screen/lobby', {}, render);

/** @param {PublicPage} view */
function render(view) {
  const { running, club } = view;
  document.title = club?.name ?? 'Cardroom';
  const stages = running.map(({ name, stage }) => h('p', dotted(name, stage)));
  const links = Object.entries(PAGES).map(([href, label]) => h('a.button.quiet', { href }, label));
  const panels = [
    ownPages(view),
    joining(view, again),
    running.length > 0 && seating(running),
    running.length === 0 && nextNight(view),
    standings(view),
    hasResults(view) && receiptPanel(again),
    about(club),
  ];
  return [
    h(
      'header.bar.on-felt',
      { class: club?.name && 'named' },
      h('.titled', logo(club), h('div', h('h1', document.title), stages)),
      h('nav', links),
    ),
    h('main', { tabindex: 0 }, h('.panels.lobby', panels)),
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
  sought = valueIn(event);
  again();
}

/** @param {NightSeats[]} running */
function seating(running) {
  const found = running.flatMap(placesIn).filter(({ player }) => plain(player).includes(plain(sought)));
  const rows = found
    .sort((a, b) => byName(a.player, b.player))
    .map(({ name, player, where, latest }) => {
      const who = [h('b', player), running.length > 1 && h('small', name)];
      return row(who, latest ? h('a.figure', { href: replayOf(latest) }, where) : h('span.figure', where));
    });
  return panel(
    'Who sits where',
    null,
    h('input', { type: 'search', value: sought, placeholder: 'Find a name', 'aria-label': 'Find a name', oninput: seek }),
    rows.length > 0 ? h('ul.rows', rows) : h('p', 'Nobody of that name has a seat.'),
  );
}

/** @param {Identity} [club] */
function about({ venue, contact } = {}) {
  return (venue || contact) && panel('The club', null, venue && h('p', venue), contact && h('p', contact));
}

/** @param {PublicPage} view */
function nextNight({ next }) {
  if (!next) return null;
  const calendar = h('a.button.quiet.compact', { href: '/club/calendar.ics' }, 'Add to my calendar');
  return panel('Next night', calendar, h('ul.rows', row([h('b', next.name), h('small', whenOf(next))])));
}

/** @param {string} league */
const leagueRow = (league) => row(h('a', { href: address('/standings', { league }) }, league), h('small', 'season'));

/** @param {Listing} listing */
function tournamentRow({ name, state, date, rehearsal }) {
  const note = dotted(rehearsal && 'rehearsal', state === 'finished' && date ? shortDayOf(date) : stageOf(state).toLowerCase());
  return row(h('a', { href: address('/standings', { tournament: name }) }, name), h('small', note));
}

/** @param {PublicPage} view */
function standings({ leagues, tournaments, at_hand: atHand = [] }) {
  const withPlayers = tournaments.filter(({ name, state, players }) => atHand.includes(name) || (state !== 'registering' && players > 0));
  const rows = [...withPlayers.map(tournamentRow), ...leagues.map(leagueRow)].reverse();
  return panel('Standings', null, rows.length > 0 ? h('ul.rows', rows) : h('p', 'Nothing has been played yet.'));
}
