// One moment of a hand, drawn for the replay and for the wall.

import { claimOf, raiser } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { whereabouts } from '../lib/hands.js';
import { textOf } from '../lib/sentence.js';
import { capital, decimal, dotted, minuteOf, signed, stopped } from '../lib/words.js';
import { UNKNOWN } from '../parts/card.js';
import { pileAt, placeOf, spread, without } from '../parts/felt.js';
import { notice } from '../parts/notice.js';
import { decidingIn, headline, payments, ranking, reasonFor, standingOutcome, takings } from '../parts/outcome.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Dispute, Place, Replay, Seat, Step } from '../lib/types.d.ts'
 * @import { Ending } from '../parts/outcome.js'
 * @typedef {object} Moment
 * @property {Replay} replay as the club has it
 * @property {Replay} hand the version that is shown: as corrected, or as first recorded
 * @property {number} move
 * @property {number} last move
 * @property {Step} step
 * @property {boolean} asRecorded it is a version that has since been corrected
 */

/**
 * momentOf goes to a move, or to the end if the hand is shorter.
 * @type {(replay: Replay, at: number, asRecorded: boolean) => Moment}
 */
export function momentOf(replay, at, asRecorded) {
  const hand = (!asRecorded && replay.corrected) || replay;
  const last = hand.steps.length - 1;
  const move = Math.min(at, last);
  return { replay, hand, move, last, step: hand.steps[move], asRecorded: asRecorded && Boolean(replay.corrected) };
}

/**
 * titleOf is "Week 7, table 2, hand 9".
 * @param {string} id
 */
export function titleOf(id) {
  const { night, table, number } = whereabouts(id);
  return `${night}, table ${table}, hand ${number}`;
}

/** @param {Replay} replay */
export function subtitleOf({ id, title, stake, receipt, void: givenUp }) {
  const { round } = whereabouts(id);
  return dotted(round > 1 && `Round ${round}`, title, stake && `stake ${stake}`, !receipt && !givenUp && 'being played');
}

/**
 * isCorrected reports whether a correction has changed a move.
 * @type {(moment: Moment, move: number) => boolean}
 */
export function isCorrected({ replay, hand }, move) {
  const was = replay.steps[move];
  const now = hand.steps[move];
  return hand !== replay && (was?.seat !== now.seat || was?.did !== now.did);
}

/**
 * corrections returns the cards that lie before each seat now, and did not as first recorded.
 * @param {Moment} moment
 * @param {(place?: Place) => string[]} cardsAt
 */
function corrections({ replay, hand, move, last, step }, cardsAt) {
  if (hand === replay) return undefined;
  const { layout: was } = replay.steps[move === last ? replay.steps.length - 1 : move] ?? {};
  /** @param {Place} place */
  const newCards = (place) => without(cardsAt(place), cardsAt(placeOf(was, place.seat))).filter((name) => name !== UNKNOWN);
  return Object.fromEntries(step.layout?.places.map((place) => [place.seat, newCards(place)]) ?? []);
}

/**
 * endingAt returns how the hand ended, if that is the moment.
 * @type {(moment: Moment) => Ending | undefined}
 */
const endingAt = ({ hand: { outcome, seats }, move, last }) => (move === last && outcome ? { outcome, seats } : undefined);

/**
 * scoreOf shows what a seat has from the hand as it counts, over what it had before a ruling.
 * @type {(moment: Moment, sitter: Seat) => Content}
 */
function scoreOf({ replay, asRecorded }, sitter) {
  const write = replay.stake ? takings : decimal;
  if (asRecorded) return write(sitter.score);
  /** @param {Seat[]} seats */
  const scoreAmong = (seats) => seats.find(({ seat }) => seat === sitter.seat)?.score ?? 0;
  const was = scoreAmong(replay.seats);
  const now = scoreAmong(replay.counts ?? replay.seats);
  return [write(now), was !== now && h('s', h('span.unseen', 'was '), replay.stake ? signed(was) : was)];
}

/** @param {Moment} moment */
export function feltAt(moment) {
  const { replay, hand, step } = moment;
  const ending = endingAt(moment);
  const verdict = ending?.outcome.verdict;
  const isRuledOn = replay.counts || replay.void;
  if (ending && !verdict && !isRuledOn) return ranking(ending);
  return spread({
    seats: hand.seats,
    layout: step.layout,
    deciding: decidingIn(ending?.outcome),
    called: verdict?.card && verdict.called,
    changed: corrections(moment, (place) => place?.hand ?? []),
    repiled: corrections(moment, pileAt),
    score: ending && ((sitter) => scoreOf(moment, sitter)),
  });
}

/**
 * captionAt says what happens at a moment, and what follows from it.
 * @param {Moment} moment
 */
export function captionAt(moment) {
  const { replay, step, move, last, asRecorded } = moment;
  const ending = endingAt(moment);
  const deed = step.deed ? textOf(step.deed) : 'The start';
  const told = step.told?.filter(({ about }) => about !== 'cards' && about !== 'odds').map(({ parts }) => textOf(parts));
  const corrected = isCorrected(moment, move) && [' ', h('mark', 'corrected')];
  if (move === last && replay.plain_void) return [h('h2', 'This hand is void'), h('p', `${capital(replay.plain_void)}.`)];
  if (!ending) return [h('h2', deed, corrected), h('p', told?.join(' '))];
  const { verdict } = ending.outcome;
  const stands = asRecorded || standingOutcome(replay);
  const lead = verdict ? `${deed}, and is ${verdict.right ? 'right' : 'wrong'}` : headline(ending);
  if (!stands) return [h('h2', 'A ruling has changed what this hand counts as'), h('p', `As it was played: ${stopped(lead)}`)];
  return [h('h2', lead, corrected), h('p', reasonFor(ending) || stopped(deed)), payments(ending)];
}

/**
 * disputesOf shows each claim about a hand, under its ruling if it has one.
 * @param {Replay} replay
 * @param {(dispute: Dispute) => Content} [controls]
 */
export function disputesOf(replay, controls) {
  /** @param {Dispute} dispute */
  function tell(dispute) {
    const ruling = dispute.rulings.at(-1);
    const claim = `${raiser(dispute)} disputed ${dispute.at ? `move ${dispute.at}` : 'this hand'}: ${claimOf(dispute)}`;
    const decided = ruling && [
      h('b', `${RULINGS[ruling.ruling] ?? 'Ruled on'} by ${ruling.helper ?? 'the director'}, ${minuteOf(ruling.time)}`),
      ruling.reason && h('p', `“${ruling.reason}”`),
    ];
    const owed = dispute.owed?.map((debt) => h('p', debt.plain));
    return notice([h('div', decided ?? h('b', 'Waiting for the ruling')), h('p.claim', claim), owed], controls?.(dispute), {
      key: dispute.id,
    });
  }
  return replay.disputes?.map(tell);
}

/** @type {Record<string, string | undefined>} */
const RULINGS = { stand: 'Let stand', void: 'Made void', adjust: 'Adjusted', correct: 'Corrected' };
