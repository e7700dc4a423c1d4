// What a receipt was given for, and whether that result stands.

import { h } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { amendments } from './amendments.js';
import { link } from './button.js';
import { alarm, notice } from './notice.js';

/** @import { ReceiptCheck } from '../lib/types.d.ts' */

/** The properties of a field that a receipt is typed into. */
export const RECEIPT_FIELD = { placeholder: '7KQ2-M9XD-4TRB-H3VN', spellcheck: 'false', autocapitalize: 'characters' };

/** @param {Pick<ReceiptCheck, 'stands' | 'plain' | 'hand' | 'amendments'>} check */
export function receiptVerdict({ stands, plain, hand, amendments: since }) {
  if (!stands) return h('.stack', alarm(plain), amendments(since));
  return notice(plain, hand && link('See the hand', replayOf(hand), { class: 'button compact' }), { look: 'good' });
}
