// Forms whose fields depend on an answer from the club.

import { attempt } from '../lib/act.js';
import { form } from './form.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Submit, Typed } from './form.js'
 * @typedef {{fields: (typed: Typed) => Content, submit: Submit}} Loaded
 */

/**
 * loadedForm opens a form whose fields the club has yet to send. It opens at once, so that
 * what is typed or tapped meanwhile does not reach the page under it.
 * @param {string} title
 * @param {string} verb
 * @param {(redraw: () => void) => Promise<Loaded>} load
 * @param {{look?: string}} [options] its dialog's class
 */
export async function loadedForm(title, verb, load, options) {
  /** @type {Loaded | undefined} */
  let loaded;
  /** @param {Typed} typed */
  const fields = (typed) => loaded?.fields(typed);
  const opened = form(title, fields, verb, async (typed, close) => loaded?.submit(typed, close), options);
  await attempt(async () => {
    loaded = await load(opened.redraw);
  });
  if (!loaded) return opened.close();
  opened.redraw();
  opened.focus();
}
