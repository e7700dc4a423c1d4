// Card faces, drawn from their names in the notation: "QS", "8", or "?" for a back.

import { h } from './dom.js';

const SUITS = {
  S: ['spades', '♠', 'M0-10C3-5 9-2 9 3a4.4 4.4 0 0 1-8 2.5C1.2 8 2 9 3.5 10h-7C-2 9-1.2 8-1 5.5A4.4 4.4 0 0 1-9 3C-9-2-3-5 0-10z'],
  H: ['hearts', '♥', 'M0 10C-3 5-9.5 1-9.5-4.5a4.9 4.9 0 0 1 9.5-1.7 4.9 4.9 0 0 1 9.5 1.7C9.5 1 3 5 0 10z'],
  D: ['diamonds', '♦', 'M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5z'],
  C: ['clubs', '♣', 'M-2.8-1.9a4.6 4.6 0 1 1 5.6 0A4.6 4.6 0 1 1 1 4.5C1.2 7.5 2 9 3.5 10h-7C-2 9-1.2 7.5-1 4.5A4.6 4.6 0 1 1-2.8-1.9z'],
};
const COIN = 'M0-7.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z';
const COURT = {
  J: ['jack', 'M-11 6Q-12-7 0-7Q7-7 9-2Q11-10 16-12Q15-2 11 6zM-11 8h22v3h-22z'],
  Q: ['queen', 'M-11 6L-15-7l7 6 2-10L0-2l6-9 2 10 7-6-4 13zM-11 8h22v3h-22z'],
  K: ['king', 'M-12 6L-14-6l8 6 4.5-7h-2.5v-3h2.5v-3h3v3H4v3H1.5L6 0l8-6-2 12zM-12 8h24v3h-24z'],
};

// Where the pips go, in half-widths and half-heights from the middle.
const pairs = (...rows) => rows.flatMap(y => [[-1, y], [1, y]]);
const PIPS = [
  [], [[0, 0]], [[0, -1], [0, 1]], [[0, -1], [0, 0], [0, 1]], pairs(-1, 1), [...pairs(-1, 1), [0, 0]], pairs(-1, 0, 1),
  [...pairs(-1, 0, 1), [0, -0.5]], [...pairs(-1, 0, 1), [0, -0.5], [0, 0.5]],
  [...pairs(-1, -1 / 3, 1 / 3, 1), [0, 0]], [...pairs(-1, -1 / 3, 1 / 3, 1), [0, -2 / 3], [0, 2 / 3]],
];

function split(name) {
  const suit = name.length > 1 && SUITS[name.at(-1)];
  return suit ? [name.slice(0, -1), suit] : [name];
}

// written is a card in a sentence: "Q♠".
export const written = name => (([rank, suit]) => rank + (suit?.[1] ?? ''))(split(name));

// withSuits does that for each card in one of the replay's sentences.
export const withSuits = sentence => sentence.replace(/\b(10|[2-9JQKA])[CDHS]\b/g, written);

export function spoken(name) {
  const [rank, suit] = split(name);
  if (name === '?') return 'a card face down';
  return suit ? `${COURT[rank]?.[0] ?? (rank === 'A' ? 'ace' : rank)} of ${suit[0]}` : rank;
}

const mark = (d, x, y, scale) => h('path', { d, transform: `translate(${x} ${y}) scale(${scale})` });

function fullFace(rank, pip) {
  const index = [h('text', { x: 5, y: 22, 'font-size': 22, 'letter-spacing': -2 }, rank), pip !== COIN && mark(pip, 11, 33, 0.6)];
  if (COURT[rank]) {
    return [index, h('rect.frame', { x: 21, y: 27, width: 34, height: 52, rx: 3 }), mark(COURT[rank][1], 38, 44, 0.9), mark(pip, 38, 67, 0.8)];
  }
  const pips = PIPS[rank] ?? PIPS[1];
  return [index, pips.map(([x, y]) => mark(pip, 37 + 11 * x, 53 + 20 * y, pips.length === 1 ? 1.5 : 0.56))];
}

// A small face gives up its pips, to be read across a table.
const smallFace = (rank, pip) => [
  h('text', { x: 29, y: pip === COIN ? 57 : 39, 'font-size': pip === COIN && rank.length === 1 ? 48 : 37, 'letter-spacing': -3, 'text-anchor': 'middle' }, rank),
  pip !== COIN && mark(pip, 30, 61, 1.5),
];

const BACK = [h('rect.pattern', { x: 5, y: 5, width: 50, height: 74, rx: 3 }), h('path.lattice', { d: 'M30 12L50 42 30 72 10 42zM30 27L40 42 30 57 20 42z' })];

export function card(name, size = 'small') {
  const [rank, suit] = split(name);
  const pip = suit?.[2] ?? COIN;
  return h('svg.card', { viewBox: '0 0 60 84', role: 'img', 'aria-label': spoken(name), class: [size, suit?.[0] ?? (name === '?' ? 'back' : `n${rank}`)] },
    h('rect.stock', { x: 0.5, y: 0.5, width: 59, height: 83, rx: 6 }),
    name === '?' ? BACK : size === 'full' ? fullFace(rank, pip) : smallFace(rank, pip));
}
