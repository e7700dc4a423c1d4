// A tournament's clock, as every page shows it.

import { live } from './dom.js';
import { left } from './watch.js';
import { face } from './words.js';

/** @import { Clock } from './types.d.ts' */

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
