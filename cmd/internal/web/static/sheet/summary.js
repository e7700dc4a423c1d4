// The steps of a summary, which says only how a hand ended.

import { agree } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { verbOf } from './outlook.js';
import { line, nameAt, whoHeld } from './steps.js';

/**
 * @import { Game, Verb } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 * @import { Scene, Step } from './steps.js'
 */

/**
 * summaryVerbs returns the usual way for a hand to end, and then any others.
 * @type {(view: View, game: Game) => Verb[]}
 */
export const summaryVerbs = (view, game) => view.gists?.flatMap((name) => verbOf(game, (verb) => verb.name === name) ?? []) ?? [];

/** @param {string | undefined} text */
const isNumber = (text = '') => /^\d{1,9}$/.test(text);

/**
 * @param {Scene} scene
 * @returns {Step}
 */
export function summaryStep(scene) {
  const { view, game, draft } = scene;
  const verbs = summaryVerbs(view, game);
  const verb = verbs.find(({ name }) => name === draft.verb) ?? verbs[0];
  if (verb.gist === 'score') return scores(scene, verb);
  return { ...call(scene, verb), offers: () => !draft.rank };
}

/**
 * @param {Scene} scene
 * @param {Verb} verb
 * @returns {Step}
 */
function call(scene, verb) {
  const { table, draft, choose, enter } = scene;
  const { by, target, rank } = draft;
  const called = `${verb.title.toLowerCase()}ed`;
  if (!by) return { asks: `Who ${called}? Tap their name.`, seats: { may: () => true, tap: (seat) => choose({ by: seat }) } };
  if (!target) {
    return {
      asks: `Who was ${called}? Tap their name.`,
      seats: { may: (seat) => seat !== by, tap: (seat) => choose({ target: seat }) },
    };
  }
  const opening = line(by, verb.name, target);
  const says = `${nameAt(table, by)} ${called} ${nameAt(table, target)}`;
  if (verb.gist === 'verdict') return verdict(scene, target, opening, says);
  if (!rank) return { asks: 'Which card was called?', whose: target, keys: { look: 'laid', tap: (card) => choose({ rank: card }) } };
  return whoHeld(scene, rank, (held, by) =>
    enter({ kind: 'summary', lines: [line(opening, rank), held], says: `${says}’s ${rank}, ${by}` }),
  );
}

/**
 * @param {Scene} scene
 * @param {string} target
 * @param {string} opening
 * @param {string} says
 * @returns {Step}
 */
function verdict(scene, target, opening, says) {
  const sum = scene.draft.typed?.[target];
  /** @param {string} word */
  function key(word) {
    const tap = () => scene.enter({ kind: 'summary', lines: [line(opening, word, sum)], says: `${says}, and was ${word}` });
    return button(`It was ${word}`, tap, { disabled: !isNumber(sum) });
  }
  return {
    asks: `What did ${nameAt(scene.table, target)}’s cards add up to?`,
    whose: target,
    form: [numberField(scene, target, 'The sum of the cards'), key('right'), key('wrong')],
  };
}

/**
 * @param {Scene} scene
 * @param {Verb} verb
 * @returns {Step}
 */
function scores(scene, verb) {
  const { view, table, outlook, draft, enter } = scene;
  const playing = table.layout?.places.map(({ seat }) => seat) ?? [];
  const seats = outlook.begun ? table.to_act : playing;
  const { typed = {} } = draft;
  async function done() {
    const sum = seats.reduce((total, seat) => total + Number(typed[seat]), 0);
    // The club would query these too, but an entry has no dry run, since it may have to wait for a connection.
    const low = !outlook.begun && sum < (view.low_sum ?? 0);
    if (low && !(await agreeToLow(sum))) return;
    enter({
      kind: 'summary',
      lines: seats.map((seat) => line(seat, verb.name, typed[seat])),
      says: seats.map((seat) => `${nameAt(table, seat)} ${typed[seat]}`).join(', '),
    });
  }
  return {
    asks: 'What did each score in this hand?',
    field: (seat) => seats.includes(seat) && numberField(scene, seat, nameAt(table, seat)),
    form: [],
    done: seats.every((seat) => isNumber(typed[seat])) ? { label: 'Done', tap: done } : undefined,
  };
}

/** @param {number} sum */
function agreeToLow(sum) {
  const query = `These scores add up to only ${sum}, which is very rare. Check that they are everyone’s points.`;
  return agree('Before you go on', () => h('.notice', { role: 'alert' }, h('p', query)), 'Go ahead');
}

/**
 * @param {Scene} scene
 * @param {string} seat
 * @param {string} label
 */
function numberField({ draft, type }, seat, label) {
  const value = draft.typed?.[seat] ?? '';
  return h('input', {
    inputmode: 'numeric',
    autocomplete: 'off',
    'aria-label': label,
    'aria-invalid': value !== '' && !isNumber(value),
    value,
    oninput: (/** @type {Event} */ event) => type(seat, /** @type {HTMLInputElement} */ (event.target).value.trim()),
  });
}
