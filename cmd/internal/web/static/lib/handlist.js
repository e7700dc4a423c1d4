// Lists of finished hands.

import { compact, link } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { notice } from '../parts/notice.js';
import { row } from '../parts/panel.js';
import { Trouble } from './club.js';
import { claimOf, raiser } from './disputes.js';
import { h } from './dom.js';
import { handName, replayOf } from './hands.js';
import { watch } from './watch.js';
import { capital, dotted, signed } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Dispute, Hand, Questions } from './types.d.ts'
 */

/** @param {Dispute} dispute */
function remark(dispute) {
  const ruling = dispute.rulings.at(-1)?.plain ?? 'Waiting for the ruling.';
  return notice([h('p', `${raiser(dispute)} disputed it: ${claimOf(dispute)}`), h('b', ruling)]);
}

/**
 * @param {Hand} hand
 * @param {(hand: Hand) => void} [onDispute]
 * @param {(hand: Hand) => Content} [more]
 */
function handRow(hand, onDispute, more) {
  const title = capital(handName(hand.id));
  const scores = Object.entries(hand.players ?? {}).map(([seat, player]) => `${player} ${signed(hand.score?.[seat] ?? 0)}`);
  const scored = !hand.void || Object.values(hand.score ?? {}).some(Boolean);
  const about = [
    link(title, replayOf(hand.id)),
    hand.void && [' ', h('mark', 'void')],
    hand.given_up && h('small', `It has no receipt, since ${hand.plain_given_up}.`),
    scored && h('small', dotted(...scores)),
    hand.receipt && h('small', 'Receipt ', h('code', hand.receipt)),
  ];
  const disputing =
    onDispute && !hand.given_up && compact('Dispute', () => onDispute(hand), { 'aria-label': `Dispute ${handName(hand.id)}` });
  return row(about, more?.(hand), disputing, hand.disputes?.map(remark));
}

/**
 * handList draws the newest first.
 * @param {Hand[]} hands
 * @param {(hand: Hand) => void} [onDispute]
 * @param {(hand: Hand) => Content} [more] controls for each
 */
export function handList(hands, onDispute, more) {
  if (!hands.length) return h('p', 'No hand has been recorded to its end yet.');
  return h('ul.rows.roomy.hands', hands.map((hand) => handRow(hand, onDispute, more)).reverse());
}

/**
 * showHands lists some in a dialog, and keeps the list up to date while that is open.
 * @param {string} title
 * @param {Questions['hand/list']['request']} query
 * @param {(hand: Hand) => void} [onDispute]
 * @param {(hand: Hand) => boolean} [wanted]
 */
export function showHands(title, query, onDispute, wanted = () => true) {
  /** @type {Hand[] | Trouble | undefined} */
  let latest;
  const { redraw, closed } = dialog(title, ({ close }) => {
    if (latest === undefined) return h('p', { 'aria-busy': true }, 'Looking…');
    if (latest instanceof Trouble) return h('p', { role: 'alert' }, latest.message);
    /** @param {Hand} hand */
    function closeFirst(hand) {
      close();
      onDispute?.(hand);
    }
    return handList(latest.filter(wanted), onDispute && closeFirst);
  });
  /** @param {Hand[] | Trouble} hands */
  function receive(hands) {
    latest = hands;
    redraw();
  }
  const stop = watch('hand/list', query, receive, { inDialog: true, lasting: true });
  closed.then(stop);
}
