// Opening a dispute, and telling of one.

import { act } from './act.js';
import { form, tick, words } from './form.js';
import { capital } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Typed } from './form.js'
 * @import { Actions, Dispute } from './types.d.ts'
 */

/**
 * claimOf returns what was said, or that it is not for this reader.
 * @param {Dispute} dispute
 */
export function claimOf({ claim, private: confided }) {
  if (!confided) return claim;
  return claim ? `(private) ${claim}` : '(only the director may read it)';
}

/**
 * raiser begins a sentence with whose dispute it is. Only the director's has a word that is no name.
 * @param {Dispute} dispute
 */
export const raiser = ({ by, by_director: byDirector }) => (byDirector ? capital(by) : by);

/**
 * complain asks for a claim, and opens a dispute with it.
 * @param {object} complaint
 * @param {string} complaint.title
 * @param {string} complaint.what names it in the tray
 * @param {(typed: Typed) => Actions['dispute/open']['request']} complaint.subject
 * @param {boolean} [complaint.atDesk] the director opens it, and says in a field named "by" whose claim it is
 * @param {Content} [complaint.before] fields above the claim
 * @param {Content} [complaint.below]
 */
export function complain({ title, what, subject, atDesk, before, below }) {
  const fields = [before, words('What happened?', 'claim', { maxlength: 1000 }), below, tick('Only the director may read this', 'private')];
  const done = () => (atDesk ? `${what} is open.` : `${what} is open, and the director will rule on it.`);
  return form(
    title,
    () => fields,
    atDesk ? 'Open the dispute' : 'Call the director',
    (typed, after) => {
      const request = { ...subject(typed), by: typed.by, claim: typed.claim, private: 'private' in typed };
      return act('dispute/open', request, { what, done, after });
    },
  );
}
