// What the sheet asks next. A step says what each key does now, and the keys themselves never move.

import { h } from '../lib/dom.js';
import { and, brief } from '../lib/words.js';
import { aCard } from '../parts/card.js';
import { verbOf } from './outlook.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Table, Verb } from '../lib/types.d.ts'
 * @import { Outlook } from './outlook.js'
 * @import { Entry } from './queue.js'
 * @import { View } from './sheet.js'
 * @typedef {object} Draft An entry that takes several taps, so far.
 * @property {number} [hand] the number of the one that the table was on at the first tap
 * @property {string} [seating] as it was then, if it is a summary
 * @property {string} [verb]
 * @property {string} [by]
 * @property {string} [target]
 * @property {string} [rank]
 * @property {string[]} [holders]
 * @property {string[]} [named] the cards that a call names
 * @property {string[]} [shown] and those that its target turns out to have
 * @property {Record<string, string>} [typed] numbers, by seat
 * @property {number} [scored] how many of those are whole
 */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {Table} table
 * @property {Game} game
 * @property {Outlook} outlook
 * @property {Draft} draft
 * @property {(change: Draft) => void} choose adds a tap to the draft
 * @property {(entry: Entry) => void} enter which ends the draft
 */

/**
 * @typedef {object} Step
 * @property {Content} [soFar] the entry up to here, as a sentence
 * @property {Content} asks
 * @property {string} [whose] the seat that it is about
 * @property {boolean} [faceDown] it asks about a hidden card of theirs, which no other must be taken for
 * @property {{look: 'laid' | 'declared' | 'shown' | 'digits', tap: (card: string) => void}} [keys]
 * @property {{may: (seat: string) => unknown, tap: (seat: string) => void, chosen?: string[]}} [seats] in place of those
 * @property {{may: (seat: string) => unknown, tap: (seat: string) => void}} [instead] the others whose card it may be
 * @property {Content} [ends] the keys that end a number, in place of the verbs'
 * @property {{label: string, tap: () => void}} [done]
 * @property {(verb: Verb) => unknown} [offers] which verbs' keys can be tapped
 */

/** @type {(table: Table, seat?: string) => string} */
export const nameAt = (table, seat) => table.seats.find((sitter) => sitter.seat === seat)?.player ?? '';

/**
 * who is a name in the sentence of an entry so far.
 * @type {(table: Table, seat?: string) => Content}
 */
export const who = (table, seat) => h('b', brief(nameAt(table, seat), 14));

/** @type {(...words: (string | undefined)[]) => string} */
export const line = (...words) => words.filter(Boolean).join(' ');

/**
 * whoHeld is the last step of a call.
 * @param {Scene} scene
 * @param {string | undefined} rank
 * @param {(line: string, says: string) => void} finish
 * @returns {Step}
 */
export function whoHeld({ table, game, draft: { holders = [] }, choose }, rank, finish) {
  /** @param {string} seat */
  const tap = (seat) => choose({ holders: holders.includes(seat) ? holders.filter((other) => other !== seat) : [...holders, seat] });
  const done = () => finish(heldLine(game, holders), `held by ${and(holders.map((seat) => nameAt(table, seat))) || 'nobody'}`);
  return {
    asks: `Who still held ${rank ? aCard(rank) : 'one'}?`,
    seats: { may: () => true, tap, chosen: holders },
    done: { label: holders.length > 0 ? 'Done' : 'Nobody', tap: done },
  };
}

/** @type {(game: Game, holders: string[]) => string} */
export const heldLine = (game, holders) => line(verbOf(game, (verb) => verb.seats)?.name, holders.join(' ') || 'none');

/**
 * awaitsHolders reports whether a call has been entered from somewhere else, with nothing after it.
 * @param {Scene} scene
 */
export function awaitsHolders({ table, game, outlook }) {
  /** @param {string} move */
  const isChoice = (move) => verbOf(game, (verb) => verb.name === move.split(' ')[1] && !verb.report);
  return outlook.current && outlook.begun && !!verbOf(game, (verb) => verb.seats) && !table.legal.some(isChoice);
}
