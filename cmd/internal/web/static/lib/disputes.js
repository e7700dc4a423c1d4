// Opening a dispute, and telling of one.

import { field, form, tick, words } from '../parts/form.js';
import { act } from './act.js';
import { numberOf } from './hands.js';
import { capital } from './words.js';

/**
 * @import { Submit, Typed } from '../parts/form.js'
 * @import { Content } from './dom.js'
 * @import { Actions, Dispute } from './types.d.ts'
 */

/**
 * claimOf returns what was said, or that it is not for this reader.
 * @param {Dispute} dispute
 */
export function claimOf({ claim, private: confided }) {
  if (!confided) return `“${claim}”`;
  return claim ? `“${claim}” (private)` : 'only the director may read why.';
}

/**
 * raiser begins a sentence with whose dispute it is. Only the director's has a word that is no name.
 * @param {Dispute} dispute
 */
export const raiser = ({ by, by_director: byDirector, helper }) => (byDirector && !helper ? capital(by) : by);

/**
 * askForClaim opens a dispute with what is typed.
 * @param {object} dispute
 * @param {string} dispute.title
 * @param {(typed: Typed) => Actions['dispute/open']['request']} dispute.subject
 * @param {boolean} [dispute.byDirector] who says in a field named "by" whose claim it is
 * @param {Content} [dispute.before] fields above the claim
 * @param {Content} [dispute.below]
 */
export function askForClaim({ title, subject, byDirector, before, below }) {
  const fields = [before, words('What happened?', 'claim', { maxlength: 1000 }), below, tick('Only the director may read this', 'private')];
  const done = () => (byDirector ? 'The dispute is open.' : 'The director has your dispute, and will rule on it.');
  /** @type {Submit} */
  function send(typed, after) {
    const request = { ...subject(typed), by: typed.by, claim: typed.claim, private: 'private' in typed };
    return act('dispute/open', request, { what: 'The dispute', done, after });
  }
  return form(title, fields, byDirector ? 'Open the dispute' : 'Send it to the director', send);
}

/**
 * disputeHand asks for a claim about a hand.
 * @param {string} hand
 * @param {Content} [whose] the director's field for whose claim it is
 * @param {number} [move] that it is about
 */
export function disputeHand(hand, whose, move) {
  return askForClaim({
    title: `Dispute hand ${numberOf(hand)}`,
    subject: ({ at }) => ({ hand, at: at ? Number(at) : undefined }),
    byDirector: Boolean(whose),
    before: whose,
    below: field('At which move, if you know', 'at', { type: 'number', min: 1, value: move }),
  });
}

const WHO_SEES = 'Until you rule, nobody else is told that you have disputed this hand. Only you can read why.';

/**
 * disputePrivately opens the director's own dispute at once, so that it names no player.
 * @param {string} hand
 * @param {string} [claim]
 */
export function disputePrivately(hand, claim = 'To be looked into, from its replay.') {
  const done = () => `The dispute about hand ${numberOf(hand)} is open. ${WHO_SEES}`;
  return act('dispute/open', { hand, claim, private: true }, { what: 'The dispute', done });
}

/**
 * nightOf reads a dispute's id.
 * @param {Dispute} dispute
 */
export const nightOf = ({ id }) => id.slice(0, id.lastIndexOf('/'));
