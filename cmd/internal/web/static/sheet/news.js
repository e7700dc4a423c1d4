// What the sheet has to tell the table: a refusal, what is still to be sent, and what waits on its hand.

import { UNFORESEEN } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { dropHand, notDealt } from '../lib/undo.js';
import { and, minuteOf } from '../lib/words.js';
import { button, compact, primary } from '../parts/button.js';
import { alarm, notice } from '../parts/notice.js';

/**
 * @import { Headline, Table } from '../lib/types.d.ts'
 * @import { Entry, Queue, Stop } from './queue.js'
 * @import { View } from './sheet.js'
 * @import { Draft } from './steps.js'
 */

/** @param {Entry[]} entries */
const listed = (entries) => entries.map(({ says }) => says).join(' · ');

/**
 * refusal says what did not count. What was queued behind it goes on only where it will mean what it meant.
 * @param {Queue} queue
 * @param {Stop} stop
 * @param {object} [table] if it is still open
 * @param {string} [table.awaited] whose turn it is
 * @param {(trail: Draft[]) => void} [table.reopen] brings back the taps that made an entry
 */
export function refusal(queue, stop, { awaited, reopen } = {}) {
  const { entry, code, why, behind } = stop;
  const { trail = [] } = entry;
  const restStandAlone = behind.every((other) => queue.standsAlone(other));
  const asItWas = code === 'illegal' && entry.kind !== 'back';
  const mayRetry = code !== 'illegal' && code !== UNFORESEEN && queue.standsAlone(entry) && restStandAlone;
  const forget = () => queue.resume([]);
  const mayReopen = asItWas && reopen && trail.length > 0;
  function putRight() {
    if (behind.length > 0) queue.mend(true);
    else forget();
    reopen?.(trail);
  }
  const alone = mayReopen ? [primary('Put it right', putRight), button('Forget it', forget)] : primary('OK', forget);
  const says = asItWas && entry.kind === 'card' && !entry.seat && awaited ? `${awaited}’s ${entry.says}` : entry.says;
  const retry =
    code === 'entered'
      ? button('This was another hand: count it', () => queue.sendAsNextHand(stop))
      : button('Send it again', () => queue.resume([entry, ...behind]));
  const heading = code === UNFORESEEN ? 'Not known whether it counted' : 'Not counted';
  const told = [
    h('p', h('b', `${heading}: ${says}.`), ` ${why}`),
    behind.length > 0 && h('p', h('b', 'Held back behind it: '), listed(behind)),
  ];
  const waysOut = [
    mayRetry && retry,
    behind.length > 0 && asItWas && primary('Put it right, then send the rest', putRight),
    behind.length > 0 && restStandAlone && button('Send only the rest', () => queue.resume(behind)),
    behind.length > 0 ? button(`Forget all ${behind.length + 1}`, forget) : alone,
  ];
  return alarm(told, waysOut, { role: 'alert', class: 'refused' });
}

/** @param {Queue} queue */
export function unsent({ entries, stalled, stop, tookBack }) {
  const waiting = `${entries.length} kept here until the club answers: `;
  return [
    stop?.mending && notice(`Enter what should have been ${stop.entry.says}. These follow it: ${listed(stop.behind)}`),
    entries.length > 0 && h('p.unsent', { class: stalled ? 'notice' : 'unseen' }, stalled ? waiting : 'Sending: ', listed(entries)),
    tookBack && h('p.aside', `Took back ${tookBack}.`),
  ];
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function holdingUp({ tournament }, table) {
  const hand = table.hand ?? undefined;
  const waiting = table.after_hand?.map((sentence) => h('p', sentence));
  if (table.under_way)
    return (
      waiting &&
      notice(
        waiting,
        compact('We have not dealt yet', () => notDealt(tournament, table.table, hand)),
      )
    );
  if (!table.holds_up) return waiting && notice(waiting);
  const advice = h('p', 'This hand is holding up the seating. Finish it, or drop it.');
  return notice(
    [waiting, advice],
    compact('Drop the hand', () => dropHand(tournament, table.table, hand)),
  );
}

/** @param {Headline} headline */
export const timed = ({ time, plain: says }) => `${minuteOf(time)} ${says}`;

/**
 * whoWon announces the winner, once the tournament has finished or its final has been won.
 * @param {View} view
 */
export function whoWon({ winners = [], tournament, table }) {
  if (winners.length > 0) return `${and(winners)} ${winners.length > 1 ? 'share first place in' : 'wins'} ${tournament}`;
  const finalist = table?.seats.find((seat) => seat.fate === 'won');
  return finalist && `${finalist.player} has won the final`;
}
