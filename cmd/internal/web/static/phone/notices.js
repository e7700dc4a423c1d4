// What the player should know, each until it is dismissed or holds no longer.

import { act } from '../lib/act.js';
import { timeCalled } from '../lib/clock.js';
import { button, h, primary } from '../lib/dom.js';
import { timeOf } from '../lib/words.js';
import { openCalls } from './call.js';
import { whoKeeps } from './keeping.js';
import { ownNews } from './news.js';
import { remember, see, seen } from './seen.js';

/** @import { Clock, Phone, Replay } from '../lib/types.d.ts' */

/**
 * levelOf names the level or the break, if the clock has them.
 * @param {Clock} clock
 */
export function levelOf(clock) {
  if (!clock.level) return undefined;
  return clock.break ? `The break after level ${clock.level}` : `Level ${clock.level}`;
}

/** @type {(text: string, dismiss: () => void) => import('../lib/dom.js').View} */
const notice = (text, dismiss) =>
  h('.notice', { key: text }, h('p', text), button('✕', dismiss, { class: 'plain', 'aria-label': `Dismiss: ${text}` }));

/** @param {Phone} view */
function newLevel({ clock, table, state, out, dropped }) {
  const level = levelOf(clock);
  if (state !== 'running' || out || dropped || !level) return null;
  if (!seen.level) remember({ level });
  if (level === seen.level) return null;
  const midHand = table?.stake && table.stake !== clock.stake;
  const stake = clock.break ? '' : ` The stake is ${clock.stake}${midHand ? ' from the next hand' : ''}.`;
  return notice(`${level} has begun.${stake}`, () => see({ level }));
}

/** @param {Phone} view */
function pause({ state, clock }) {
  if (state !== 'running' || !clock.paused) return undefined;
  const why = clock.idle ? 'Nothing has happened for hours, so the clock is paused' : 'The director has paused the clock';
  return `${why}. Nobody is timed out until it runs again.`;
}

/** @param {Phone} view */
function otherDevices({ devices }) {
  if (devices.length < 2) return undefined;
  const latest = timeOf(devices[devices.length - 1]);
  return `Your seat has been opened on ${devices.length} devices, the latest at ${latest}. If one is not yours, call the director.`;
}

/**
 * The newest come first, since only a few show at once.
 * @param {Phone} view
 * @param {Replay} [ended] the showdown that is on the screen, where nothing else says who has the sheet
 */
function textsOf(view, ended) {
  const { rulings = [], notices = [], owed = [] } = view;
  const ofHands = [...[...rulings, ...notices].map(({ says }) => says), ...ownNews(view.news), ...owed.map(({ says }) => says)].reverse();
  const time = view.table && !view.table.closed ? timeCalled(view.clock) : undefined;
  return [...new Set([time, pause(view), otherDevices(view), view.table?.play_off, ended && whoKeeps(view), ...ofHands])].filter(
    (text) => text !== undefined,
  );
}

/** @param {Phone} view */
function away({ tournament }) {
  const back = () => act('room/back', { tournament }, { what: 'I’m back', done: () => '' });
  return h('.away', h('p', 'You are marked away, so your moves are being made for you.'), primary('I’m back', back));
}

/**
 * @param {Phone} view
 * @param {Replay} [ended]
 */
export function notices(view, ended) {
  const texts = textsOf(view, ended);
  // One that has gone is forgotten, so that a second pause is news again.
  const dismissed = seen.notices?.filter((text) => texts.includes(text)) ?? [];
  if (dismissed.length !== seen.notices?.length) remember({ notices: dismissed });
  const unread = texts.filter((text) => !dismissed.includes(text));
  const lines = unread.map((text) => notice(text, () => see({ notices: [...dismissed, text] })));
  return h('.news', view.away && away(view), h('.notices', { role: 'status' }, openCalls(view), newLevel(view), lines));
}
