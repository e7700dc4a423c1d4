// What needs the director, above all else on the desk.

import { act } from '../lib/act.js';
import { button, h, link, primary } from '../lib/dom.js';
import { replayOf, short } from '../lib/hands.js';
import { unsay } from '../lib/tray.js';
import { timeOf } from '../lib/words.js';
import { isRunning, quietly } from './night.js';
import { rule } from './ruling.js';

/**
 * @import { Call, Dispute, Desk as View } from '../lib/types.d.ts'
 * @import { Desk } from './night.js'
 */

/** @param {Desk} desk */
export function troubles(desk) {
  const { view, floor, night } = desk;
  const disputes = (floor.disputes ?? []).filter((dispute) => dispute.open).map((dispute) => openDispute(desk, dispute));
  const calls = (view.calls ?? []).map((call) => openCall(desk, call));
  return h(
    '.troubles',
    { role: 'status' },
    timeWarning(view),
    isRunning(night) && floor.clock.idle && idle(),
    noPhones(desk),
    disputes,
    calls,
  );
}

/** @param {View} view */
export function timeWarning({ time_warning: warning }) {
  if (!warning) return null;
  /** @param {{label: string}} remedy */
  function offer({ label }) {
    const after = () => unsay(label); // each action since has put the same warning in the tray
    return button(label, () => act('log/reset-time', {}, { what: label, after }));
  }
  const buttons = warning.remedies?.map(offer);
  return h('.trouble', { key: 'time' }, h('p', warning.text), buttons);
}

const idle = () =>
  h('.trouble', { key: 'idle' }, h('p', 'The clock has paused itself, since nothing has happened for hours. Resume it to play on.'));

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 */
function openDispute(desk, dispute) {
  const { id, by, hand, claim, at } = dispute;
  return h(
    '.trouble',
    { key: id },
    h('p', h('b', `⚑ ${by} disputes ${short(hand)}: `), claim),
    link('Replay', replayOf(hand, { at }), { class: 'button' }),
    primary('Rule…', () => rule(desk, dispute)),
  );
}

/**
 * @param {Desk} desk
 * @param {Call} call
 */
function openCall({ tournament }, { player, claim, time }) {
  const answer = () => act('room/answer', { tournament, player }, { what: `The call from ${player}`, done: quietly });
  return h('.trouble', { key: player }, h('p', h('b', `⚑ ${player} called at ${timeOf(time)}: `), claim), button('Dealt with', answer));
}

const WHY_NO_PHONES = [
  'This laptop’s firewall may be keeping them out. Allow Cardroom on private networks.',
  'Guest Wi-Fi often keeps devices apart. Put the laptop and the phones on a hotspot instead.',
  'With no internet, a phone may slip back to mobile data. Switch that off.',
];

/** @param {Desk} desk */
function noPhones({ view, night }) {
  const connected = view.visited || Object.values(view.tables ?? {}).some((table) => table.connected || table.scorekeeper);
  if (connected || night.state === 'finished' || night.state === 'cancelled') return null;
  const reasons = WHY_NO_PHONES.map((reason) => h('li', reason));
  const help = view.site.lan
    ? [h('p', `Phones should open ${view.site.url}. If one has tried and failed:`), h('ul', reasons)]
    : h('p', 'Only this laptop can reach Cardroom. To let phones in, stop it and run ', h('code', 'cardroom serve --lan'), '.');
  const needed = night.cards === 'dealt' && isRunning(night) && !night.rehearsal;
  return h('details.notice', { open: needed }, h('summary', 'No phone has connected yet'), help);
}
