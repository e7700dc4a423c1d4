// The names and the keys. They keep their places and their labels, so two quick taps on one are two taps.

import { card, UNKNOWN } from '../lib/cards.js';
import { button, h } from '../lib/dom.js';
import { named } from '../lib/felt.js';
import { signed } from '../lib/words.js';
import { pileOf } from './outlook.js';

/**
 * @import { Seat, Verb } from '../lib/types.d.ts'
 * @import { Scene, Step } from './steps.js'
 */

/** How many of a pile's top cards a row has room for. */
const TOP_CARDS = 3;

/** A question with more letters than this is set smaller, to keep to its two lines. */
const LONG_QUESTION = 70;

/**
 * @param {Scene} scene
 * @param {Step} step
 */
export function names(scene, step) {
  const rows = scene.table.seats.map((seat) => row(scene, step, seat));
  return h('.names', { role: 'group', 'aria-label': 'The players', style: `--seats: ${rows.length}` }, rows);
}

/**
 * @param {Scene} scene
 * @param {Step} step
 * @param {Seat} sitter
 */
function row(scene, { seats, field, whose, faceDown }, sitter) {
  const { table, outlook, draft } = scene;
  const { seat, player } = sitter;
  const { laid, coming, place } = pileOf(table, outlook, seat);
  const faces = [...laid.map((name) => card(name)), ...coming.map((name) => h('span.unsent', card(name)))];
  const asked = faceDown && whose === seat;
  const role = draft.target === seat ? 'called' : draft.by === seat && whose !== seat && 'caller';
  const inHand = outlook.ended > 0 || !table.layout || place;
  const content = [
    h('span.letter', seat),
    named(player),
    h('em', role || (!asked && place?.note) || (sitter.left && 'left') || (!inHand && 'next hand') || sitter.fate),
    h('span.cards', asked ? card(UNKNOWN) : faces.slice(-TOP_CARDS)),
    score(scene, sitter),
  ];
  const props = { key: seat, class: ['sitter', whose === seat && 'acts'].filter(Boolean).join(' ') };
  if (field) return h('div', props, content, field(seat));
  return button(content, () => seats?.tap(seat), {
    ...props,
    'aria-label': player,
    'aria-current': whose === seat,
    'aria-pressed': seats?.chosen?.includes(seat),
    disabled: !inHand || !seats?.may(seat),
  });
}

/**
 * score is a seat's running score or its coins, over what the last hand did to that.
 * @param {Scene} scene
 * @param {Seat} sitter
 */
function score({ view, table, game }, { seat, player, score, coins }) {
  const running = game.coins ? signed(score) : score;
  const last = table.last?.players?.[seat] === player ? table.last.score?.[seat] : undefined;
  return h('span.score', h('b', view.continuous ? coins : running), last !== undefined && h('small', `last ${signed(last)}`));
}

/**
 * @param {Scene} scene
 * @param {Step} step
 * @param {Verb[]} verbs that have a key
 * @param {{takeBack?: () => void, toggle: (verb: Verb) => void, hasDone: boolean}} keys
 */
export function dock({ view, draft }, step, verbs, { takeBack, toggle, hasDone }) {
  /** @param {Verb} verb */
  const verbKey = (verb) =>
    button(verb.title, () => toggle(verb), { 'aria-pressed': draft.verb === verb.name, disabled: !step.offers?.(verb) });
  return h(
    '.pad',
    { class: step.keys?.look },
    h('p.asks', { role: 'status', class: step.asks.length > LONG_QUESTION && 'long' }, step.asks),
    step.form || !view.keys ? h('.answer', step.form ?? []) : keypad(view.keys, step),
    h(
      '.verbs',
      button('Take back', () => takeBack?.(), { disabled: !takeBack }),
      verbs.map(verbKey),
      hasDone && button(step.done?.label ?? 'Done', () => step.done?.tap(), { class: 'primary', disabled: !step.done }),
    ),
  );
}

const LOOKS = { laid: 'The card', declared: 'What was said', shown: 'The card that was turned over' };

/**
 * @param {string[]} cards
 * @param {Step} step
 */
function keypad(cards, { keys }) {
  const buttons = cards.map((name) => button(name, () => keys?.tap(name), { 'aria-label': name, disabled: !keys }));
  return h(
    '.keypad',
    { role: 'group', 'aria-label': LOOKS[keys?.look ?? 'laid'], style: `--across: ${Math.ceil(cards.length / 2)}` },
    buttons,
  );
}
