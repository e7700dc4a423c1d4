// The scorekeeper's sheet, for one table with real cards.

import { games, left, screen, send } from './api.js';
import { confirm } from './dialog.js';
import { button, h, kept, link, toast } from './dom.js';
import { felt, notices, story } from './felt.js';
import { Chooser, legalMoves } from './moves.js';
import { Totals } from './totals.js';
import { undo } from './undo.js';
import { face, stage } from './words.js';

const rules = await games();
const redraw = screen('screen/sheet', {}, render, { whenHidden: true });
const chooser = new Chooser(redraw);

const MODE = `${location.pathname} by move`;
let byMove = kept.get(MODE), totals, mover, rank;

function render(view) {
  const { table, clock } = view;
  const open = table && !table.closed;
  const mode = (label, is) => button(label, () => (kept.set(MODE, (byMove = is)), redraw()), { 'aria-pressed': !!byMove === is });
  document.title = `Table ${view.number} · ${view.tournament}`;
  return h('.sheet',
    h('header.bar',
      h('div', h('h1', `Table ${view.number}`), h('p', `${stage(view, clock)} · ${view.title}`)),
      h('.end', h('b', 'Scorekeeper'), h('p', clock.rehearsal && h('mark', 'rehearsal'), ' ', open && clock.timed && (clock.paused ? 'paused' : face(left(clock.ms_left)))))),
    notices([...(view.notices ?? []), ...(view.news ?? []), ...(table?.time_up ? ['Time is up for this round.'] : [])]),
    open && h('.tabs', mode(view.format === 'freezeout' ? 'Coins' : 'Totals', false), mode('Move by move', true)),
    h('main', !open ? closed(view) : byMove ? moves(view) : counts(view)),
    h('nav.footer', button('Undo my last entry', () => undo(view.tournament), { class: 'plain' }), link('Rules', '/rules', { class: 'button plain' })));
}

const scoresOf = view => view.format === 'rounds' && (rules[view.game].coins ? 'signed' : 'plain');

function closed(view) {
  const { table } = view;
  const why = view.state === 'registering' ? 'The players will show here once the director starts.'
    : view.state === 'running' && view.format === 'rounds' ? 'The next round will show here.' : 'Thank you.';
  return [
    h('.placard', { role: 'status' }, h('h2', table?.seats.length ? 'This table’s result is in' : 'Nothing to record'), h('p', why)),
    table?.seats.length > 0 && felt({ seats: table.seats, scores: scoresOf(view) }),
  ];
}

function counts(view) {
  const { table, tournament } = view;
  const freezeout = view.format === 'freezeout';
  const name = `${location.pathname} ${table.round} ${table.seats.map(seat => seat.seat + seat.player)}`;
  if (totals?.name !== name) totals = new Totals({ name, seats: table.seats, game: rules[view.game], freezeout, redraw });
  const out = ({ player }) => confirm(`${player} is out`, h('p', `${player} has no coins left, and leaves the table.`), 'Out', () => send('tournament/bust', { tournament, players: [player] }));
  return [
    freezeout && [
      h('h2', 'Who is out?'),
      h('.outs', table.seats.map(seat => h('.total', h('span.letter', seat.seat), h('b', seat.player), h('span', seat.coins), button('Out', () => out(seat), { 'aria-label': `${seat.player} is out` })))),
      h('h2', 'Count the coins'),
    ],
    totals.draw((fields, id) => send('table/result', { tournament, round: table.round, table: table.table, ...fields }, id).then(() => toast('Sent.'))),
  ];
}

function moves(view) {
  const { table } = view;
  const game = rules[view.game];
  const drawn = felt({ seats: table.seats, layout: table.layout, toAct: table.to_act, scores: scoresOf(view) });
  if (table.to_act.length === 0) return [drawn, h('p.notice', table.paused_by ? 'The table is paused until the director rules.' : table.plain_waiting)];

  // A card that is face down is recorded as unseen, so that this page never holds one.
  const all = legalMoves(table, game).filter(move => !move.verb.as || move.card === '?');
  const seat = table.to_act.includes(mover) ? mover : table.to_act[0];
  const own = all.filter(move => move.seat === seat);
  const tacit = all.filter(move => move.verb.unwritten);
  // A whole deck is too much to look through, so its rank is chosen first.
  const deck = [...new Set(own.map(move => move.card).filter(Boolean))];
  const ranks = deck.length > 10 && [...new Set(deck.filter(name => name !== '?').map(name => name.slice(0, -1)))];
  if (rank?.prompt !== table.prompt_id) rank = { prompt: table.prompt_id };
  const hand = ranks ? deck.filter(name => (rank.chosen ? name.slice(0, -1) === rank.chosen : name === '?')) : deck;
  const pick = chosen => button(chosen, () => ((rank.chosen = rank.chosen === chosen ? undefined : chosen), redraw()), { 'aria-pressed': rank.chosen === chosen });
  return [
    drawn, story(view.ending ?? view.steps.slice(-2)),
    table.last && h('p.receipt', 'Last hand’s receipt ', h('code', table.last.receipt)),
    h('.dock',
      h('.prompt', h('p', { role: 'status' }, table.prompt)),
      h('.options', table.to_act.length > 1 && table.seats.filter(s => table.to_act.includes(s.seat)).map(s =>
        button(s.player, () => ((mover = s.seat), redraw()), { 'aria-pressed': s.seat === seat }))),
      ranks && h('.keys', { role: 'group', 'aria-label': 'The card’s rank' }, ranks.map(pick)),
      chooser.draw({ table, game, moves: own, hand }),
      tacit.length > 1 && h('.buttons', button(`Everyone: ${tacit[0].verb.title.toLowerCase()}`, chooser.play(table, ...tacit.map(move => move.line))))),
  ];
}
