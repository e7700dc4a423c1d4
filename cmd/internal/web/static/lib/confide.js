// The director's private dispute about a finished hand, in one click.

import { act } from './act.js';
import { button } from './dom.js';
import { numberOf } from './hands.js';

const WHO_SEES = 'Until you rule, nobody else is told that you have disputed this hand. Only you can read why.';

/**
 * disputePrivately is a button that opens the director's own dispute, so that it names no player.
 * @param {string} hand
 * @param {string} [claim]
 */
export function disputePrivately(hand, claim = 'To be looked into, from its replay.') {
  const what = `The dispute about hand ${numberOf(hand)}`;
  const done = () => `${what} is open. ${WHO_SEES}`;
  return button('Dispute privately', () => act('dispute/open', { hand, claim, private: true }, { what, done }), { title: WHO_SEES });
}
