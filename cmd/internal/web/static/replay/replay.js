// The replay, by which a dispute is settled.

import { act, attempt } from '../lib/act.js';
import { ask, asked, Trouble } from '../lib/club.js';
import { disputePrivately } from '../lib/disputes.js';
import { byID, h, redraw, valueIn } from '../lib/dom.js';
import { deadEnd, watch } from '../lib/watch.js';
import { brief } from '../lib/words.js';
import { disputeFor } from '../night/disputes.js';
import { ruleOnHand } from '../night/ruling.js';
import { button, compact, primary } from '../parts/button.js';
import { form, words } from '../parts/form.js';
import { dots, item } from '../parts/menu.js';
import { notice } from '../parts/notice.js';
import { showWhy } from '../parts/why.js';
import { captionAt, disputesOf, feltAt, momentOf, subtitleOf, titleOf } from './moment.js';
import { showProof, stepList } from './record.js';

/**
 * @import { Dispute, Replay } from '../lib/types.d.ts'
 * @import { Group, Item } from '../parts/menu.js'
 * @import { Moment } from './moment.js'
 */

const { id } = asked;
const SPECTATOR = '';
const EVERY_CARD = 'all';

/** With more moves than this, a slider takes the place of a mark for each. */
const MOST_MARKS = 60;

/** @type {Replay | Trouble | undefined} */
let latest;
let stop = () => {};
/** Whose cards are shown. Nobody is shown a hidden card unasked. */
let eyes = SPECTATOR;
/** The move that is shown, once one has been chosen. At the end, it follows a hand in progress. @type {number | undefined} */
let at = /^\d+$/.test(asked.at ?? '') ? Number(asked.at) : undefined;
let asRecorded = false;
/** The wall follows this page, move by move. */
let onWall = false;

/**
 * now returns the moment that is shown. Until one is chosen, that is the move in dispute, or else the end.
 * @param {Replay} replay
 */
const now = (replay) => momentOf(replay, at ?? replay.disputes?.at(-1)?.at ?? Infinity, asRecorded);

/** A hand in play whose cards were revealed, as it was then. A new look would be logged again. @type {Replay | undefined} */
let revealed;

/** @param {Replay} replay */
const rulingsOn = ({ disputes = [] }) => disputes.flatMap(({ rulings }) => rulings).length;

/** @param {Replay | Trouble} view */
function receive(view) {
  if (revealed && !(view instanceof Trouble) && rulingsOn(view) > rulingsOn(revealed)) return look(SPECTATOR);
  latest = revealed ?? view;
  show();
}

/** @param {string} through */
function look(through) {
  stop();
  revealed = undefined;
  eyes = through;
  stop = watch('hand/replay', { id, layouts: true, spectator: eyes === SPECTATOR, as: eyes === EVERY_CARD ? '' : eyes }, receive);
}

function reveal() {
  const fields = [h('p', 'This is logged, and the table is told.'), words('Reason', 'reason')];
  form('See every card', fields, 'Reveal', ({ reason }, close) => {
    /** @param {Replay} hand */
    function after(hand) {
      close();
      eyes = EVERY_CARD;
      revealed = hand;
      receive(hand);
    }
    return act('hand/reveal', { hand: id, reason, layouts: true }, { what: 'The reveal', after });
  });
}

/** @type {(replay: Replay, move: number) => void} */
function go(replay, move) {
  at = move >= now(replay).last ? Infinity : Math.max(move, 0);
  show();
  if (onWall) exhibit(replay);
}

/** @param {Replay} replay */
const exhibit = (replay) =>
  act('room/wall', { hand: id, move: now(replay).move, as_recorded: asRecorded }, { what: 'Showing it on the wall' });

/** @param {Replay} replay */
async function toggleWall(replay) {
  const { landed } = await (onWall ? act('room/wall', {}, { what: 'Taking it off the wall' }) : exhibit(replay));
  if (landed) onWall = !onWall;
  show();
}

/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

addEventListener('keydown', ({ key, target }) => {
  const by = KEYS[key];
  const typing = target instanceof Element && target.closest('input, select, textarea, dialog');
  if (by && latest && !(latest instanceof Trouble) && !typing) go(latest, now(latest).move + by);
});

function show() {
  if (!latest) return;
  document.title = latest instanceof Trouble ? 'Cardroom' : titleOf(latest.id);
  redraw(byID('page'), latest instanceof Trouble ? deadEnd(latest) : render(latest));
  const list = document.querySelector('.moves');
  const current = list?.querySelector('[aria-current]');
  if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop - (list.clientHeight - current.clientHeight) / 2;
}

