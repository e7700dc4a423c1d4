// What has befallen the player, apart from their hands.

import { and, count, money, ordinal, timeOf } from '../lib/words.js';

/** @import { OwnAdjustment, OwnNews } from '../lib/types.d.ts' */

/**
 * adjustment gives its time, so that a second one for the same reason is news too.
 * @param {OwnAdjustment} adjusted
 */
function adjustment({ by, unit, reason, time }) {
  return `You were given a ${by < 0 ? 'penalty' : 'bonus'} of ${count(Math.abs(by), unit)} at ${timeOf(time)}: ${reason}`;
}

/**
 * ownNews returns a sentence for each thing. A sentence changes when there is more to tell, and is then shown again.
 * @param {OwnNews} [news]
 */
export function ownNews(news = {}) {
  const { adjustments = [], put_out: putOut = [], bounty, rebuys, add_ons: addOns, final_table: finalTable } = news;
  const sentences = adjustments.map(adjustment);
  if (rebuys) sentences.push(`Your ${ordinal(rebuys)} rebuy has been entered.`);
  if (addOns) sentences.push('Your add-on has been entered.');
  if (bounty) sentences.push(`You have won ${money(bounty)} in bounties, for putting out ${and(putOut)}.`);
  if (finalTable) sentences.push('You are at the final table.');
  return sentences;
}
