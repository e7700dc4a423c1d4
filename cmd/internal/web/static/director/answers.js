// Questions that are not live routes. Each is asked when it is first drawn, and again once the log has grown.

import { ask, route, Trouble, wait } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { compact } from '../parts/button.js';
import { alarm } from '../parts/notice.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Questions } from '../lib/types.d.ts'
 * @import { Page } from './sections.js'
 * @typedef {{events?: number, asking?: boolean, reply?: {answer: unknown} | Trouble}} Kept
 */

const MOST_KEPT = 32;

/** While a night is played the log never rests, so a question rests for this many times as long as it took. */
const REST = 4;

/** By the question's address, the last to be drawn coming last. @type {Map<string, Kept>} */
const answers = new Map();

/**
 * answered draws the answer to a question, or why there is none.
 * @template {keyof Questions} Name
 * @param {Page} page
 * @param {Name} name
 * @param {Questions[Name]['request']} query
 * @param {(answer: Questions[Name]['answer']) => Content} draw
 * @returns {Content}
 */
export function answered({ view, redraw }, name, query, draw) {
  const kept = keptFor(route(name, query));

  async function refresh() {
    const began = performance.now();
    kept.asking = true;
    kept.events = view.kept.events;
    kept.reply = await ask(name, query).then(
      (answer) => ({ answer }),
      (trouble) => trouble,
    );
    redraw();
    await wait(REST * (performance.now() - began));
    kept.asking = false;
    redraw();
  }

  if (!kept.asking && kept.events !== view.kept.events) refresh();
  const { reply } = kept;
  if (!reply) return h('p.small', { 'aria-busy': true }, 'Looking…');
  if (reply instanceof Trouble) return alarm(reply.message, compact('Try again', refresh), { role: 'alert' });
  return draw(/** @type {Questions[Name]['answer']} */ (reply.answer));
}

/** @param {string} question */
function keptFor(question) {
  const kept = answers.get(question) ?? {};
  answers.delete(question);
  answers.set(question, kept);
  const [oldest] = answers.keys();
  if (answers.size > MOST_KEPT) answers.delete(oldest);
  return kept;
}
