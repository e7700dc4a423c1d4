// How the table will stand once the waiting entries have landed, as far as the club has said.

import { UNKNOWN } from '../parts/card.js';
import { pileAt, placeOf } from '../parts/felt.js';

/**
 * @import { Game, Table, Turn, Verb } from '../lib/types.d.ts'
 * @import { Entry, Queue } from './queue.js'
 * @import { View } from './sheet.js'
 * @typedef {object} Outlook
 * @property {Partial<Turn>[]} turns the next ones; none if they are not known
 * @property {Entry[]} waiting less those that are being taken back
 * @property {Entry[]} inHand those of them that belong to the hand now being played
 * @property {number} ended how many hands they end
 * @property {boolean} begun that hand has something recorded
 * @property {Record<string, string>} entered the last card that has landed from this page, by seat
 * @property {boolean} current the view is of just this moment
 */

/** @type {(game: Game, wanted: (verb: Verb) => unknown) => Verb | undefined} */
export const verbOf = (game, wanted) => game.verbs.find(wanted);

/** @param {Verb} verb */
export const showsACard = (verb) => verb.report && verb.card;

/** @param {Entry} entry */
const endsAHand = ({ kind }) => kind === 'ending' || kind === 'summary';

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @param {Queue} queue
 * @returns {Outlook}
 */
export function outlookOf(view, table, game, queue) {
  /** @type {Entry[]} */
  const waiting = [];
  let known = queue.follows(view);
  for (const entry of queue.entries) {
    if (entry.kind !== 'back') waiting.push(entry);
    else if (!waiting.pop()) known = false;
  }

  /** @type {Partial<Turn>[]} */
  let turns = known ? (view.coming ?? []) : [];
  const showing = verbOf(game, showsACard)?.name;
  let lastSeat = known ? view.step?.seat : undefined;
  for (const entry of waiting) {
    if (endsAHand(entry)) turns = view.opening ?? [];
    else if (entry.kind === 'challenge') turns = [{ seat: lastSeat, verb: showing }];
    else turns = without(turns, entry, showing);
    lastSeat = entry.seat;
  }

  const ends = waiting.map(endsAHand);
  const inHand = waiting.slice(ends.lastIndexOf(true) + 1);
  const ended = ends.filter(Boolean).length;
  const begun = inHand.length > 0 || (ended === 0 && !!table.unfinished);
  return { turns, waiting, inHand, ended, begun, entered: queue.laid, current: known && waiting.length === 0 };
}

/**
 * An entry that was not foreseen leaves nothing certain.
 * @param {Partial<Turn>[]} turns
 * @param {Entry} entry
 * @param {string} [showing] the verb of an entry that lays no card
 */
function without(turns, { seat, card }, showing) {
  const at = turns.findIndex((turn) => turn.seat === seat && (turn.verb === showing) === !card);
  const foreseen = at === 0 || (at > 0 && turns[0].together);
  return foreseen ? turns.filter((_, i) => i !== at) : [];
}

/**
 * pileOf returns the cards that lie before a seat, and those that are on their way there.
 * @param {Table} table
 * @param {Outlook} outlook
 * @param {string} seat
 */
export function pileOf(table, { ended, inHand, entered }, seat) {
  const place = ended > 0 ? undefined : placeOf(table.layout, seat);
  const laid = pileAt(place);
  if (laid.at(-1) === UNKNOWN) laid.splice(-1, 1, entered[seat] ?? UNKNOWN);
  const coming = inHand.flatMap((entry) => (entry.seat === seat ? (entry.card ?? []) : []));
  return { laid, coming, place };
}

/**
 * isInHand is false for someone who has come to the table during the hand.
 * @type {(table: Table, outlook: Outlook, seat: string) => boolean}
 */
export const isInHand = (table, outlook, seat) => outlook.ended > 0 || !table.layout || Boolean(placeOf(table.layout, seat));
