// Where the director is. The address holds all of it, so that reloading and Back work.

import { address, root } from '../lib/club.js';
import { h } from '../lib/dom.js';

/** @import { Content, Props } from '../lib/dom.js' */

/** @typedef {Record<string, string | undefined>} Place A section, and whatever that section is showing. */

let moved = () => {};

/** @returns {Place} */
export const here = () => Object.fromEntries(new URLSearchParams(location.search));

/** @param {Place} place */
const addressOf = (place) => address(root, place);

/** @param {() => void} listener */
export function whenMoved(listener) {
  moved = listener;
  addEventListener('popstate', listener);
}

/** leaveTheOffice turns an address under /office, which people have bookmarked, into the same place's own. */
export function leaveTheOffice() {
  if (!location.pathname.endsWith('/office')) return;
  const { section = 'members', player, hands } = here();
  const amongHands = section === 'nights' && (player || hands); // which were listed on their night's own page
  rewrite({ section, show: amongHands ? 'hands' : undefined });
}

/** @param {Place} place */
export function go(place) {
  history.pushState(null, '', addressOf(place));
  moved();
}

/**
 * rewrite changes part of the address, and nothing else.
 * @param {Place} change
 */
export const rewrite = (change) => history.replaceState(null, '', addressOf({ ...here(), ...change }));

/**
 * amend changes part of the place, and leaves no step for Back to take.
 * @param {Place} change
 */
export function amend(change) {
  rewrite(change);
  moved();
}

/** @type {(label: Content, place: Place, props?: Props) => Content} */
export function linkTo(label, place, props) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // which ask for another tab
    event.preventDefault();
    go(place);
  }
  return h('a', { href: addressOf(place), onclick, ...props }, label);
}
