// Panels, and the lists in them.

import { h } from '../lib/dom.js';
import { ordinal } from '../lib/words.js';

/** @import { Content } from '../lib/dom.js' */

/**
 * panel is a card of paper with one subject.
 * @param {Content} title
 * @param {Content} tools that stand beside the title
 * @param {...Content} content
 */
export const panel = (title, tools, ...content) => h('section.panel', h('header', h('h2', title), tools), content);

/**
 * row is one line of a list.
 * @param {Content} what it is about, which takes up the slack
 * @param {...Content} ends its figures and buttons
 */
export const row = (what, ...ends) => h('li', h('.what', what), ends);

/** @param {Content} number */
export const figure = (number) => h('b.figure', number);

/**
 * medal shows a place, in the metal of the first three.
 * @param {number} place
 */
export const medal = (place) => h('span.medal', { class: `place-${place}` }, ordinal(place));
