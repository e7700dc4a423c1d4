// What the player should know, each until it is dismissed or holds no longer.

import { act } from '../lib/act.js';
import { timeCalled } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { toldTo } from '../lib/sentence.js';
import { timeOf } from '../lib/words.js';
import { compact, primary } from '../parts/button.js';
import { notice } from '../parts/notice.js';
import { ownDisputes } from './dispute.js';
import { ownNews } from './news.js';
import { seasonLine } from './season.js';
import { isPlaying } from './seat.js';
import { remember, see, seen } from './seen.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Clock, Phone } from '../lib/types.d.ts'
 */

/**
 * levelOf names the level or the break, if the clock has them.
 * @param {Clock} clock
 */
export function levelOf(clock) {
  if (!clock.level) return undefined;
  return clock.break ? `The break after level ${clock.level}` : `Level ${clock.level}`;
}

/** @type {(text: string, dismiss: () => void) => Content} */
const dismissible = (text, dismiss) =>
  notice(text, compact('✕', dismiss, { class: 'quiet', 'aria-label': `Dismiss: ${text}` }), { key: text });

/** @param {Phone} view */
function newLevel({ clock, table, state, out, dropped }) {
  const level = levelOf(clock);
  if (state !== 'running' || out || dropped || !level) return null;
  if (!seen.level) remember({ level });
  if (level === seen.level) return null;
  const midHand = table?.stake && table.stake !== clock.stake;
  const stake = clock.break ? '' : ` The stake is ${clock.stake}${midHand ? ' from the next hand' : ''}.`;
  return dismissible(`${level} has begun.${stake}`, () => see({ level }));
}

/**
 * season is for a player who holds cards. Once dismissed, it comes back when what they need has changed.
 * @param {Phone} view
 */
function season(view) {
  if (!view.season || view.cards !== 'dealt' || !isPlaying(view)) return null;
  const { own, says_top_with: topWith, league } = view.season;
  const gist = topWith ?? league;
  if (gist === seen.season || (!own && !topWith)) return null;
  const dismiss = compact('✕', () => see({ season: gist }), { class: 'quiet', 'aria-label': 'Dismiss the live table' });
  return notice(seasonLine(view.season), dismiss, { key: 'season' });
}

/** @param {Phone} view */
function pause({ state, clock, cards }) {
  if (state !== 'running' || !clock.paused) return undefined;
  const why = clock.idle
    ? 'Nothing has happened for hours, so the clock is paused'
    : `${clock.helper ?? 'The director'} has paused the clock`;
  return cards === 'dealt' ? `${why}. Nobody is timed out until it runs again.` : `${why}.`;
}

/** @param {Phone} view */
function otherDevices({ devices }) {
  if (devices.length < 2) return undefined;
  const latest = timeOf(devices[devices.length - 1]);
  return `Your seat has been opened on ${devices.length} devices, the latest at ${latest}. If one is not yours, tell the director.`;
}

/**
 * The newest come first, since only a few show at once.
 * @param {Phone} view
 */
function textsOf(view) {
  const { rulings = [], notices: ofTable = [], owed = [], own_disputes: own = [], player } = view;
  // The player's own dispute has a notice that offers to withdraw it.
  const ofOthers = ofTable.filter(({ dispute }) => !own.some((one) => one.dispute === dispute));
  const told = [...rulings, ...ofOthers].map((news) => toldTo(news, player));
  const ofHands = [...told, ...ownNews(view.news), ...owed.map((debt) => debt.plain)].reverse();
  const time = view.table && !view.table.closed ? timeCalled(view.clock) : undefined;
  return [...new Set([time, view.reopened?.plain, pause(view), otherDevices(view), view.table?.play_off, ...ofHands])].filter(
    (text) => text !== undefined,
  );
}

/** @param {Phone} view */
function away({ tournament }) {
  const back = () => act('room/back', { tournament }, { what: 'I’m back' });
  return notice(h('b', 'You are marked away, so your moves are being made for you.'), primary('I’m back', back), { key: 'away' });
}

/** @param {Phone} view */
export function notices(view) {
  const texts = textsOf(view);
  // One that has gone is forgotten, so that a second pause is news again.
  const dismissed = seen.notices?.filter((text) => texts.includes(text)) ?? [];
  if (dismissed.length !== seen.notices?.length) remember({ notices: dismissed });
  const unread = texts.filter((text) => !dismissed.includes(text));
  const lines = unread.map((text) => dismissible(text, () => see({ notices: [...dismissed, text] })));
  const all = [view.away && away(view), ...ownDisputes(view), newLevel(view), ...lines, season(view)].filter(Boolean);
  return h('.notices', { role: 'status' }, all);
}
