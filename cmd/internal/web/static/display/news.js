// The news: what has happened lately and still holds, the newest first.

import { h } from '../lib/dom.js';
import { seatRow } from './lists.js';

/**
 * @import { Floor, Headline } from '../lib/types.d.ts'
 * @import { Panel } from './panels.js'
 */

const NEWS_TIME = 120_000;

/** As much as the footer takes. */
const BRIEF = { headlines: 2, letters: 140 };

/** More than any one table's. */
const MOVES_TOGETHER = 10;

/** When each headline was first had, by this machine's clock, which may not be the club's. @type {Map<number, number> | undefined} */
let firstHad;

/** @param {Floor} floor */
export function freshNews({ news, tournament }) {
  const now = Date.now();
  const loading = !firstHad;
  const had = firstHad ?? new Map();
  firstHad = had;
  for (const { seq, time } of news) {
    if (!had.has(seq)) had.set(seq, loading ? Math.min(Date.parse(time), now) : now);
  }
  if (tournament.state === 'finished') return [];
  return news.filter(({ seq }) => now - had.get(seq) < NEWS_TIME);
}

/**
 * isBrief reports whether the news can do without a panel.
 * @param {Headline[]} news
 */
export function isBrief(news) {
  const letters = news.map((one) => one.plain).join('').length;
  return news.length <= BRIEF.headlines && letters <= BRIEF.letters && !news.some(({ moves }) => moves);
}

/**
 * @param {Headline[]} news
 * @returns {Panel}
 */
export const newsPanel = (news) => ({ name: `news ${news[0].seq}`, title: 'News', kind: 'news', items: news.flatMap(stories) });

/** @param {Headline} headline */
function stories({ plain: says, moves }) {
  if (!moves) return [h('li.story', h('p', says))];
  const parts = [];
  for (let i = 0; i < moves.length; i += MOVES_TOGETHER) {
    parts.push(h('li.story', h('p', `${says} Go to:`), h('ul', moves.slice(i, i + MOVES_TOGETHER).map(seatRow))));
  }
  return parts;
}
