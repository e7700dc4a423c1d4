// The replay viewer.

import { act } from '../lib/act.js';
import { asked, Trouble } from '../lib/club.js';
import { disputePrivately } from '../lib/confide.js';
import { button, byID, h, redraw } from '../lib/dom.js';
import { felt } from '../lib/felt.js';
import { form, words } from '../lib/form.js';
import { deadEnd, watch } from '../lib/watch.js';
import { caption, rulings, stepList } from './record.js';

// The seats are placed with cos(), which the oldest browsers that run the pages lack.
const DRAWS_OVALS = CSS.supports('top', 'calc(1px * cos(0deg))');

/** @import { Replay, Seat } from '../lib/types.d.ts' */

const { id } = asked;
const SPECTATOR = '';
const EVERY_CARD = 'all';

/** @type {Replay | Trouble | undefined} */
let latest;
let stop = () => {};
/** Whose cards are shown. Nobody is shown a hidden card unasked. */
let eyes = SPECTATOR;
/** The move that is shown. At the end, it follows a hand in progress. */
let at = /^\d+$/.test(asked.at ?? '') ? Number(asked.at) : Infinity;
/** A corrected hand opens on what counts, unless the link is to a move that was played. */
let asPlayed = at !== Infinity;

/** @param {Replay | Trouble} view */
function receive(view) {
  latest = view;
  show();
}

/** @param {string} through */
function look(through) {
  stop();
  eyes = through;
  stop = watch('hand/replay', { id, layouts: true, spectator: eyes === SPECTATOR, as: eyes === EVERY_CARD ? '' : eyes }, receive);
}

function reveal() {
  const fields = [h('p', 'This is logged, and the table is told.'), words('Reason', 'reason')];
  form(
    'See every card',
    () => fields,
    'Reveal',
    ({ reason }, close) => {
      /** @param {Replay} revealed */
      function after(revealed) {
        close();
        stop();
        eyes = EVERY_CARD;
        receive(revealed);
      }
      return act('hand/reveal', { hand: id, reason, layouts: true }, { what: 'The reveal', done: () => '', after });
    },
  );
}

/**
 * position returns the version of the hand that is shown, and how far into it.
 * @param {Replay} replay
 */
function position(replay) {
  const hand = (!asPlayed && replay.corrected) || replay;
  const { steps } = hand;
  const last = steps.length - 1;
  return { hand, steps, last, move: Math.min(at, last) };
}

/**
 * @param {Replay} replay
 * @param {number} move
 */
function go(replay, move) {
  at = move >= position(replay).last ? Infinity : Math.max(move, 0);
  show();
}

/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

addEventListener('keydown', ({ key, target }) => {
  const by = KEYS[key];
  const typing = target instanceof Element && target.closest('input, select, textarea');
  if (by && latest && !(latest instanceof Trouble) && !typing) go(latest, position(latest).move + by);
});

function show() {
  if (!latest) return;
  document.title = id;
  redraw(byID('page'), latest instanceof Trouble ? deadEnd(latest) : render(latest));
  const list = document.querySelector('.steps');
  const current = list?.querySelector('[aria-current]');
  if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop - (list.clientHeight - current.clientHeight) / 2;
}

/** @param {Replay} replay */
function render(replay) {
  const { hand, steps, last, move } = position(replay);
  const over = Boolean(hand.winners) && move === last;
  const next = steps[move + 1]?.seat;
  const table = felt({
    seats: (!asPlayed && replay.counts) || hand.seats,
    layout: steps[move].layout,
    toAct: next ? [next] : [],
    from: hand.as,
    showHands: true,
    scores: over && (hand.stake ? 'signed' : 'plain'),
  });
  return [
    header(replay),
    h(
      'main.replay',
      h(
        'section.stagehand',
        { class: DRAWS_OVALS && fitsAnOval(hand.seats) && 'oval' },
        versions(replay),
        eyepiece(replay),
        table,
        caption(steps[move], move === last && replay),
        transport(replay),
      ),
      h(
        'section.record',
        rulings(replay),
        replay.may_dispute && h('.tools', disputePrivately(id)),
        stepList(hand, move, (to) => go(replay, to)),
      ),
    ),
  ];
}

/**
 * More seats or longer names would cover each other, so they are listed.
 * @param {Seat[]} seats
 */
const fitsAnOval = (seats) => seats.length <= 6 && seats.every(({ player }) => player.length <= 20);

/** @param {Replay} replay */
function header({ title, stake, rehearsal, receipt, void: given }) {
  const about = h('p', stake ? `${title}, stake ${stake} ` : `${title} `, rehearsal && h('mark', 'rehearsal'));
  const ending = receipt ? [h('p', 'Receipt'), h('code', receipt)] : h('b', given ? 'Void' : 'Being played');
  return h('header.bar', h('div', h('h1', id), about), h('.end', ending));
}

/** @param {Replay} replay */
function versions(replay) {
  if (!replay.corrected) return null;
  /** @type {(label: string, played: boolean) => import('../lib/dom.js').View} */
  const version = (label, played) => {
    function choose() {
      asPlayed = played;
      go(replay, Infinity);
    }
    return button(label, choose, { 'aria-pressed': asPlayed === played });
  };
  return h('.tabs', { role: 'group', 'aria-label': 'Version' }, version('As corrected', false), version('As played', true));
}

/** @param {Replay} replay */
function eyepiece({ seats, open, own, may_reveal: mayReveal }) {
  /** @type {(label: string, through: string) => import('../lib/dom.js').View} */
  const choice = (label, through) => button(label, () => look(through), { 'aria-pressed': eyes === through });
  const visible = seats.filter(({ seat }) => open || seat === own);
  if (visible.length === 0 && !mayReveal) return null;
  return h(
    '.tabs',
    { role: 'group', 'aria-label': 'Seen as' },
    choice('Spectator', SPECTATOR),
    visible.length > 0 && seatChooser(visible),
    open && choice('Every card', EVERY_CARD),
    mayReveal && button('Reveal…', reveal, { 'aria-pressed': eyes === EVERY_CARD }),
  );
}

/** @param {Seat[]} seats */
function seatChooser(seats) {
  /** @param {Event} event */
  const oninput = (event) => look(/** @type {HTMLSelectElement} */ (event.target).value);
  const options = seats.map(({ seat, player }) => h('option', { value: seat }, player));
  const value = eyes === EVERY_CARD ? SPECTATOR : eyes;
  return h('select', { 'aria-label': 'Seen from a seat', value, oninput }, h('option', { value: SPECTATOR }, 'A seat…'), options);
}

/** @param {Replay} replay */
function transport(replay) {
  const { move, last } = position(replay);
  /** @param {Event} event */
  const oninput = (event) => go(replay, /** @type {HTMLInputElement} */ (event.target).valueAsNumber);
  return h(
    '.transport',
    button('◀ Back', () => go(replay, move - 1), { disabled: move === 0 }),
    h('input', { type: 'range', min: 0, max: last, value: move, 'aria-label': 'Move', oninput }),
    button('Forward ▶', () => go(replay, move + 1), { disabled: move === last }),
  );
}

look(SPECTATOR);
