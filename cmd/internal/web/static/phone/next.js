// Once a night is over, its page leads to the next one's door, so that nobody has to scan again.

import { Trouble } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { watch } from '../lib/watch.js';
import { oneTaps, thisPhone } from '../lobby/known.js';
import { link } from '../parts/button.js';

/** @import { Phone, PublicPage } from '../lib/types.d.ts' */

/** @type {PublicPage | undefined} */
let lobby;
/** @type {(() => void) | undefined} */
let stopWatchingDoors;

/** @param {() => void} redraw */
function watchDoors(redraw) {
  /** @param {PublicPage | Trouble} view */
  function show(view) {
    lobby = view instanceof Trouble ? undefined : view;
    redraw();
  }
  return watch('screen/lobby', {}, show, { inDialog: true });
}

/**
 * nextNight offers each door that is open: with one tap if that will do, and otherwise by way of the public page.
 * @param {Phone} view
 * @param {() => void} redraw
 */
export function nextNight({ state }, redraw) {
  if (state !== 'finished' && state !== 'cancelled') {
    stopWatchingDoors?.(); // the finish has been undone
    stopWatchingDoors = undefined;
    return null;
  }
  stopWatchingDoors ??= watchDoors(redraw);
  const phone = lobby?.doors && thisPhone(lobby, redraw);
  if (!lobby?.doors || !phone) return null;
  const { doors } = lobby;
  if (phone.doors)
    return h('.next-night', oneTaps(phone), link(`Not ${phone.player}?`, '/?join', { class: 'button quiet', target: '_self' }));
  const label = doors.length === 1 ? `Go to ${doors[0]}` : 'Go to another night';
  return h('.next-night', link(label, '/', { class: 'button primary', target: '_self' }));
}
