// A table, drawn from the layout that any game gives.

import { card, UNKNOWN } from './cards.js';
import { h } from './dom.js';
import { textOf } from './sentence.js';
import { count, signed } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Layout, Note, Place, Seat, Stack, Step, Tally } from './types.d.ts'
 */

/**
 * @typedef {object} Felt
 * @property {Seat[]} seats
 * @property {Layout} [layout]
 * @property {string[]} [toAct]
 * @property {string} [from] the seat that it is seen from
 * @property {boolean} [showHands]
 * @property {'signed' | 'plain' | false} [scores]
 * @property {boolean} [ofOneHand] the scores are those of a hand, and not of the round
 * @property {Seat[]} [totals] the round's, to show beside them
 * @property {(seat: string) => Content} [seconds] beside a seat that is to act
 */

/** @param {string} name */
const known = (name) => name !== UNKNOWN;

/** @param {string[]} names */
function cards(names) {
  const faces = names.map((name) => card(name));
  return h('span.cards', faces);
}

/** A name with more letters than this is set smaller, so that it can wrap within its row. */
const LONG_NAME = 16;

/** @param {string} player */
export const named = (player) => h('b', { class: player.length > LONG_NAME && 'long' }, player);

/**
 * @param {Stack} pile
 * @param {boolean} [labelled] to tell it from cards that are drawn beside it
 */
function stack({ name, cards: names, lies }, labelled) {
  if (!names.length || lies === 'heaped') return null;
  return h('span.stack', { class: lies, role: 'group', 'aria-label': name }, (lies || labelled) && h('small', name), cards(names));
}

/** @param {Stack} pile */
function heap({ name, cards: names, lies }) {
  if (lies !== 'heaped' || !names.some(known)) return null;
  return h('details.heap', h('summary', `${name} ${names.length}`), cards(names));
}

/** @param {Tally} tally */
const tally = ({ name, count: n }) => h('span.tally', h('b', n), ` ${n === 1 ? name.replace(/s$/, '') : name}`);

/** @param {Tally} tally */
const chip = ({ name, count: n }) => n > 0 && h('span.chip', `${name} `, h('b', n));

/**
 * @param {Felt} table
 * @param {Seat} seat
 */
function scoresOf({ scores, ofOneHand, totals }, seat) {
  /** @type {(name: string, score: number) => Content} */
  const figure = (name, score) => h('span.tally', `${name} `, h('b', scores === 'signed' ? signed(score) : score));
  const total = totals?.find(({ player }) => player === seat.player);
  return scores && [figure(ofOneHand ? 'this hand' : 'score', seat.score), total && figure('score', total.score)];
}

/**
 * @param {Seat} seat
 * @param {Place | undefined} place
 * @param {Content} scores
 * @param {number} unseen how many cards it holds that are not drawn
 */
function facts(seat, place, scores, unseen) {
  const coins = seat.coins === undefined ? [] : [{ name: 'coins', count: seat.coins }];
  return h(
    '.facts',
    (place?.tallies ?? coins).map(tally),
    scores,
    unseen > 0 && h('span.tally', count(unseen, 'card')),
    place?.stacks.map(heap),
  );
}

/**
 * @param {Felt} table
 * @param {Seat} seat
 * @param {number} turn how far round the table it is, from 0 to 1
 */
function row(table, seat, turn) {
  const { layout, toAct, from, showHands, seconds } = table;
  const place = layout?.places.find((place) => place.seat === seat.seat);
  const held = place?.hand ?? [];
  const shown = showHands && held.some(known);
  const acts = toAct?.includes(seat.seat);
  const mark = seat.left ? 'left' : (seat.fate ?? (seat.away && 'away'));
  const piles = place?.stacks.map((pile) => stack(pile, shown));
  const name = h(
    '.name',
    named(seat.player),
    acts && h('span.turn', { 'aria-hidden': true }, '◀ ', seconds?.(seat.seat)),
    mark && h('em', mark),
  );
  return h(
    'li.place',
    { key: seat.seat, class: [acts && 'acts', seat.seat === from && 'own'], style: `--turn: ${turn}turn` },
    h('span.letter', { 'aria-label': `seat ${seat.seat}${acts ? ', to act' : ''}` }, seat.seat),
    h('.who', name, facts(seat, place, scoresOf(table, seat), shown ? 0 : held.length)),
    h('.stacks', place?.note && h('em.note', place.note), piles?.reverse()),
    shown && h('.held', h('small', 'holds'), cards(held)),
  );
}

/**
 * felt draws the seats in the order of play. With a seat to see it from, that
 * one comes last, so the row above it is the player on its right.
 * @param {Felt} table
 */
export function felt(table) {
  const { seats } = table;
  const first = seats.findIndex((seat) => seat.seat === table.from) + 1;
  const rows = [...seats.slice(first), ...seats.slice(0, first)].map((seat, i) => row(table, seat, (i + 1) / seats.length));
  const piles = table.layout?.middle?.map((pile) => heap(pile) ?? stack(pile));
  return h(
    'section.felt',
    { 'aria-label': 'The table', class: seats.length > 5 && 'crowded' },
    h('.middle', table.layout?.tallies?.map(chip), piles),
    h('ol.places', rows),
  );
}

/** @type {Record<string, string | undefined>} */
const ENTERED = { timeout: 'made for them', director: 'by the director' };

/**
 * deedOf says who made a step's move, and what it was.
 * @param {Step} step
 */
export const deedOf = ({ deed = [] }) => [h('b', textOf(deed.slice(0, 1))), textOf(deed.slice(1))];

/** @param {Note} note */
export const why = ({ parts }) => h('p.why', textOf(parts));

/**
 * tell leaves out the lists of cards, which say only what the felt shows.
 * @param {Step} step
 */
function tell(step) {
  const { move, by = '', told = [] } = step;
  return [move > 0 && h('p', deedOf(step), ENTERED[by] && ` (${ENTERED[by]})`), told.filter(({ about }) => about !== 'cards').map(why)];
}

/**
 * story tells some of a hand's steps.
 * @param {Step[]} [steps]
 */
export const story = (steps) => h('.story', { role: 'log' }, steps?.map(tell));
