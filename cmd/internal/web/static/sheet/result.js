// The hand that has just ended. Who pays whom is the largest thing on the page, since coins have to move.

import { h } from '../lib/dom.js';
import { numberOf } from '../lib/hands.js';
import { dotted, signed } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { payments, ranking } from '../parts/outcome.js';
import { showWhy } from '../parts/why.js';

/** @import { View } from './sheet.js' */

/** @param {View} view */
export function lastHand({ table, ending: steps, outcome }) {
  if (!table?.last || !steps || !outcome) return null;
  const { id, receipt, players, score, void: isVoid } = table.last;
  const seats = Object.entries(players ?? {}).map(([seat, player]) => ({ seat, player }));
  const ending = { outcome, seats };
  const isAsPlayed = !isVoid && outcome.scores.every((played) => played.score === score?.[played.seat]);
  const coins = isAsPlayed && payments(ending);
  const ruled = isVoid ? 'since ruled void' : 'changed by a ruling';
  const title = `Hand ${numberOf(id)}: ${coins ? 'move the coins' : isAsPlayed ? 'the scores' : ruled}`;
  const asItCounts = !isVoid && h('p', dotted(...seats.map(({ seat, player }) => `${player} ${signed(score?.[seat] ?? 0)}`)));
  return h(
    'section.result.on-felt.baize',
    { key: id, 'aria-label': 'The last hand' },
    h(
      'header',
      h('h2.eyebrow', title),
      compact('Why?', () => showWhy({ id, steps, receipt }), { class: 'quiet' }),
    ),
    coins || (isAsPlayed ? ranking(ending) : asItCounts),
  );
}
