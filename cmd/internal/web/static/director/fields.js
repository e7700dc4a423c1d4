// Controls that edit a draft. Each is named for its key in the request.

import { choice, field } from '../lib/form.js';
import { RIVALS } from './draft.js';

/**
 * @import { Props, View } from '../lib/dom.js'
 * @import { Clock } from '../lib/types.d.ts'
 * @import { Draft } from './draft.js'
 * @typedef {object} Editor
 * @property {Draft} draft
 * @property {string[]} leagues
 * @property {boolean} [started]
 * @property {Clock & {ends: number}} [clock] as it read when the form was opened, and when its step was to end
 * @property {() => void} redraw
 */

export const WHOLE = { type: 'number', min: 0 };

/** A field of type number loses a trailing point when it is drawn again. */
export const DECIMAL = { inputmode: 'decimal', pattern: '\\d+([.,]\\d+)?', title: 'A number, such as 15 or 7.5' };
export const MONEY = { inputmode: 'decimal', pattern: '\\d+([.,]\\d\\d?)?', title: 'An amount, such as 10 or 7.50', placeholder: 'none' };

/** @param {Event} event */
export const valueIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {Draft} draft
 * @param {string} key
 */
function boundTo({ typed }, key) {
  /** @param {Event} event */
  function oninput(event) {
    typed[key] = valueIn(event);
    const rival = RIVALS[key];
    if (rival) typed[rival] = '';
  }
  return { value: typed[key] ?? '', oninput };
}

/** @type {(draft: Draft, label: string, key: string, props?: Props) => View} */
export const input = (draft, label, key, props) => field(label, key, { ...boundTo(draft, key), ...props });

/** @type {(draft: Draft, label: string, key: string, choices: Parameters<typeof choice>[2], props?: Props) => View} */
export const select = (draft, label, key, choices, props) => choice(label, key, choices, { ...boundTo(draft, key), ...props });
