// Ruling on a dispute.

import { drawEffects } from '../director/effects.js';
import { act, attempt, newsOf } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { claimOf, nightOf, raiser } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { byName, capital } from '../lib/words.js';
import { choice, field, form, reasonField, tick } from '../parts/form.js';
import { whoIs } from '../parts/totals.js';
import { say } from '../parts/tray.js';
import { correction } from './correction.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Actions, Dispute, Seat } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 * @import { Desk } from './desk.js'
 * @typedef {Actions['dispute/rule']['request']} Request
 */

/**
 * @typedef {object} Option One way to rule.
 * @property {string} ruling
 * @property {string} label
 * @property {(typed: Typed) => Content} [fields]
 * @property {(typed: Typed) => string | undefined} [fault] what they still lack
 * @property {(typed: Typed) => Request | Promise<Request>} [read] what they add to the request
 */

/** @type {(desk: Desk, dispute: Dispute) => unknown} */
export function rule(desk, dispute) {
  if (dispute.hand) return ruleOnHand(dispute, dispute.hand);
  return attempt(async () => askForRuling(dispute, await withoutHand(desk, dispute)));
}

/** @type {(dispute: Dispute, hand: string) => unknown} */
export const ruleOnHand = (dispute, hand) => attempt(async () => askForRuling(dispute, await forHand(hand)));

/**
 * @param {string} id
 * @returns {Promise<Option[]>}
 */
async function forHand(id) {
  const replay = await ask('hand/replay', { id, spectator: true });
  const mayBeCorrected = !replay.seed_hash && replay.receipt;
  return [
    { ruling: 'stand', label: 'The hand stands' },
    { ruling: 'void', label: 'The hand is void' },
    adjustScores(replay.seats),
    ...(mayBeCorrected ? [await correction(replay)] : []),
  ];
}

/**
 * @param {Desk} desk
 * @param {Dispute} dispute
 * @returns {Promise<Option[]>}
 */
async function withoutHand(desk, { round, table, scored, options }) {
  const seats = (scored && (await ask('table/show', { tournament: desk.tournament, round, table })).seats) || [];
  const all = [{ ruling: 'stand', label: 'Nothing changes' }, scored ? adjustScores(seats) : award(desk), correctTotals(desk, seats)];
  return all.filter(({ ruling }) => options?.includes(ruling));
}

/** @type {(seats: Seat[]) => Option} */
function adjustScores(seats) {
  const amounts = seats.map(({ seat, player }) => field(player, seat, { type: 'number', placeholder: 0 }));
  return {
    ruling: 'adjust',
    label: 'Adjust its scores',
    fields: () => h('.pair', { key: 'amounts' }, amounts),
    read: (typed) => ({ amounts: numbers(seats, typed).filter(({ number }) => number) }),
  };
}

/** @type {(seats: Seat[], typed: Typed) => {who: string, number: number}[]} */
const numbers = (seats, typed) => seats.map((seat) => ({ who: whoIs(seat), number: Number(typed[seat.seat]) }));

/** @type {(desk: Desk, seats: Seat[]) => Option} */
function correctTotals({ game }, seats) {
  const totals = seats.map(({ seat, player, score, adjusted = 0 }) =>
    field(player, seat, { type: 'number', required: true, value: score - adjusted }),
  );
  return {
    ruling: 'correct',
    label: 'Correct its totals',
    fields: () => [h('.pair', { key: 'totals' }, totals), game.coins > 0 && tick('These are the coins that each has left', 'coins')],
    read: (typed) => ({ totals: numbers(seats, typed), coins: 'coins' in typed }),
  };
}

/**
 * award has a row for each player who has been chosen, and one to spare.
 * @type {(desk: Desk) => Option}
 */
function award({ night }) {
  const entrants = [...night.entrants].sort(byName);
  const unit = `${capital(night.outline.unit)}s, with a minus for a penalty`;

  /** @param {Typed} typed */
  function rows(typed) {
    const chosen = Object.keys(typed).filter((name) => name.startsWith('who ') && typed[name]);
    return chosen.map((name) => Number(name.slice('who '.length)));
  }

  /** @type {(typed: Typed, n: number) => Content} */
  const row = (typed, n) =>
    h(
      '.pair',
      { key: n },
      choice(n === 0 ? 'For' : 'And for', `who ${n}`, [['', n === 0 ? 'Choose a player' : 'Nobody else'], ...entrants], {
        required: n === 0,
      }),
      typed[`who ${n}`] && field(unit, `by ${n}`, { type: 'number', step: 'any', required: true }),
    );

  return {
    ruling: 'adjust',
    label: 'Give a penalty or a bonus',
    fields: (typed) => Array.from({ length: Math.max(-1, ...rows(typed)) + 2 }, (_, n) => row(typed, n)),
    read: (typed) => ({ amounts: rows(typed).map((n) => ({ who: typed[`who ${n}`], number: Number(typed[`by ${n}`]) })) }),
  };
}

/** @type {(dispute: Dispute, options: Option[]) => void} */
function askForRuling(dispute, options) {
  const tournament = nightOf(dispute);
  /** @type {[string, string][]} */
  const rulings = options.map(({ ruling, label }) => [ruling, label]);

  /** @param {Typed} typed */
  const chosen = (typed) => options.find(({ ruling }) => ruling === typed.ruling);

  /** @param {Typed} typed */
  const fields = (typed) => [
    h('p', h('b', `${raiser(dispute)}: `), claimOf(dispute)),
    choice('Ruling', 'ruling', rulings),
    chosen(typed)?.fields?.(typed),
    reasonField(),
  ];

  form(`Rule on ${dispute.plain_subject}`, fields, 'See what changes', async (typed, after) => {
    const fault = chosen(typed)?.fault?.(typed);
    if (fault) return say('question', { tone: 'refused', text: fault });
    const particulars = await chosen(typed)?.read?.(typed);
    const request = {
      tournament,
      dispute: Number(dispute.id.match(/\d+$/)?.[0]),
      ruling: typed.ruling,
      reason: typed.reason,
      ...particulars,
    };
    return act('dispute/rule', request, {
      what: 'The ruling',
      done: newsOf,
      review: { verb: 'Make the ruling', draw: drawEffects },
      after,
    });
  });
}
