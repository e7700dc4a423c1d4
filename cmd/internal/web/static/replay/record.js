// A hand in words: every move, with its reasons, and its proof.

import { h } from '../lib/dom.js';
import { saveEvidence } from '../lib/files.js';
import { textOf } from '../lib/sentence.js';
import { brief, dotted, timeOf } from '../lib/words.js';
import { button, nameButton } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { isCorrected } from './moment.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Replay, Step } from '../lib/types.d.ts'
 * @import { Moment } from './moment.js'
 */

/** @type {(moment: Moment, go: (move: number) => void) => Content} */
export function stepList(moment, go) {
  const { replay, hand, move } = moment;
  const items = hand.steps.map((step, at) => {
    const from = step.seq ?? 0;
    const to = hand.steps[at + 1]?.seq ?? Infinity;
    const asides = hand.asides?.filter(({ seq }) => seq > from && seq <= to);
    const disputed = replay.disputes?.some((dispute) => dispute.at && dispute.at === step.move);
    const tags = [disputed && 'disputed', isCorrected(moment, at) && 'corrected'].map((tag) => tag && [' ', h('mark', tag)]);
    const label = [
      h('span.n', at > 0 && at),
      h('span.deed', step.deed ? textOf(step.deed) : 'The start', tags),
      h('small', enteredAt(step, at)),
    ];
    return h(
      'li',
      { 'aria-current': at === move ? 'step' : undefined },
      nameButton(label, () => go(at)),
      asides?.map(({ time, plain: says }) => h('p.notice', `${timeOf(time)} ${says}`)),
    );
  });
  return h('ol.steps', { 'aria-label': 'Every move' }, items);
}

/** @type {Record<string, string | undefined>} */
const ENTERED = { timeout: 'time ran out', director: 'by the director', scorekeeper: 'by the scorekeeper', bot: 'by a bot' };

/** @type {(step: Step, at: number) => string} */
function enteredAt({ time, keeper, helper, by = '' }, at) {
  const name = keeper ? brief(keeper) : helper;
  const who = name ? `by ${name}` : ENTERED[by];
  return dotted(at > 0 && who, time && timeOf(time));
}

/**
 * showProof gives a hand's receipt, and every ruling that it has had.
 * @param {Replay} replay
 */
export function showProof({ id, receipt, seed_hash: hash, open, corrected, disputes = [] }) {
  const rulings = disputes.flatMap(({ rulings: given }) =>
    given.map((ruling) => h('p', `${timeOf(ruling.time)} ${ruling.plain}`, ruling !== given.at(-1) && ' (replaced)')),
  );
  dialog('Receipt and evidence', () => [
    receipt ? h('p', 'Receipt ', h('code', h('b', receipt))) : h('p', 'A hand has its receipt once it has been played to its end.'),
    receipt && h('p.small', 'If the receipt that was noted at the table is this one, nothing in the hand has been changed since.'),
    corrected && h('p.small', 'It is for the hand as first recorded. The correction stands beside that.'),
    hash && h('p.small', 'The shuffle was sealed by the hash ', h('code', hash)),
    rulings,
    receipt &&
      open &&
      h(
        '.buttons',
        button('Save the evidence', () => saveEvidence(id)),
      ),
  ]);
}
