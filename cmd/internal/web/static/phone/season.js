// Where tonight is taking the player in the season.

import { h } from '../lib/dom.js';
import { ordinal } from '../lib/words.js';
import { link } from '../parts/button.js';
import { arrow, liveMark, liveRows, wholeTable } from '../parts/live.js';
import { panel } from '../parts/panel.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { OwnSeason, Phone } from '../lib/types.d.ts'
 */

/**
 * seasonPanel is for a phone that holds no cards.
 * @param {Phone} view
 */
export function seasonPanel({ season, player }) {
  if (!season) return null;
  const { league, leaders, own, says_top_with: topWith, says_to_beat: toBeat } = season;
  const isBehind = own && !leaders.some((row) => row.player === own.player);
  return panel(
    [league, ' ', liveMark],
    link('Whole table', wholeTable(league), { class: 'button quiet compact' }),
    own && h('p', 'If tonight ended now, you would be ', h('b', ordinal(own.place)), ' in the season.'),
    topWith && h('p', h('b', topWith)),
    toBeat && h('p.small', toBeat),
    liveRows(isBehind ? [...leaders, own] : leaders, player),
  );
}

/**
 * seasonLine is all that there is room for beside the cards.
 * @type {(season: OwnSeason) => Content}
 */
export function seasonLine({ own, says_top_with: topWith, says_to_beat: toBeat }) {
  const place = own && [h('b', ordinal(own.place)), ' ', arrow(own), ' in the season. '];
  return h('span', liveMark, ' ', place, topWith, ' ', toBeat);
}
