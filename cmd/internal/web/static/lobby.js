// The public page: who sits where tonight, and the way to every table of standings.

import { address, screen } from './api.js';
import { h } from './dom.js';
import { replayOf } from './hands.js';
import { byName, stage } from './words.js';

screen('screen/display', {}, ({ floor, tournaments, leagues }) => [
  h('header.bar', h('div', h('h1', 'Cardroom'), h('p', floor && `${floor.tournament.name} · ${stage(floor.tournament)}`)),
    h('.end', h('a', { href: '/display' }, 'Display'), h('a', { href: '/rules' }, 'Rules'))),
  h('main.lobby',
    h('section.box', h('h2', 'Standings'),
      tournaments.length + leagues.length === 0 && h('p', 'Nothing has been played yet.'),
      h('ul.rows',
        leagues.slice().reverse().map(league => h('li', h('a', { href: address('/standings', { league }) }, league), h('small', 'league'))),
        tournaments.slice(-30).reverse().map(({ name, state, date, rehearsal }) =>
          h('li', h('a', { href: address('/standings', { tournament: name }) }, name), h('small', rehearsal && 'rehearsal · ', state === 'finished' ? date : state))))),
    floor?.tournament.state === 'running' && seating(floor)),
]);

function seating({ tables, byes }) {
  const where = ({ table, latest }, seat) => (text => (latest ? h('a', { href: replayOf(latest) }, text) : h('span', text)))(`Table ${table}, seat ${seat}`);
  const everyone = [...tables.flatMap(table => table.seats.map(({ player, seat }) => [player, where(table, seat)])), ...byes.map(player => [player, h('span', 'Bye')])];
  return h('section.box.seating', h('h2', 'Who sits where'),
    h('ul.rows', everyone.sort(([a], [b]) => byName(a, b)).map(([player, place]) => h('li', h('b', player), place))));
}
