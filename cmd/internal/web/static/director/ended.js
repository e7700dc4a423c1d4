// What is left of a helper's page once they have been removed.

import { h } from '../lib/dom.js';
import { stopWatching } from '../lib/watch.js';
import { clearTray } from '../parts/tray.js';

/** @import { Trouble } from '../lib/club.js' */

/**
 * endPage takes down all that stands outside the page, and returns what is to stand in it.
 * @param {Trouble} trouble
 */
export function endPage({ brief, advice }) {
  stopWatching();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  clearTray();
  document.title = 'Cardroom';
  return h('main.placard', h('h1', brief), h('p', advice));
}
