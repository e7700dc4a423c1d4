// The club's logo.

import { h } from '../lib/dom.js';

/** @import { Identity } from '../lib/types.d.ts' */

/**
 * logo draws nothing for a club that has none. It has no words, since the club's name stands beside it.
 * @param {Identity} [club]
 */
export const logo = (club) => club?.logo && h('img.logo', { src: club.logo, alt: '' });