/** @param {Replay} replay */
function render(replay) {
  const moment = now(replay);
  const superseded = moment.asRecorded && notice(h('b', 'This is the hand as first recorded. It no longer counts.'));
  const disputes = disputesOf(replay, replay.director ? ruleButton : undefined);
  const table = h(
    '.table.on-felt.baize',
    { style: `--seats: ${replay.seats.length}` },
    eyes !== SPECTATOR && h('p.eyes', seenAs(replay)),
    feltAt(moment),
  );
  const steps = stepList(moment, (to) => go(replay, to));
  return [
    header(replay),
    h('main', { tabindex: 0 }, h('.disputes', superseded, disputes), table, h('details.moves-below', h('summary', 'Every move'), steps)),
    h('aside.moves', steps),
    h('.dock', h('.caption', { role: 'status', tabindex: 0 }, captionAt(moment)), transport(moment), proofs(moment)),
  ];
}

/** @param {Dispute} dispute */
function ruleButton(dispute) {
  // The replay is a spectator's, and so lacks a private claim, which the director must read to rule on it.
  const rule = () => attempt(async () => ruleOnHand(await ask('dispute/show', { id: dispute.id }), id));
  return dispute.open ? primary('Rule…', rule) : compact('Rule again…', rule);
}

/** @param {Replay} replay */
function seenAs({ seats }) {
  const player = seats.find(({ seat }) => seat === eyes)?.player;
  return player ? `As ${player} saw it` : 'Every card is shown';
}

/** @param {Replay} replay */
function header(replay) {
  const about = h('p', subtitleOf(replay), ' ', replay.rehearsal && h('mark', 'rehearsal'));
  const wall =
    replay.director && button(onWall ? 'Take it off the wall' : 'Put it on the wall', () => toggleWall(replay), { class: 'wall compact' });
  return h('header.bar.on-felt', h('div', h('h1', titleOf(replay.id)), about), wall, dots('Menu', [eyepieces(replay), disputing(replay)]));
}

/**
 * eyepieces lists whose cards can be looked at.
 * @type {(replay: Replay) => Group}
 */
function eyepieces({ seats, open, own, may_reveal: mayReveal }) {
  /** @type {(label: string, through: string) => Item | false} */
  const eyepiece = (label, through) => eyes !== through && item(label, () => look(through));
  const visible = seats.filter(({ seat }) => open || seat === own);
  return [
    eyepiece('See only what the table saw', SPECTATOR),
    open && eyepiece('See every card', EVERY_CARD),
    mayReveal && item('Reveal every card…', reveal),
    ...visible.map(({ seat, player }) => eyepiece(`See it as ${brief(player)} did`, seat)),
  ];
}

/** @type {(replay: Replay) => Group} */
function disputing(replay) {
  if (!replay.may_dispute) return [];
  const { move, hand } = now(replay);
  const disputedMove = hand === replay && move > 0 ? move : undefined;
  return [
    item('Dispute this hand…', () => disputeFor(id, replay.seats, disputedMove)),
    item('Dispute privately', () => disputePrivately(id)),
  ];
}

/** @param {Moment} moment */
function transport({ replay, move, last }) {
  /** @param {Event} event */
  const oninput = (event) => go(replay, Number(valueIn(event)));
  const style = `--marks: ${Math.min(last + 1, MOST_MARKS)}; --done: ${(100 * move) / (last + 1)}%; --at: ${(100 * (move + 1)) / (last + 1)}%`;
  return [
    h('input.progress', { type: 'range', min: 0, max: last, value: move, 'aria-label': 'Move', style, oninput }),
    h(
      '.buttons',
      button('‹ Back', () => go(replay, move - 1), { disabled: move === 0 }),
      button('Next ›', () => go(replay, move + 1), { disabled: move === last }),
    ),
  ];
}

/** @param {Moment} moment */
function proofs({ replay, step }) {
  function otherVersion() {
    asRecorded = !asRecorded;
    go(replay, at ?? now(replay).move);
  }
  return h(
    '.proofs',
    compact('Why?', () => showWhy({ steps: [step] }), { class: 'quiet', disabled: !step.told }),
    replay.corrected && compact(asRecorded ? 'As corrected' : 'As first recorded', otherVersion, { class: 'quiet' }),
    compact('Receipt', () => showProof(replay), { class: 'quiet' }),
  );
}

look(SPECTATOR);
