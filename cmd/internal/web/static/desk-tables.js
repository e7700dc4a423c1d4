// A row for each table, trouble first.

import { ask, attempt } from './api.js';
import { lateEntry } from './desk-arrivals.js';
import { correct } from './desk-mend.js';
import { showLink, showPlayer } from './desk-player.js';
import { choice, dialog } from './dialog.js';
import { button, h, link, primary } from './dom.js';
import { dispute, replayOf, showHands } from './hands.js';
import { Totals } from './totals.js';
import { and, signed } from './words.js';

// An earlier round, if that is what is being looked at, and the view that it was fetched for.
let earlier;

function lookBack(desk, round) {
  const looking = (earlier = round === desk.night.round ? undefined : { round, floor: desk.floor, tables: earlier?.round === round ? earlier.tables : [] });
  if (looking) attempt(async () => {
    looking.tables = (await ask('tournament/seating', { tournament: desk.night.name, round })).tables.map(table => ({ ...table, closed: true }));
    desk.redraw();
  });
  queueMicrotask(desk.redraw);
}

// standing says how a table is doing: how urgent that is, and in what words.
function standing({ view, night }, table) {
  const room = view.tables[table.table] ?? {};
  const names = wanted => and(table.seats.filter(seat => !seat.left && wanted(seat)).map(seat => seat.player));
  const away = names(seat => seat.away);
  const missing = night.cards === 'dealt' && !night.rehearsal && names(seat => !room.connected?.includes(seat.seat));
  if (table.closed) return [5, '✓ Finished'];
  if (table.paused_by) return [0, '⚑ Paused by a dispute'];
  if (room.held === 'director') return [0, '⚑ Waiting for you'];
  const tied = names(seat => seat.fate === 'tied');
  if (away) return [1, room.held === 'deserted' ? '⚠ Everyone is away' : `⚠ Away: ${away}`];
  if (missing) return [2, `⚠ Not connected: ${missing}`];
  if (room.held === 'phones') return [2, '⚠ Waiting for phones'];
  if (tied) return [3, `${tied} are tied, so the table plays one more hand`];
  if (night.cards === 'real' && night.outline.actions.includes('totals')) return [3, `No result yet${room.scorekeeper ? ' · scorekeeper connected' : ''}`];
  if (room.held === 'between hands') return [4, 'Between hands'];
  return [4, table.hands ? `Hand ${table.played + 1} of ${table.hands}` : 'Playing'];
}

export function tables(desk) {
  const { view, floor, night, tell } = desk;
  if (earlier && earlier.floor !== floor) lookBack(desk, Math.min(earlier.round, night.round));
  const round = earlier?.round ?? night.round;
  const rows = (earlier?.tables ?? floor.tables).map(table => [table, ...standing(desk, table)]).sort((a, b) => a[1] - b[1]);
  const seated = new Set([...floor.tables.flatMap(table => table.seats.map(seat => seat.player)), ...floor.byes]);
  const unseated = floor.standings.filter(row => !row.out && !row.dropped && !seated.has(row.player)).map(row => row.player);
  const running = night.state === 'running';
  const people = (label, names) => !earlier && running && names.length > 0 && h('p', label, names.map(name => button(name, () => showPlayer(desk, name), { class: 'plain' })));
  return h('section.box',
    h('h2', 'Tables', h('.tools',
      night.round > 1 && h('.tabs', Array.from({ length: night.round }, (_, i) => button(night.in_final && i + 1 === night.round ? 'The final' : `Round ${i + 1}`, () => lookBack(desk, i + 1), { 'aria-pressed': round === i + 1 }))),
      Object.values(view.tables).some(table => ['phones', 'director'].includes(table.held)) && button('Start every shot clock', () => attempt(() => tell('room/go'))),
      running && night.outline.actions.includes('late-entry') && button('Late entry…', () => lateEntry(desk)))),
    people('Bye: ', floor.byes), !night.in_final && people('Waiting for a seat: ', unseated),
    h('ol.tables', rows.slice(0, 200).map(([table, urgency, words]) => row(desk, round, table, urgency, words))));
}

function row(desk, round, table, urgency, words) {
  const { view, night, game, tell } = desk;
  const real = night.cards === 'real', freezeout = night.outline.continuous;
  const figure = seat => (freezeout ? seat.coins : (table.closed || table.played > 0) && (game.coins ? signed(seat.score) : seat.score));
  const disputeFor = hand => dispute(hand.id, choice('Raised by', 'by', Object.entries(hand.players)));
  const current = { id: table.latest, players: Object.fromEntries(table.seats.map(seat => [seat.seat, seat.player])) };
  const number = table.table;
  return h('li', { key: number, class: urgency < 3 && 'urgent', 'aria-label': `Table ${number}` },
    h('b.number', number),
    h('div',
      h('p.state', words),
      h('.sitters', table.seats.map(seat =>
        button([h('span.letter', seat.seat), seat.player, seat.left && ' (left)', ' ', h('b', figure(seat)), seat.fate && h('small', ` ${seat.fate}`)], () => showPlayer(desk, seat.player), { class: 'plain' })))),
    h('.tools',
      !table.closed && ['phones', 'director'].includes(view.tables[number]?.held) && button('Go', () => attempt(() => tell('room/go', { table: number })), { title: 'Start its shot clocks without waiting any longer' }),
      real && !table.closed && [primary(freezeout ? 'Count coins' : 'Enter result', () => enterResult(desk, round, table)), button('Link', () => showLink(desk, { table: number }))],
      real && table.closed && !freezeout && night.state !== 'cancelled' && button('Correct…', () => correct(desk, round, table)),
      !table.closed && table.latest && [link('Watch', replayOf(table.latest), { class: 'button' }), !table.paused_by && button('Dispute…', () => disputeFor(current))],
      (table.played > 0 || (earlier && !real)) && button('Hands', () => showHands(`Table ${number}`, { tournament: night.name }, disputeFor, hand => hand.round === round && hand.table === number))));
}

function enterResult({ night, game, tell }, round, { table, seats }) {
  let totals;
  dialog(`Table ${table}`, ({ close, redraw }) => {
    totals ??= new Totals({ name: `${location.pathname} ${night.name} ${round} ${seats.map(seat => seat.seat + seat.player)}`, seats, game, freezeout: night.outline.actions.includes('count'), redraw });
    return totals.draw((fields, id) => tell('table/result', { round, table, ...fields }, id).then(close));
  });
}
