// A hand in words: its steps with their reasons, and what has been ruled since.

import { claimOf, raiser } from '../lib/disputes.js';
import { button, h } from '../lib/dom.js';
import { deedOf, story, why } from '../lib/felt.js';
import { dotted, signed, timeOf } from '../lib/words.js';

/** @import { Dispute, Replay, Seat, Step } from '../lib/types.d.ts' */

/**
 * @param {Replay} replay
 * @param {Seat[]} seats
 */
function scores({ stake }, seats) {
  return dotted(...seats.map(({ player, score }) => `${player} ${stake ? signed(score) : score}`));
}

/** @param {Replay} replay */
function verdict(replay) {
  return [
    replay.void && h('p.notice', `This hand is void: ${replay.void}.`),
    replay.counts && h('p', h('b', 'It now counts as: '), scores(replay, replay.counts)),
  ];
}

/**
 * caption says what the table shows, and why.
 * @param {Step} step
 * @param {Replay | false} ended the hand, if this is its last step
 */
export function caption(step, ended) {
  const number = h('small', step.move > 0 ? `Move ${step.move}` : 'Before the first move');
  return h('.caption', { key: step.move, tabindex: 0 }, number, story([step]), ended && verdict(ended));
}

/** @param {Dispute} dispute */
function disputeNote(dispute) {
  const { time, open, rulings: given, owed } = dispute;
  const ruled = given;
  return h(
    '.notice',
    h('p', h('b', `${timeOf(time)} ${raiser(dispute)}: `), claimOf(dispute)),
    open && h('p', 'Not yet ruled on.'),
    ruled.map((ruling) => h('p', `${timeOf(ruling.time)} ${ruling.says}`, ruling !== ruled.at(-1) && ' (replaced)')),
    owed?.map((debt) => h('p', debt.says)),
  );
}

/** @param {Replay} replay */
export function rulings(replay) {
  const played = replay.winners && h('p', h('b', 'As played: '), scores(replay, replay.seats));
  return h('.rulings', played, replay.disputes?.map(disputeNote), verdict(replay));
}

/**
 * @param {Replay} hand
 * @param {number} current
 * @param {(move: number) => void} go
 */
export function stepList(hand, current, go) {
  const { steps } = hand;
  const items = steps.map((step, i) => {
    const [from, to] = [step.seq ?? 0, steps[i + 1]?.seq ?? Infinity];
    const asides = hand.asides?.filter(({ seq }) => seq > from && seq <= to);
    const disputes = hand.disputes?.filter(({ at }) => at && at === step.move);
    const entered = dotted(step.time && timeOf(step.time), i > 0 && (step.keeper ? `by ${step.keeper}` : step.by));
    const label = [h('span.n', i > 0 && i), h('span', i > 0 ? deedOf(step) : 'The start'), h('small', entered)];
    return h(
      'li',
      { 'aria-current': i === current ? 'step' : undefined },
      button(label, () => go(i), { class: 'plain' }),
      step.told?.map(why),
      asides?.map(({ time, says }) => h('p.notice', `${timeOf(time)} ${says}`)),
      disputes?.map((dispute) => h('p.notice', `${raiser(dispute)} disputes this move.`)),
    );
  });
  return h('ol.steps', items);
}
