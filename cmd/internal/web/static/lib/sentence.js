// Sentences that the club sends in parts, in which a player, a card and a rule are marked as what they are.

import { link } from '../parts/button.js';
import { written } from '../parts/card.js';
import { brief } from './words.js';

/** @import { Part } from './types.d.ts' */

/** @type {(part: Part, reader?: string) => string} */
function wordsOf({ text, plain, cards, you, player, subject }, reader) {
  if (you && reader && reader === (player ?? subject)) return you;
  return plain ?? cards?.map(written).join(' ') ?? text;
}

/**
 * textOf writes a sentence out, with the sign of each card's suit and no rule's number.
 * @param {Part[]} parts
 * @param {string} [reader] the player who is called "you"
 */
export function textOf(parts, reader) {
  let text = '';
  for (const part of parts.filter(({ rule }) => !rule)) {
    const words = wordsOf(part, reader);
    const stopIsShared = text.endsWith('.') && words.startsWith('.'); // as after "Ann L."
    text += stopIsShared ? words.slice(1) : words;
  }
  return text;
}

/**
 * briefTextOf is textOf with each long name shortened, for a line that has little room.
 * @type {typeof textOf}
 */
export function briefTextOf(parts, reader) {
  const shortened = parts.map((part) =>
    part.player ? { ...part, plain: part.text.replace(part.player, () => brief(part.player ?? '', 14)) } : part,
  );
  return textOf(shortened, reader);
}

/**
 * cited writes a sentence out, and then links each rule that it rests on.
 * @param {Part[]} parts
 * @param {string} [reader]
 */
export function cited(parts, reader) {
  const rules = parts.flatMap(({ rule }) => rule?.split(/,\s*/) ?? []);
  return [textOf(parts, reader), rules.map((rule) => [' ', link(`Rule ${rule}`, ruleAt(rule), { class: 'citation' })])];
}

/** @param {string} number */
export const ruleAt = (number) => `/rules#${number}`;

/**
 * toldTo tells a piece of news to one of the players, with any reason.
 * @param {{parts: Part[], reason?: string}} news
 * @param {string} [reader]
 */
export const toldTo = ({ parts, reason }, reader) => (reason ? `${textOf(parts, reader)} “${reason}”` : textOf(parts, reader));
