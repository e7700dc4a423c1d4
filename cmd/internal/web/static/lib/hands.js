// What hands are called, and where each is replayed.

import { address, root } from './club.js';
import { ordinal } from './words.js';

/** @import { Table } from './types.d.ts' */

/**
 * whereabouts reads a hand's id.
 * @param {string} id
 */
export function whereabouts(id) {
  const [, night = '', round, table, number] = id.match(/^(.*)\/r(\d+)t(\d+)h(\d+)$/) ?? [];
  return { night, round: Number(round), table: Number(table), number: Number(number) };
}

/**
 * numberOf returns a hand's number at its table, which counts void hands too.
 * @param {string} id
 */
export const numberOf = (id) => whereabouts(id).number;

/**
 * handName is "table 2, hand 9", with the round if that is not the first.
 * @param {string} id
 */
export function handName(id) {
  const { round, table, number } = whereabouts(id);
  return `${round > 1 ? `round ${round}, ` : ''}table ${table}, hand ${number}`;
}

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
  const number = numberOf(hand) + ahead;
  const turn = played + 1 + ahead;
  return number === turn ? `hand ${number} of ${hands}` : `hand ${number} (${ordinal(turn)} of ${hands})`;
}

/** @type {(id: string, query?: object) => string} */
export const replayOf = (id, query) => address(`${root}/replay`, { id, ...query });
