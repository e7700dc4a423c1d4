// A turn, a new level and a new seat are heard and felt, as far as the browser allows. An iPhone's never vibrates.

import { chime, soundWhenSilenced } from '../lib/chime.js';
import { levelOf } from './notices.js';
import { sitting } from './seat.js';
import { seen } from './seen.js';

/** @import { Phone } from '../lib/types.d.ts' */

const TURN = { tones: [880], buzz: [120] };
const LEVEL = { tones: [660, 880, 1320], buzz: [80, 80, 80] };

/** @type {{turn: boolean, level?: string, seat?: string}} */
let was = { turn: false };

/**
 * @param {boolean} turn it is the player's
 * @param {Phone} view
 */
export function signal(turn, view) {
  const { clock, cards, state } = view;
  soundWhenSilenced(cards === 'dealt' && state === 'running' && !seen.muted);
  const level = levelOf(clock);
  const seat = sitting(view);
  const isMoved = was.seat && seat && seat !== was.seat;
  if (isMoved || (was.level && level !== was.level)) give(LEVEL);
  else if (turn && !was.turn) give(TURN);
  was = { turn, level, seat };
}

/** @param {{tones: number[], buzz: number[]}} signal */
function give({ tones, buzz }) {
  navigator.vibrate?.(buzz);
  if (!seen.muted) chime(tones);
}
