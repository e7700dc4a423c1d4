// Taking things back.

import { act, attempt, preview } from './act.js';
import { h } from './dom.js';
import { stopped, timeOf } from './words.js';

/**
 * undo says what it would take back, and then takes back that and nothing else.
 * @param {string} tournament
 */
export function undo(tournament) {
  return attempt(async () => {
    const { result } = await preview('tournament/undo', { tournament });
    const { plain_undid: undid, seq, entered } = result;
    const whose = entered && h('p.notice', `It was entered by ${entered.by}, at ${timeOf(entered.time)}.`);
    const sure = { title: 'Undo', says: [h('p', stopped(`This takes back ${undid}`)), whose], verb: 'Take it back' };
    await act('tournament/undo', { tournament, seq }, { what: 'The undo', sure, done: () => stopped(`Took back ${undid}`) });
  });
}

/**
 * dropHand gives up a real-card table's unfinished hand.
 * @param {string} tournament
 * @param {number} table
 * @param {string} [hand]
 */
export function dropHand(tournament, table, hand) {
  const done = () => 'The unfinished hand is dropped. You can take that back.';
  return act('hand/drop', { tournament, table, hand }, { what: 'Dropping the hand', done });
}

/**
 * notDealt ends the hand that a freezeout's table is taken to be playing.
 * @param {string} tournament
 * @param {number} table
 * @param {string} [hand] if it is given, no other is ended
 */
export const notDealt = (tournament, table, hand) =>
  act('hand/drop', { tournament, table, hand }, { what: `Table ${table} has not dealt` });
