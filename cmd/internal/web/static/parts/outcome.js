// How a hand ended: the verdict on its call, who pays whom, or a table of its scores.

import { h } from '../lib/dom.js';
import { and, brief, capital, signed, stopped } from '../lib/words.js';
import { aCard, card } from './card.js';

/**
 * @import { Outcome, Payment, Replay, Score } from '../lib/types.d.ts'
 * @import { Marks } from './felt.js'
 * @typedef {object} Ending
 * @property {Outcome} outcome
 * @property {{seat: string, player: string}[]} seats
 * @property {string} [you] the reader's seat
 */

/** @type {(ending: Ending, seat: string) => string} */
const playerIn = ({ seats, you }, seat) => (seat === you ? 'You' : (seats.find((one) => one.seat === seat)?.player ?? `Seat ${seat}`));

/**
 * decidingIn returns the cards that decided a call, by seat, or nothing if no call ended the hand.
 * @param {Outcome} [outcome]
 * @returns {Marks | undefined}
 */
export const decidingIn = (outcome) =>
  outcome?.verdict && Object.fromEntries((outcome.verdict.deciding ?? []).map(({ seat, cards }) => [seat, cards]));

/** @param {Outcome} outcome */
const winnersOf = ({ scores }) => scores.filter(({ place }) => place === 1).map(({ seat }) => seat);

/** @param {Ending} ending */
function youWon({ outcome, you = '' }) {
  const { verdict } = outcome;
  if (verdict) return you === (verdict.right ? verdict.caller : verdict.called);
  return winnersOf(outcome).includes(you);
}

/**
 * headline says how a hand ended, in a few words.
 * @param {Ending} ending
 */
export function headline(ending) {
  const { outcome, you } = ending;
  const { verdict } = outcome;
  if (!verdict) return whoScoredMost(ending);
  const call = verdict.card ? 'call' : 'cold call';
  if (verdict.called === you && verdict.right) return `${playerIn(ending, verdict.caller)} caught you`;
  const whose = verdict.caller === you ? 'Your' : `${playerIn(ending, verdict.caller)}’s`;
  return `${whose} ${call} was ${verdict.right ? 'right' : 'wrong'}`;
}

/** @param {Ending} ending */
function whoScoredMost(ending) {
  const winners = winnersOf(ending.outcome);
  const names = and(winners.map((seat) => playerIn(ending, seat)));
  if (winners.length > 1) return `${names} share the hand`;
  return youWon(ending) ? 'You win the hand' : `${names} wins the hand`;
}

/**
 * reasonFor says what decided a call, if one ended the hand.
 * @param {Ending} ending
 */
export function reasonFor(ending) {
  const { verdict } = ending.outcome;
  if (!verdict) return '';
  const called = playerIn(ending, verdict.called);
  if (!verdict.card) return `${called} ${verdict.right ? 'held just' : 'did not hold'} the cards that were named.`;
  const holders = (verdict.deciding ?? []).map(({ seat }) => seat).sort((a, b) => Number(b === ending.you) - Number(a === ending.you));
  const who = and(holders.map((seat) => playerIn(ending, seat))) || 'Nobody';
  return stopped(`${who} still held ${aCard(verdict.card)}`);
}

/**
 * verdictOn heads a showdown, beside the card that was called.
 * @param {Ending} ending
 */
export function verdictOn(ending) {
  const called = ending.outcome.verdict?.card;
  const won = youWon(ending);
  return h(
    '.verdict',
    { class: won && 'won', role: 'alert' },
    called && card(called, { size: 'full', look: 'turned' }),
    h('div', h('h2', won && '★ ', headline(ending)), h('p', reasonFor(ending))),
  );
}

/**
 * payments lists the coins that move at the end, each with an arrow. The antes went in at the start, and are left out.
 * @param {Ending} ending
 */
export function payments(ending) {
  /** @param {Payment} payment */
  function line({ from, to = '', coins, short, for: cause }) {
    const payer = from ? brief(playerIn(ending, from)) : 'Pot';
    const arrow = h('span', { role: 'img', 'aria-label': 'pays' }, ' → ');
    const why = short ? `${cause}, ${short} short` : cause;
    return h('li', h('b', payer, arrow, brief(playerIn(ending, to))), h('span.coins', coins), h('small', why));
  }
  const made = ending.outcome.payments?.filter(({ to }) => to) ?? [];
  return made.length > 0 && h('ul.payments', { 'aria-label': 'Who pays whom' }, made.map(line));
}

/**
 * ranking is a table of a hand's scores, the highest first, with where each came from.
 * @param {Ending} ending
 */
export function ranking(ending) {
  const { scores } = ending.outcome;
  const sources = scores[0].sources?.map(({ name }) => h('th', capital(name)));
  const headings = h('tr', h('th', h('span.unseen', 'Place')), h('th.who', h('span.unseen', 'Player')), sources, h('th', 'Score'));
  /** @param {Score} scored */
  const line = ({ seat, place, score, sources: parts }) =>
    h(
      'tr',
      { class: place === 1 && 'first' },
      h('td', place),
      h('td.who', playerIn(ending, seat)),
      parts?.map((part) => h('td', h('small', part.count))),
      h('td', h('b', score)),
    );
  return h('.ranked', h('table.figures', { 'aria-label': 'Scores' }, h('thead', headings), h('tbody', scores.map(line))));
}

/** @param {number} coins won or lost */
export const takings = (coins) => h('span', { class: coins > 0 && 'gain' }, signed(coins));

/**
 * standingOutcome returns how a hand ended as corrected, unless a ruling has made it void or adjusted its scores.
 * @type {(hand: Replay, isVoid?: boolean) => Outcome | undefined}
 */
export function standingOutcome(hand, isVoid) {
  const record = hand.corrected ?? hand;
  const isAdjusted = hand.counts?.some(({ score }, at) => score !== record.seats[at].score);
  return isVoid || isAdjusted ? undefined : record.outcome;
}
