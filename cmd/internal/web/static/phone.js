// A player's phone.

import { address, attempt, games, left, screen, send } from './api.js';
import { dialog, form, words } from './dialog.js';
import { button, h, kept, link, primary, toast } from './dom.js';
import { felt, notices, story } from './felt.js';
import { dispute, replayOf, showHands } from './hands.js';
import { Chooser, legalMoves } from './moves.js';
import { and, face, ordinal, signed, stage, timeOf } from './words.js';

const rules = await games();
const redraw = screen('screen/phone', {}, render, { whenHidden: true });
const chooser = new Chooser(redraw);

// What this player has seen and tapped away: a seat, a showdown, and their cards if hidden.
const seen = { ...kept.get(location.pathname) };
function see(changes) {
  kept.set(location.pathname, Object.assign(seen, changes));
  redraw();
}

const seatOf = view => view.spot && `Table ${view.spot.table}, seat ${view.spot.seat}`;
const showing = view => view.showdown && seen.showdown !== view.showdown.id;
const sitting = view => `${view.clock.round}: ${seatOf(view)}`;
const seconds = (view, seat) => (clock => clock && Math.max(Math.ceil(left(clock.ms_left) / 1000), 0))(view.shot_clocks.running?.[seat]);

let wasAsked;

function render(view) {
  const { table } = view;
  const playing = view.state === 'running' && table && !table.closed && !view.dropped;
  const asked = playing && table.legal.length > 0;
  if (asked && !wasAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  wasAsked = asked;
  document.title = `${asked ? 'Your turn · ' : ''}${view.player} · ${view.tournament}`;

  let main;
  if (showing(view)) main = showdown(view);
  else if (playing && seen.seat !== sitting(view)) main = newSeat(view);
  else if (playing && table.as) main = play(view);
  else main = wait(view);
  return h('.phone', header(view), warnings(view), main, footer(view));
}

function header(view) {
  const { table, clock } = view;
  const stake = table?.stake ?? clock.stake;
  const facts = [stage(view), table?.hand && table.hands > 0 && !showing(view) && `hand ${table.played + 1} of ${table.hands}`, stake && `stake ${stake}`];
  return h('header.bar',
    h('div', h('h1', (view.state === 'running' && seatOf(view)) || view.tournament), h('p', facts.filter(Boolean).join(' · '))),
    h('.end', h('b', view.player), h('p', clock.rehearsal && h('mark', 'rehearsal'), ' ',
      view.state === 'running' && (clock.paused ? 'paused' : clock.timed && face(left(clock.ms_left))))));
}

function warnings(view) {
  const { devices } = view;
  return h('div',
    view.away && h('.away', h('p', 'You are marked away, so your moves are being made for you.'), primary('I’m back', () => attempt(() => send('room/back', { tournament: view.tournament })))),
    notices([
      view.state === 'running' && view.clock.paused && `${view.clock.idle ? 'Nothing has happened for hours, so the clock is paused' : 'The director has paused the clock'}. Nobody is timed out until it runs again.`,
      devices.length > 1 && `Your seat has been opened on ${devices.length} devices, the latest at ${timeOf(devices.at(-1))}. If one is not yours, call the director.`,
      view.table?.play_off,
      ...(view.notices ?? []),
    ].filter(Boolean)));
}

function ready(view, changes) {
  see(changes);
  if (view.table?.hand && view.cards === 'dealt') attempt(() => send('room/ready', { hand: view.table.hand }));
}

function newSeat(view) {
  const others = view.table.seats.filter(seat => seat.seat !== view.spot.seat).map(seat => seat.player);
  return [
    h('main.placard', { role: 'alert', key: 'seat' },
      h('p', seen.seat ? 'You have a new seat' : `Welcome to ${view.tournament}`),
      h('.spot', h('div', 'Table', h('b', view.spot.table)), h('div', 'Seat', h('b', view.spot.seat))),
      h('p', `${view.title}, with ${and(others)}.`),
      button('How to play', () => showRules(view))),
    h('.dock', h('.buttons', primary('I’m at my seat', () => ready(view, { seat: sitting(view) })))),
  ];
}

function showdown(view) {
  const { showdown: hand, table } = view;
  const own = hand.seats.find(seat => seat.seat === hand.as);
  const next = table?.hand && view.cards === 'dealt' && seen.seat === sitting(view);
  const waiting = view.shot_clocks.ms_for_ready;
  return [
    h('main.showdown', { key: 'showdown' },
      h('h2.verdict', { role: 'alert' }, `${hand.winners.includes(hand.as) ? 'You win' : `${and(hand.seats.filter(seat => hand.winners.includes(seat.seat)).map(seat => seat.player))} won`}`,
        h('span', `You ${hand.stake ? signed(own.score) : `score ${own.score}`}`)),
      story(hand.steps),
      h('p.receipt', 'Receipt ', h('code', hand.receipt), ' ', link('Replay', replayOf(hand.id))),
      felt({ seats: hand.seats, layout: hand.layout, from: hand.as, showHands: true, scores: hand.stake ? 'signed' : 'plain' })),
    h('.dock', h('.buttons', primary(['Ready', waiting && h('span', { 'aria-hidden': true }, ` (${Math.max(Math.ceil(left(waiting) / 1000), 0)})`)],
      () => (next ? ready(view, { showdown: hand.id }) : see({ showdown: hand.id }))))),
  ];
}

const tableOf = (view, more) => felt({
  seats: view.table.seats, layout: view.table.layout, toAct: view.table.to_act, from: view.spot.seat,
  scores: !view.continuous && (view.table.played > 0 || view.table.closed) && (rules[view.game].coins ? 'signed' : 'plain'), ...more,
});

function play(view) {
  const { table } = view;
  const game = rules[view.game];
  const moves = legalMoves(table, game);
  const clock = view.shot_clocks.running?.[table.as];
  const hand = table.layout.places.find(place => place.seat === table.as).hand ?? [];
  return [
    h('main.play', { key: 'play' }, h('div', tableOf(view, { seconds: seat => seconds(view, seat) }), story(view.steps.slice(-2)))),
    h('.dock', { class: moves.length > 0 && 'asked' },
      h('.fuse', { style: `--left: ${clock ? Math.max(left(clock.ms_left) / clock.ms_limit, 0) : 0}` }),
      h('.prompt',
        h('p', { role: 'status' }, moves.length ? [h('b', 'Your turn. '), instruction(view, moves)] : held(view) || table.prompt),
        clock && h('b.seconds', { role: 'timer', 'aria-label': 'Seconds left' }, seconds(view, table.as)),
        button(seen.hidden ? 'Show' : 'Hide', () => see({ hidden: !seen.hidden }), { class: 'plain', 'aria-label': `${seen.hidden ? 'Show' : 'Hide'} my cards` })),
      chooser.draw({ table, game, moves, hand, hidden: seen.hidden })),
  ];
}

function instruction(view, moves) {
  const verbs = [...new Set(moves.map(move => move.verb))];
  if (verbs.some(verb => verb.race)) return view.table.prompt.replace(/^.* may (.)/, (_, first) => first.toUpperCase());
  const titles = verbs.map(verb => verb.title.toLowerCase());
  return titles.length > 1 ? `You may ${and(titles).replace(' and ', ' or ')}.` : `${verbs[0].title}: choose one.`;
}

function held({ table, shot_clocks: clocks }) {
  const names = letters => and(table.seats.filter(seat => letters.includes(seat.seat)).map(seat => seat.player));
  if (table.paused_by) return 'The table is paused until the director rules.';
  if (clocks.held === 'director') return 'The clocks wait for the director.';
  return clocks.absent && `Waiting for ${names(clocks.absent)} to connect.`;
}

function waitingFor(view) {
  const { table } = view;
  if (view.state === 'registering') return ['You are entered', 'Your seat will show here once the director starts.'];
  if (view.state === 'cancelled') return ['Cancelled', 'The director has cancelled this tournament.'];
  if (view.state === 'finished') return [`You finished ${ordinal(view.place)}`, 'Every hand’s cards are now open to all.'];
  if (view.dropped) return ['You have dropped out', 'Ask the director if you want to come back.'];
  if (view.out) return ['You are out', view.clock.late_entry ? 'Late entry is still open: ask the director if you may enter again.' : 'Thank you for playing.'];
  if (view.bye) return ['You have a bye', 'Your next seat will show here.'];
  if (!table) return view.in_final ? ['The final is being played', ''] : ['No seat in this round', 'Your next seat will show here.'];
  const fate = table.seats.find(seat => seat.player === view.player)?.fate;
  if (table.closed) return [fate && !view.in_final ? `You are ${fate}` : 'Your table has finished', 'Waiting for the other tables, and for the director to go on.'];
  if (view.cards === 'real') return ['Play with real cards', 'Your scorekeeper keeps the record.'];
  return [view.clock.break ? 'Break' : 'Between hands', table.plain_waiting ?? 'You will be dealt into the next one.'];
}

function wait(view) {
  const [heading, more] = waitingFor(view);
  const recorded = view.steps?.some(step => step.move > 0);
  return h('main', { key: 'wait' },
    h('.placard', { role: 'status' }, h('h2', heading), h('p', more), link('Standings', address('/standings', { tournament: view.tournament }), { class: 'button' })),
    view.table && tableOf(view, recorded ? {} : { layout: {}, toAct: [] }));
}

function showRules(view) {
  dialog(view.title, () => [
    h('ol.primer', rules[view.game].primer.map(sentence => h('li', sentence))),
    h('p', link('Every rule and variant, by number', '/rules')),
    view.table?.seed_hash && h('p.small', 'This hand’s shuffle is sealed by the hash ', h('code', view.table.seed_hash)),
  ]);
}

// With real cards there may be no recorded hand to dispute, and the desk is told all the same.
function callDirector(view) {
  const { table } = view;
  const current = table?.as || view.steps?.some(step => step.move > 0) ? table.hand : undefined;
  const hand = showing(view) ? view.showdown.id : current;
  if (hand) return dispute(hand);
  form('Call the director', () => words('What happened?', 'claim', { maxlength: 1000 }), 'Call the director',
    ({ claim }) => send('room/call', { claim }).then(() => toast('The director has been told.')));
}

const footer = view => h('nav.footer',
  button('Call the director', () => callDirector(view), { class: 'plain' }),
  button('Rules', () => showRules(view), { class: 'plain' }),
  button('My hands', () => showHands('My hands and receipts', { tournament: view.tournament, player: view.player }, hand => dispute(hand.id)), { class: 'plain' }));
