// Having bots play a rehearsal.

import { act } from '../lib/act.js';
import { wait } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { DOUBLE_TAP } from '../lib/taps.js';
import { field, form } from '../parts/form.js';
import { isRunning } from './desk.js';

/**
 * @import { Submit } from '../parts/form.js'
 * @import { Desk } from './desk.js'
 */

/** The moves that are asked for at once, so that the page can be seen to follow them. */
const STRETCH = 1000;

/** @param {Desk} desk */
export function letBotsPlay({ tournament }) {
  let wanted = true;
  const fields = [
    h('p', 'Bots play every seat, and start each round. Close this to stop them.'),
    field('How many moves', 'moves', { type: 'number', min: 1, placeholder: 'to the end' }),
  ];

  /** @type {Submit} */
  async function play({ moves }, close) {
    for (let left = Number(moves) || Infinity; wanted; left -= STRETCH) {
      const fate = await act('tournament/autoplay', { tournament, moves: Math.min(left, STRETCH) }, { what: 'The bots' });
      if (!fate.landed) return;
      if (left <= STRETCH || !isRunning(fate.result)) return close();
      await wait(DOUBLE_TAP); // or the next stretch would be taken for this one
    }
  }

  form('Let bots play', fields, 'Play', play).closed.then(() => {
    wanted = false;
  });
}
