// The replay viewer.

import { asked, send, watch } from './api.js';
import { withSuits } from './cards.js';
import { form, words } from './dialog.js';
import { button, draw, h, page } from './dom.js';
import { felt } from './felt.js';
import { signed, timeOf } from './words.js';

const { id } = asked;
const SPECTATOR = '', EVERY_CARD = 'all';

let replay, stop;
let eyes = SPECTATOR; // nobody is shown a hidden card unasked
let at = asked.at ? Number(asked.at) : Infinity; // at the end, it follows a hand in progress
let corrected = false;

function look(through) {
  stop?.();
  eyes = through;
  const query = { id, layouts: true, spectator: eyes === SPECTATOR, as: eyes === EVERY_CARD ? '' : eyes };
  stop = watch('hand/replay', query, view => (replay = view) && redraw());
}

function reveal() {
  form('See every card', () => [h('p', 'This is logged, and the table is told.'), words('Reason', 'reason')], 'Reveal', async ({ reason }) => {
    const revealed = await send('hand/reveal', { hand: id, reason, layouts: true });
    stop();
    [replay, eyes] = [revealed, EVERY_CARD];
    redraw();
  });
}

const shown = () => (corrected && replay.corrected) || replay;
const last = () => shown().steps.length - 1;

function go(move) {
  at = move >= last() ? Infinity : Math.max(move, 0);
  redraw();
}

addEventListener('keydown', event => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (by && replay && !event.target.closest('input, select, textarea')) go(Math.min(at, last()) + by);
});

function redraw() {
  const hand = shown();
  const move = Math.min(at, last());
  const step = hand.steps[move];
  const over = hand.winners && move === last();
  document.title = id;
  draw(page,
    h('header.bar',
      h('div', h('h1', id), h('p', hand.title, hand.stake && `, stake ${hand.stake}`, ' ', replay.rehearsal && h('mark', 'rehearsal'))),
      h('.end', replay.receipt ? [h('p', 'Receipt'), h('code', replay.receipt)] : h('b', replay.void ? 'Void' : 'Being played'))),
    h('main.replay',
      h('section.stagehand',
        eyepiece(),
        felt({ seats: hand.seats, layout: step.layout, toAct: over ? [] : [hand.steps[move + 1]?.seat], from: hand.as, showHands: true, scores: over && (hand.stake ? 'signed' : 'plain') }),
        h('.transport',
          button('◀ Back', () => go(move - 1), { disabled: move === 0 }),
          h('input', { type: 'range', min: 0, max: last(), value: move, 'aria-label': 'Move', oninput: event => go(Number(event.target.value)) }),
          button('Forward ▶', () => go(move + 1), { disabled: move === last() })),
        h('p.now', { role: 'status' }, move ? `${move}. ${step.player} ${withSuits(step.did)}` : 'Before the first move')),
      h('section.record', rulings(), steps(hand, move))));
  const list = page.querySelector('.steps'), current = list.querySelector('[aria-current]');
  list.scrollTop = current.offsetTop - list.offsetTop - (list.clientHeight - current.clientHeight) / 2;
}

function eyepiece() {
  const seats = replay.seats.filter(seat => replay.open || seat.seat === replay.own);
  const choices = [[SPECTATOR, 'Spectator'], ...seats.map(seat => [seat.seat, seat.player]), ...(replay.open ? [[EVERY_CARD, 'Every card']] : [])];
  return h('.tabs', { role: 'group', 'aria-label': 'Seen as' },
    choices.map(([value, label]) => button(label, () => look(value), { 'aria-pressed': eyes === value })),
    replay.may_reveal && button('Reveal…', reveal, { 'aria-pressed': eyes === EVERY_CARD }));
}

function steps(hand, move) {
  const asidesAfter = (step, next) => (hand.asides ?? []).filter(aside => aside.seq > step.seq && !(aside.seq > next?.seq));
  const disputesAt = step => (hand.disputes ?? []).filter(dispute => dispute.at > 0 && dispute.at === step.move);
  return h('ol.steps', hand.steps.map((step, i) =>
    h('li', { 'aria-current': i === move ? 'step' : undefined },
      button([h('span.n', i || ''), h('span', i ? [h('b', step.player), ` ${withSuits(step.did)}`] : 'The start'),
        h('small', step.time && timeOf(step.time), i > 0 && step.by && ` · ${step.by}`)], () => go(i), { class: 'plain' }),
      step.notes?.map(note => h('p.why', withSuits(note))),
      asidesAfter(step, hand.steps[i + 1]).map(aside => h('p.notice', `${timeOf(aside.time)} ${aside.says}`)),
      disputesAt(step).map(dispute => h('p.notice', `${dispute.by} disputes this move.`)))));
}

function rulings() {
  const scores = seats => seats.map(seat => `${seat.player} ${replay.stake ? signed(seat.score) : seat.score}`).join(' · ');
  const version = (label, is) => button(label, () => (([corrected, at] = [is, Infinity]), redraw()), { 'aria-pressed': corrected === is });
  return h('.rulings',
    replay.winners && h('p', h('b', 'As played: '), scores(replay.seats)),
    replay.void && h('p.notice', `This hand is void: ${replay.void}.`),
    replay.disputes?.map(dispute => h('.notice',
      h('p', h('b', `${timeOf(dispute.time)} ${dispute.by}: `), dispute.claim),
      dispute.open && h('p', 'Not yet ruled on.'),
      dispute.rulings.map((ruling, i) => h('p', `${timeOf(ruling.time)} ${ruling.says}`, i < dispute.rulings.length - 1 && ' (replaced)')),
      dispute.owed?.map(debt => h('p', debt.says)))),
    replay.counts && h('p', h('b', 'It now counts as: '), scores(replay.counts)),
    replay.corrected && h('.tabs', version('As played', false), version('As corrected', true)));
}

look(SPECTATOR);
