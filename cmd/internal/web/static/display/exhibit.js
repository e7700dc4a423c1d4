// A hand that the director has put up for its table to see.

import { clockFace } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { dotted } from '../lib/words.js';
import { captionAt, disputesOf, feltAt, momentOf, subtitleOf, titleOf } from '../replay/moment.js';
import { title } from './heading.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Exhibit, Floor } from '../lib/types.d.ts'
 */

/** The words beside the hand shrink by this much at a time, but never below a quarter of their size. */
const SHRINK = 0.88;
const SMALLEST = 0.25;

/**
 * exhibit draws one moment of the hand. The room keeps its clock.
 * @type {(shown: Exhibit, floor?: Floor) => Content}
 */
export function exhibit({ replay, move, as_recorded: asRecorded = false }, floor) {
  const moment = momentOf(replay, move, asRecorded);
  const about = dotted(subtitleOf(replay), `move ${moment.move} of ${moment.last}`, moment.asRecorded && 'as first recorded');
  const clock = floor?.tournament.state === 'running' && clockFace(floor.clock);
  const table = h('.exhibited', { style: `--seats: ${replay.seats.length}` }, feltAt(moment));
  const dispute = disputesOf({ ...replay, disputes: replay.disputes?.slice(-1) });
  const told = h('.told', h('.caption', captionAt(moment)), h('.disputes', dispute));
  return [h('header', h('div', title(titleOf(replay.id)), h('p', about)), h('.stage', clock)), h('.exhibit', table, told)];
}

/** fitWords sets long names and a long claim in type that is small enough for all of them to show. */
export function fitWords() {
  const told = /** @type {HTMLElement} */ (document.querySelector('.told'));
  const room = /** @type {HTMLElement} */ (told.parentElement);
  for (let scale = 1; scale > SMALLEST; scale *= SHRINK) {
    told.style.fontSize = `${scale}em`;
    if (room.scrollHeight <= room.clientHeight) return;
  }
}
