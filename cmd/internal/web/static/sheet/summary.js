// The steps of a summary, which says only how a hand ended.

import { h } from '../lib/dom.js';
import { brief } from '../lib/words.js';
import { primary } from '../parts/button.js';
import { card } from '../parts/card.js';
import { agree } from '../parts/dialog.js';
import { notice } from '../parts/notice.js';
import { verbOf } from './outlook.js';
import { line, nameAt, who, whoHeld } from './steps.js';

/**
 * @import { Game, Verb } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 * @import { Scene, Step } from './steps.js'
 */

const MOST_DIGITS = 9;

/**
 * summaryVerbs returns the usual way for a hand to end, and then any others.
 * @type {(view: View, game: Game) => Verb[]}
 */
export const summaryVerbs = (view, game) => view.gists?.flatMap((name) => verbOf(game, (verb) => verb.name === name) ?? []) ?? [];

/** @type {(scene: Scene) => Step} */
export function summaryStep(scene) {
  const { view, game, draft } = scene;
  const verbs = summaryVerbs(view, game);
  const verb = verbs.find(({ name }) => name === draft.verb) ?? verbs[0];
  if (verb.gist === 'score') return scores(scene, verb);
  return { ...call(scene, verb), offers: () => !draft.rank };
}

/** @type {(scene: Scene, verb: Verb) => Step} */
function call(scene, verb) {
  const { table, draft, choose, enter } = scene;
  const { by, target, rank } = draft;
  const called = `${verb.title.toLowerCase()}ed`;
  if (!by) return { asks: `Who ${called}?`, seats: { may: () => true, tap: (seat) => choose({ by: seat }) } };
  const caller = [who(table, by), ` ${called} `];
  if (!target)
    return { soFar: caller, asks: `Who was ${called}?`, seats: { may: (seat) => seat !== by, tap: (seat) => choose({ target: seat }) } };

  const opening = line(by, verb.name, target);
  const says = `${nameAt(table, by)} ${called} ${nameAt(table, target)}`;
  const soFar = [caller, who(table, target)];
  if (verb.gist === 'verdict') return { soFar, ...verdict(scene, target, opening, says) };
  if (!rank) return { soFar, asks: 'Which card was it?', whose: target, keys: { look: 'laid', tap: (name) => choose({ rank: name }) } };
  /** @type {(held: string, holders: string) => void} */
  const finish = (held, holders) => enter({ kind: 'summary', lines: [line(opening, rank), held], says: `${says}’s ${rank}, ${holders}` });
  return { soFar: [soFar, '’s ', card(rank)], ...whoHeld(scene, rank, finish) };
}

/**
 * digits are the keys that type one seat's number. Each is a tap of its own, to be taken back.
 * @type {(scene: Scene, seat: string) => Step['keys']}
 */
function digits({ draft: { typed }, choose }, seat) {
  /** @param {string} digit */
  const tap = (digit) => choose({ typed: { ...typed, [seat]: `${typed?.[seat] ?? ''}${digit}`.slice(0, MOST_DIGITS) } });
  return { look: 'digits', tap };
}

/** @type {(scene: Scene, target: string, opening: string, says: string) => Step} */
function verdict(scene, target, opening, says) {
  const sum = scene.draft.typed?.[target];
  /** @param {string} word */
  function key(word) {
    const tap = () => scene.enter({ kind: 'summary', lines: [line(opening, word, String(Number(sum)))], says: `${says}, and was ${word}` });
    return primary(`It was ${word}`, tap, { disabled: !sum });
  }
  return {
    asks: ['Their cards added up to? ', h('output', sum)],
    whose: target,
    keys: digits(scene, target),
    ends: [key('right'), key('wrong')],
  };
}

/**
 * scores asks for one player's after another.
 * @type {(scene: Scene, verb: Verb) => Step}
 */
function scores(scene, verb) {
  const { view, table, outlook, draft, choose, enter } = scene;
  const playing = table.layout?.places.map(({ seat }) => seat) ?? [];
  const seats = outlook.begun ? table.to_act : playing;
  const { typed = {}, scored = 0 } = draft;
  const seat = seats[scored];
  async function finish() {
    const sum = seats.reduce((total, one) => total + Number(typed[one]), 0);
    // The club would query these too, but an entry has no dry run, since it may have to wait for a connection.
    const low = !outlook.begun && sum < (view.low_sum ?? 0);
    if (low && !(await agreeToLow(sum))) return;
    enter({
      kind: 'summary',
      lines: seats.map((one) => line(one, verb.name, String(Number(typed[one])))),
      says: seats.map((one) => `${nameAt(table, one)} ${Number(typed[one])}`).join(', '),
    });
  }
  const onward = scored < seats.length - 1 ? { label: 'Next', tap: () => choose({ scored: scored + 1 }) } : { label: 'Done', tap: finish };
  return {
    soFar: `Score ${scored + 1} of ${seats.length}`,
    asks: [`What did ${brief(nameAt(table, seat), 14)} score? `, h('output', typed[seat])],
    whose: seat,
    keys: digits(scene, seat),
    ends: primary(onward.label, onward.tap, { disabled: !typed[seat] }),
  };
}

/** @param {number} sum */
function agreeToLow(sum) {
  const doubt = `These scores add up to only ${sum}, which is very rare. Check that they are everyone’s points.`;
  return agree('Before you go on', () => notice(doubt, null, { role: 'alert' }), 'Go ahead');
}
