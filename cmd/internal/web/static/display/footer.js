// The foot of the wall: what is being waited and played for, brief news, and the way to the public page.

import { mayChime } from '../lib/chime.js';
import { stillPlaying } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { dotted, minuteOf, money, ordinal } from '../lib/words.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Floor, Headline, Tournament } from '../lib/types.d.ts'
 */

const PRIZES_NAMED = 5;

/** @param {Tournament} night */
function waitingFor({ state, cards, outline, open_tables: open }) {
  if (outline.time_called && cards === 'dealt') return stillPlaying(outline.last_hands) || 'Every table has finished';
  if (state !== 'running' || outline.continuous) return '';
  return stillPlaying(open) || 'Every table has finished';
}

/** @param {Tournament} night */
function prizes({ state, pool, prizes = [] }) {
  if (!pool || (state !== 'registering' && state !== 'running')) return '';
  const places = prizes.slice(0, PRIZES_NAMED).map((prize, i) => `${ordinal(i + 1)} ${money(prize)}`);
  return `Prizes: ${dotted(...places)}`;
}

/**
 * amended is brief, since the standings have who, what and why.
 * @param {Tournament} night
 */
function amended({ amendments, reopened }) {
  if (reopened) return 'The finish was undone';
  const latest = amendments.at(-1);
  return latest ? `Amended at ${minuteOf(latest.time)}` : '';
}

/**
 * @param {Floor} floor
 * @param {Headline[]} news
 * @param {Content} code
 */
export function footer({ tournament: night }, news, code) {
  const facts = [waitingFor(night), prizes(night), amended(night)].map((fact) => fact && h('span', fact));
  const hint = news.length === 0 && night.state === 'running' && !mayChime() && 'Click once to allow the chime.';
  return h(
    'footer',
    h(
      'div',
      h('p.standing', facts, night.receipt && h('span.receipt', `Receipt ${night.receipt}`)),
      h(
        '.latest',
        { role: 'status' },
        news.map(({ plain: says }) => h('p', says)),
      ),
      hint && h('p.hint', hint),
    ),
    code,
  );
}
