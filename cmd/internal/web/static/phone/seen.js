// What this player has seen and tapped away, and how they have set the page. It outlasts a reload.

import { kept } from '../lib/storage.js';

/**
 * @typedef {object} Seen
 * @property {string} [seat] the last that they have said that they are at
 * @property {string} [showdown] the id of the last that they are done with
 * @property {string} [level] the last that they know of
 * @property {string[]} [notices] that they have dismissed, and that still hold
 * @property {string} [season] what they needed from tonight, when they dismissed the live table
 * @property {boolean} [hidden] their cards are
 * @property {boolean} [muted]
 */

const stored = kept('seen', /** @type {Seen} */ ({}));

export const seen = stored.get();

let redraw = () => {};

/** @param {() => void} listener is called after each see */
export function onSeeing(listener) {
  redraw = listener;
}

/**
 * remember is see, for use while the page is being drawn.
 * @param {Seen} changes
 */
export function remember(changes) {
  stored.set(Object.assign(seen, changes));
}

/** @param {Seen} changes */
export function see(changes) {
  remember(changes);
  redraw();
}
