import { act, attempt, preview } from './act.js';
import { button, h } from './dom.js';
import { confirm } from './form.js';
import { timeOf } from './words.js';

/**
 * undo says what it would take back, and then takes back that and nothing else.
 * @param {string} tournament
 */
export function undo(tournament) {
  return attempt(async () => {
    const { result } = await preview('tournament/undo', { tournament });
    const { undid, seq, entered } = result;
    const whose = entered && h('p.notice', `It was entered by ${entered.by}, at ${timeOf(entered.time)}.`);
    confirm('Undo', [h('p', `This takes back ${undid}.`), whose], 'Take it back', (close) =>
      act('tournament/undo', { tournament, seq }, { what: 'The undo', done: () => `Took back ${undid}.`, after: close }),
    );
  });
}

/**
 * dropHand is a button that gives up a real-card table's unfinished hand.
 * @param {string} tournament
 * @param {number} table
 * @param {string} [hand]
 */
export function dropHand(tournament, table, hand) {
  const options = { what: 'Dropping the hand', done: () => 'The unfinished hand is dropped. Undo brings it back.' };
  return button('Drop the hand', () => act('hand/drop', { tournament, table, hand }, options));
}

/**
 * notDealt is a button that ends the hand which a freezeout's table is taken to be playing.
 * @param {string} label
 * @param {string} tournament
 * @param {number} table
 * @param {string} [hand] if it is given, no other is ended
 */
export function notDealt(label, tournament, table, hand) {
  return button(label, () => act('hand/drop', { tournament, table, hand }, { what: `Table ${table} has not dealt`, done: () => '' }));
}
