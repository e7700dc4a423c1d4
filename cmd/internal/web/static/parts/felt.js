// A hand laid open on the felt, from the layout that any game gives.

import { h } from '../lib/dom.js';
import { brief, capital, count, widthOf } from '../lib/words.js';
import { nameButton } from './button.js';
import { card, UNKNOWN } from './card.js';
import { dialog } from './dialog.js';

/**
 * @import { Content, View } from '../lib/dom.js'
 * @import { Layout, Place, Seat, Stack, Tally } from '../lib/types.d.ts'
 * @typedef {Record<string, string[] | undefined>} Marks Some cards of each seat.
 * @typedef {object} Spread
 * @property {Seat[]} seats
 * @property {Layout} [layout]
 * @property {string} [you] the reader's seat
 * @property {Marks} [deciding] the cards in hand that decided a call
 * @property {Marks} [changed] the cards in hand that a correction has put there
 * @property {Marks} [repiled] and those on the table
 * @property {string} [called] the seat whose top card is called
 * @property {boolean} [heldOnly] the piles are left out
 * @property {(seat: Seat) => Content} [score] at the end of its row
 */

/** In letters: the column of names is as wide as their longest word, within these bounds. */
const NAMES = { least: 5, most: 11 };

/** @param {string} name */
const isKnown = (name) => name !== UNKNOWN;

/** @type {(layout: Layout | undefined, seat: string) => Place | undefined} */
export const placeOf = (layout, seat) => layout?.places.find((place) => place.seat === seat);

/**
 * pileAt returns the cards that play is about, in front of one seat.
 * @param {Place} [place]
 */
export const pileAt = (place) => place?.stacks.flatMap((stack) => (stack.lies ? [] : stack.cards)) ?? [];

/**
 * lastTrickAt draws what a seat laid in the trick before, as a reminder.
 * @type {(place: Place | undefined, look: string) => View[]}
 */
export function lastTrickAt(place, look) {
  const laid = place?.stacks.flatMap(({ lies, cards }) => (lies === 'aside' ? cards : [])) ?? [];
  return laid.map((name) => card(name, { look, remark: 'in the last trick' }));
}

/** @param {Tally} tally */
export const tallied = ({ name, count: n }) => count(n, name.replace(/s$/, ''));

/**
 * heap is a pile of which only the size shows. If any of its cards may be seen, a tap spreads it out.
 * @param {Stack} stack
 * @param {string} [look]
 */
export function heap({ name, cards, lies }, look = 'heap') {
  if (lies !== 'heaped' || cards.length === 0) return null;
  const says = `${capital(name)} ${cards.length}`;
  if (!cards.some(isKnown)) return h('span', { class: look }, says);
  const faces = cards.map((one) => card(one));
  return nameButton(says, () => dialog(capital(name), () => h('.cards.heaped', faces)), { class: look });
}

/**
 * middle shows what belongs to no seat: the stage, the pot and any holding pile.
 * @param {Layout} [layout]
 */
export function middle(layout) {
  const tallies = layout?.tallies?.map(({ name, count: n }) => n > 0 && h('span.chip', `${capital(name)} ${n}`));
  const piles = layout?.middle?.map((stack) => heap(stack, 'chip') ?? (layout.stage && h('span.chip', `${capital(stack.name)} 0`)));
  return h('.middle', layout?.stage && h('b.chip', layout.stage), tallies, piles);
}

/** @param {Spread} table */
export function spread(table) {
  const { seats, heldOnly, score } = table;
  const showsHands = table.layout?.places.some(({ seat, hand }) => hand.length > 0 || table.deciding?.[seat]);
  const headings =
    !heldOnly &&
    h('p.eyebrow', { class: score && 'scored', 'aria-hidden': true }, h('span', 'Played'), showsHands && h('span', 'Still held'));
  const letters = Math.max(NAMES.least, ...seats.map(({ player }) => widthOf(player)));
  const hasFacts = !heldOnly && table.layout?.places.some(({ tallies }) => tallies.length > 0);
  const isLong = letters > NAMES.most || hasFacts;
  const props = { 'aria-label': 'The table', class: isLong && 'long', style: `--letters: ${Math.min(letters, NAMES.most)}` };
  const rows = seats.map((seat) => seatRow(table, seat));
  return h('section.spread', props, !heldOnly && middle(table.layout), headings, rows);
}

/** @type {(table: Spread, sitter: Seat) => View} */
function seatRow(table, sitter) {
  const { seat, player } = sitter;
  const place = placeOf(table.layout, seat);
  const facts =
    !table.heldOnly &&
    h(
      '.facts',
      place?.tallies.map((tally) => h('span', tallied(tally))),
      place?.stacks.map((stack) => heap(stack)),
    );
  return h(
    '.seat',
    { key: seat },
    h('.who', h('b', { title: player }, seat === table.you ? 'You' : brief(player, 44)), facts),
    h('.lying', !table.heldOnly && played(table, seat, place), held(table, seat, place)),
    table.score && h('.score', table.score(sitter)),
  );
}

/** @type {(table: Spread, seat: string, place?: Place) => View} */
function played({ called, repiled }, seat, place) {
  const pile = pileAt(place);
  const isChanged = picker(repiled?.[seat]);
  const faces = pile.map((name, at) => {
    const isCalled = seat === called && at === pile.length - 1;
    return markedCard(name, at, isChanged(name) ? 'corrected' : isCalled && 'called', 'laid');
  });
  const reminders = lastTrickAt(place, 'aside');
  return h('.cards.played', { role: 'group', 'aria-label': 'Played' }, reminders, faces, place?.note && h('span.remark', place.note));
}

/** @type {(table: Spread, seat: string, place?: Place) => View} */
function held({ deciding, changed }, seat, place) {
  const decided = deciding?.[seat] ?? [];
  const isDeciding = picker(decided);
  const isChanged = picker(changed?.[seat]);
  const faces = including(place?.hand ?? [], decided).map((name, at) => {
    const decides = isDeciding(name);
    const why = isChanged(name) ? 'corrected' : decides && 'decided the call';
    return markedCard(name, at, why, deciding ? 'turned beside' : 'turned');
  });
  return h('.cards.held', { role: 'group', 'aria-label': 'Still held' }, faces);
}

/**
 * markedCard is drawn afresh, and so moves, when its face or its mark changes.
 * @param {string} name
 * @param {number} at its place in its row
 * @param {string | false} why it is marked, if it is
 * @param {string} otherwise its look
 */
function markedCard(name, at, why, otherwise) {
  const look = why ? ['marked', why === 'corrected' && 'changed'] : otherwise;
  return card(name, { look, remark: why || undefined, key: `${at} ${name} ${why}` });
}

/**
 * including puts cards that a seat is only said to hold in the place of its backs.
 * @type {(hand: string[], said: string[]) => string[]}
 */
function including(hand, said) {
  const missing = without(said, hand);
  return [...missing, ...without(hand, Array(missing.length).fill(UNKNOWN))];
}

/**
 * without takes each of some cards out of others, once.
 * @type {(cards: string[], these: string[]) => string[]}
 */
export function without(cards, these) {
  const isTaken = picker(these);
  return cards.filter((name) => !isTaken(name));
}

/**
 * picker returns a test that each of some cards passes once, so that one 8 marks only one of two.
 * @param {string[]} [cards]
 */
function picker(cards = []) {
  const left = [...cards];
  return (/** @type {string} */ name) => left.includes(name) && left.splice(left.indexOf(name), 1).length > 0;
}
