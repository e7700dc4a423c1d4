// The question, and its answers under the thumb. Each key keeps its place, so two quick taps on one are two taps.

import { h } from '../lib/dom.js';
import { brief } from '../lib/words.js';
import { button, primary } from '../parts/button.js';
import { isInHand } from './outlook.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Seat, Verb } from '../lib/types.d.ts'
 * @import { Scene, Step } from './steps.js'
 */

const DIGITS = [...'1234567890'];

/** More names than this take three columns. */
const IN_TWO_COLUMNS = 4;

const LOOKS = { laid: 'The card', declared: 'What was said', shown: 'The card that was turned over', digits: 'The number' };

/**
 * @param {Scene} scene
 * @param {Step} step
 * @param {Verb[]} verbs that have a key
 * @param {{takeBack?: () => void, toggle: (verb: Verb) => void, hasDone: boolean}} keys
 */
export function pad(scene, step, verbs, { takeBack, toggle, hasDone }) {
  const { draft, table } = scene;
  /** @param {Verb} verb */
  const verbKey = (verb) =>
    button(verb.title, () => toggle(verb), { 'aria-pressed': draft.verb === verb.name, disabled: !step.offers?.(verb) });
  const back = button('Take back', () => takeBack?.(), { disabled: !takeBack });
  const done = hasDone && primary(step.done?.label ?? 'Done', () => step.done?.tap(), { disabled: !step.done });
  return h(
    '.dock.pad',
    { class: step.keys?.look, 'data-brisk': true, style: `--name-rows: ${table.seats.length > 6 ? 3 : 2}` },
    h('.question', { role: 'status' }, h('p', step.soFar), h('h2.asks', step.asks)),
    answers(scene, step),
    h('.verbs', back, step.ends ?? [verbs.map(verbKey), done]),
  );
}

/** @type {(scene: Scene, step: Step) => Content} */
function answers({ view, table, outlook }, { keys, seats }) {
  if (keys) {
    const names = keys.look === 'digits' ? DIGITS : (view.keys ?? []);
    const buttons = names.map((name) => button(name, () => keys.tap(name), { 'aria-label': name }));
    return h(
      '.answers.keypad',
      { key: 'keys', role: 'group', 'aria-label': LOOKS[keys.look], style: `--across: ${Math.ceil(names.length / 2)}` },
      buttons,
    );
  }
  if (!seats) return h('.answers', { key: 'none' });
  const across = table.seats.length > IN_TWO_COLUMNS ? 3 : 2;
  /** @param {Seat} sitter */
  const key = ({ seat, player }) =>
    button(brief(player, across === 2 ? 26 : 15), () => seats.tap(seat), {
      title: player,
      'aria-pressed': seats.chosen?.includes(seat),
      disabled: !isInHand(table, outlook, seat) || !seats.may(seat),
    });
  return h(
    '.answers.names',
    { key: 'names', role: 'group', 'aria-label': 'The players', style: `--across: ${across}` },
    table.seats.map(key),
  );
}
