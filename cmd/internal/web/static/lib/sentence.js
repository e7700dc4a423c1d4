// Sentences that the club sends in parts, in which a player, a card and a rule are marked as what they are.

import { written } from './cards.js';

/** @import { Part } from './types.d.ts' */

/**
 * textOf writes a sentence out, with the sign of each card's suit.
 * @param {Part[]} parts
 */
export const textOf = (parts) => parts.map(({ text, cards }) => cards?.map(written).join(' ') ?? text).join('');
