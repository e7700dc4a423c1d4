// Card faces, drawn from their names in the notation: "QS", "Q" with no suit, "8", or "?" for a back.

import { h } from '../lib/dom.js';

/**
 * @import { View } from '../lib/dom.js'
 * @typedef {{name: string, sign: string, pip: string}} Suit
 */

/** The name of a card that is face down. */
export const UNKNOWN = '?';

/** @type {Record<string, Suit | undefined>} */
const SUITS = {
  S: {
    name: 'spades',
    sign: '♠',
    pip: 'M0-10C3-5 9-2 9 3a4.4 4.4 0 0 1-8 2.5C1.2 8 2 9 3.5 10h-7C-2 9-1.2 8-1 5.5A4.4 4.4 0 0 1-9 3C-9-2-3-5 0-10z',
  },
  H: { name: 'hearts', sign: '♥', pip: 'M0 10C-3 5-9.5 1-9.5-4.5a4.9 4.9 0 0 1 9.5-1.7 4.9 4.9 0 0 1 9.5 1.7C9.5 1 3 5 0 10z' },
  D: { name: 'diamonds', sign: '♦', pip: 'M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5z' },
  C: {
    name: 'clubs',
    sign: '♣',
    pip: 'M-2.8-1.9a4.6 4.6 0 1 1 5.6 0A4.6 4.6 0 1 1 1 4.5C1.2 7.5 2 9 3.5 10h-7C-2 9-1.2 7.5-1 4.5A4.6 4.6 0 1 1-2.8-1.9z',
  },
};

const COIN = 'M0-7.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z';

/** @type {Record<string, {name: string, crown: string} | undefined>} */
const COURT = {
  J: { name: 'jack', crown: 'M-11 6Q-12-7 0-7Q7-7 9-2Q11-10 16-12Q15-2 11 6zM-11 8h22v3h-22z' },
  Q: { name: 'queen', crown: 'M-11 6L-15-7l7 6 2-10L0-2l6-9 2 10 7-6-4 13zM-11 8h22v3h-22z' },
  K: { name: 'king', crown: 'M-12 6L-14-6l8 6 4.5-7h-2.5v-3h2.5v-3h3v3H4v3H1.5L6 0l8-6-2 12zM-12 8h24v3h-24z' },
};

/** @type {(...rows: number[]) => number[][]} */
const pairs = (...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));

/** @type {(...rows: number[]) => number[][]} */
const singles = (...rows) => rows.map((y) => [0, y]);

/**
 * Where each rank's pips go, in half-widths and half-heights from the middle.
 * @type {Record<string, number[][] | undefined>}
 */
const PIPS = {
  2: singles(-1, 1),
  3: singles(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...singles(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...singles(-0.5)],
  8: [...pairs(-1, 0, 1), ...singles(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...singles(0)],
  10: [...pairs(-1, -1 / 3, 1 / 3, 1), ...singles(-2 / 3, 2 / 3)],
};

/** @param {string} name */
function split(name) {
  const suit = name.length > 1 ? SUITS[name.slice(-1)] : undefined;
  return { rank: suit ? name.slice(0, -1) : name, suit };
}

/**
 * written is a card in a sentence: "Q♠".
 * @param {string} name
 */
export function written(name) {
  const { rank, suit } = split(name);
  return rank + (suit?.sign ?? '');
}

/**
 * aCard is a card with its article: "an 8".
 * @param {string} name
 */
export const aCard = (name) => `${/^[8A]/.test(name) ? 'an' : 'a'} ${written(name)}`;

/**
 * spoken is a card as a screen reader should say it.
 * @param {string} name
 */
export function spoken(name) {
  if (name === UNKNOWN) return 'a card face down';
  const { rank, suit } = split(name);
  const word = rank === 'A' ? 'ace' : (COURT[rank]?.name ?? rank);
  return suit ? `${word} of ${suit.name}` : word;
}

/** @type {(d: string, x: number, y: number, scale: number) => View} */
const mark = (d, x, y, scale) => h('path', { d, transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * @param {string} rank
 * @param {Suit} [suit]
 */
function fullFace(rank, suit) {
  const pip = suit?.pip ?? COIN;
  const index = [h('text', { x: 5, y: 22, 'font-size': 22, 'letter-spacing': -2 }, rank), suit && mark(pip, 11, 33, 0.6)];
  const court = COURT[rank];
  if (court) {
    const frame = h('rect.portrait', { x: 21, y: 27, width: 34, height: 52, rx: 3 });
    return [index, frame, mark(court.crown, 38, suit ? 44 : 53, 0.9), suit && mark(pip, 38, 67, 0.8)];
  }
  const pips = PIPS[rank]?.map(([x, y]) => mark(pip, 37 + 11 * x, 53 + 20 * y, 0.56));
  return [index, pips ?? mark(pip, 37, 53, 1.5)];
}

/**
 * A small face gives up its pips, to be read across a table.
 * @param {string} rank
 * @param {Suit} [suit]
 */
function smallFace(rank, suit) {
  const size = !suit && rank.length === 1 ? 48 : 37;
  const index = h('text', { x: 29, y: suit ? 39 : 57, 'font-size': size, 'letter-spacing': -3, 'text-anchor': 'middle' }, rank);
  return [index, suit && mark(suit.pip, 30, 61, 1.5)];
}

const STOCK = h('rect.stock', { x: 0.5, y: 0.5, width: 59, height: 83, rx: 6 });

const BACK = [
  h('rect.pattern', { x: 5, y: 5, width: 50, height: 74, rx: 3 }),
  h('path.lattice', { d: 'M30 12L50 42 30 72 10 42zM30 27L40 42 30 57 20 42z' }),
];

/**
 * @param {string} name
 * @param {object} [options]
 * @param {'index' | 'full'} [options.size]
 * @param {unknown} [options.look] its classes, such as how it moves when it is first drawn
 * @param {string} [options.remark] that a screen reader adds to its name
 * @param {string} [options.key]
 */
export function card(name, { size = 'index', look, remark, key } = {}) {
  const label = remark ? `${spoken(name)}, ${remark}` : spoken(name);
  const props = { key, class: look, viewBox: '0 0 60 84', role: 'img', 'aria-label': label };
  if (name === UNKNOWN) return h(`svg.card.${size}.back`, props, STOCK, BACK);
  const { rank, suit } = split(name);
  const face = size === 'full' ? fullFace : smallFace;
  return h(`svg.card.${size}.${suit?.name ?? `n${rank}`}`, props, STOCK, face(rank, suit));
}
