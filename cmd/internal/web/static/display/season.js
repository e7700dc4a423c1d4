// The season's live table, which shares the wall with the night's own panels.

import { h } from '../lib/dom.js';
import { arrow, liveMark, pointsAmong, topWith } from '../parts/live.js';
import { PAGE_TIME } from './panels.js';

/**
 * @import { LiveRow, LiveSeason } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

/** @type {(season: LiveSeason) => Panel} */
function seasonPanel({ league, rows }) {
  const points = pointsAmong(rows);
  /** @param {LiveRow} row */
  const item = (row) =>
    h(
      'li.row',
      { class: row.place === 1 && 'leader' },
      h('span.rank', row.place),
      arrow(row),
      h('.who', h('b', row.player), row.top_with && h('em', topWith(row))),
      h('span.figure', points(row)),
    );
  return { name: 'season', kind: 'season', title: league, mark: liveMark, figure: 'Points', items: rows.map(item), share: 3 };
}

/**
 * withSeason adds its panel. Where there is no room for another, it takes turns with the last.
 * @param {Panel[]} panels
 * @param {LiveSeason | undefined} season
 * @param {number} room for how many
 * @returns {Panel[]}
 */
export function withSeason(panels, season, room) {
  if (!season) return panels;
  if (panels.length < room) return [...panels, seasonPanel(season)];
  const last = panels[panels.length - 1];
  const turns = Math.floor(Date.now() / PAGE_TIME);
  const shown = turns % 2 === 0 ? seasonPanel(season) : last;
  return [...panels.slice(0, -1), { ...shown, share: last.share, turn: Math.floor(turns / 2) }];
}
