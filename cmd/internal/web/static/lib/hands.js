// Finished hands, and disputes about them.

import { address, root, Trouble } from './club.js';
import { dialog } from './dialog.js';
import { claimOf, complain, raiser } from './disputes.js';
import { button, h, link } from './dom.js';
import { field } from './form.js';
import { watch } from './watch.js';
import { dotted, ordinal, signed } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Dispute, Hand, Questions, Table } from './types.d.ts'
 */

/**
 * short is a hand's or a dispute's id, without its tournament.
 * @param {string} id
 */
export const short = (id) => id.slice(id.lastIndexOf('/') + 1);

/**
 * numberOf returns a hand's number at its table, which counts void hands too.
 * @param {string} id
 */
export const numberOf = (id) => Number(id.match(/\d+$/)?.[0]);

/**
 * whichHand names the hand that a table is on. No number is used twice, so after a hand that was
 * void or taken back, it also says which of the round's hands this is: "hand 3 (2nd of 4)".
 * @param {Table} table
 * @param {number} [ended] how many more have ended than the club knows of
 */
export function whichHand({ hand, played, hands }, ended = 0) {
  if (!hand) return '';
  if (played >= hands) return `hand ${numberOf(hand) + ended}`;
  const ahead = Math.min(ended, hands - played - 1);
  const [number, turn] = [numberOf(hand) + ahead, played + 1 + ahead];
  return number === turn ? `hand ${number} of ${hands}` : `hand ${number} (${ordinal(turn)} of ${hands})`;
}

/** @type {(id: string, query?: object) => string} */
export const replayOf = (id, query) => address(`${root}/replay`, { id, ...query });

/**
 * dispute asks for a claim about a hand.
 * @param {string} hand
 * @param {...Content} before fields for the director, who must say in one named "by" whose claim it is
 */
export function dispute(hand, ...before) {
  return complain({
    title: `Dispute hand ${numberOf(hand)}`,
    what: `The dispute about hand ${numberOf(hand)}`,
    subject: ({ at }) => ({ hand, at: at ? Number(at) : undefined }),
    atDesk: before.length > 0,
    before,
    below: field('At which move, if you know', 'at', { type: 'number', min: 1 }),
  });
}

/** @param {Dispute} dispute */
function remark(dispute) {
  const ruling = dispute.rulings.at(-1)?.says ?? 'Waiting for the ruling.';
  return h('p.notice', h('span', `${raiser(dispute)} disputed it: ${claimOf(dispute)}`), h('b', ruling));
}

/**
 * @param {Hand} hand
 * @param {(hand: Hand) => void} [onDispute]
 * @param {(hand: Hand) => Content} [more]
 */
function handRow(hand, onDispute, more) {
  const title = link(`Round ${hand.round}, table ${hand.table}, hand ${numberOf(hand.id)}`, replayOf(hand.id));
  const scores = Object.entries(hand.players ?? {}).map(([seat, player]) => `${player} ${signed(hand.score?.[seat] ?? 0)}`);
  const scored = !hand.void || Object.values(hand.score ?? {}).some(Boolean);
  const about = h(
    'div',
    title,
    h('code', hand.receipt),
    hand.void && h('b', hand.given_up ? `Void before its end, so it has no receipt: ${hand.given_up}` : 'Void'),
    scored && h('small', dotted(...scores)),
  );
  return h('li', about, more?.(hand), onDispute && !hand.given_up && button('Dispute', () => onDispute(hand)), hand.disputes?.map(remark));
}

/**
 * handList draws the newest first.
 * @param {Hand[]} hands
 * @param {(hand: Hand) => void} [onDispute]
 * @param {(hand: Hand) => Content} [more] controls for each
 */
export function handList(hands, onDispute, more) {
  if (!hands.length) return h('p', 'No hand has been recorded to its end yet.');
  return h('ul.hands', hands.map((hand) => handRow(hand, onDispute, more)).reverse());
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
