// A tournament's clock, as every page shows it.

import { live } from './dom.js';
import { left } from './watch.js';
import { and, face } from './words.js';

/**
 * @import { Content } from './dom.js'
 * @import { Clock, Tournament } from './types.d.ts'
 */

const TABLES_NAMED = 12;

/**
 * msLeft returns how long a clock has to run.
 * @param {Clock} clock
 */
export const msLeft = (clock) => (clock.paused ? (clock.ms_left ?? 0) : left(clock.ms_left));

/**
 * clockFace counts down, if the clock is timed.
 * @param {Clock} clock
 */
export const clockFace = (clock) => clock.timed && live('time', () => face(msLeft(clock)));

/**
 * untilEnd counts down to the time to end by, which no pause puts off.
 * @param {Clock} clock
 */
export const untilEnd = (clock) => live('b', () => face(left(clock.ms_until_end)));

/**
 * untilLevelEnds says when something comes that follows a level: by the clock if the levels are timed.
 * @type {(ms?: number, level?: number) => Content}
 */
export const untilLevelEnds = (ms, level) => (ms ? live('span', () => `in ${face(left(ms))}`) : `after level ${level}`);

/** @param {number[]} tables */
export function tablesNamed(tables) {
  if (tables.length > TABLES_NAMED) return `${tables.length} tables`;
  return `${tables.length > 1 ? 'tables' : 'table'} ${and(tables)}`;
}

/**
 * stillPlaying names some tables, if there are any.
 * @param {number[]} [tables]
 */
export const stillPlaying = (tables) => (tables?.length ? `Still playing: ${tablesNamed(tables)}` : '');

/**
 * playedOut reports whether time has been called, and every hand that Cardroom dealt has ended.
 * @param {Tournament} night
 */
export const playedOut = ({ cards, outline }) => Boolean(outline.time_called) && cards === 'dealt' && !outline.last_hands?.length;

/**
 * timeCalled tells a table that the time to end by has come.
 * @param {Clock} clock
 */
export const timeCalled = (clock) => (clock.time_called ? 'It is time: finish the hand in play, and deal no more.' : undefined);
