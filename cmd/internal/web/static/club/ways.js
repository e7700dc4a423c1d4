// The ways in which a file can be imported, each of which has been tried, for the director to choose from.

import { h } from '../lib/dom.js';
import { decimal } from '../lib/words.js';
import { button, compact } from '../parts/button.js';
import { figure, row } from '../parts/panel.js';

/**
 * @import { Trouble } from '../lib/club.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Way } from '../lib/types.d.ts'
 * @typedef {(adds: Way['adds']) => unknown} Adopt
 */

/** @type {(ways: Way[], adopt: Adopt) => Content} */
export function drawWays(ways, adopt) {
  /** @param {Way} way */
  function drawWay({ adds, how, holds, top }) {
    const leaders = top.map(({ player, points }) => row(player, points !== undefined && figure(decimal(points))));
    return h(
      'li',
      h('p', h('b', `${how}.`)),
      h('p.small', holds),
      h('ul.rows', leaders),
      button('Read it this way', () => adopt(adds), { 'aria-label': `Read it this way: ${how}` }),
    );
  }
  const lead =
    ways.length > 1 ? 'The file leaves something open. Which of these is right?' : 'The file leaves something open. Is this right?';
  return h('.fields', { key: 'ways' }, h('h3', lead), h('ul.tried-ways', ways.map(drawWay)));
}

/**
 * drawTrouble says why a file has no rows to show. If that is its encoding, it offers each spelling of a word in it.
 * @type {(trouble: Trouble, adopt: Adopt) => Content}
 */
export function drawTrouble({ message, remedies }, adopt) {
  const spellings = remedies.filter(({ values }) => values?.encoding);
  const buttons = spellings.map(({ label, values }) => compact(label, () => adopt({ encoding: String(values?.encoding) })));
  return h('.fields', { key: 'trouble', role: 'alert' }, h('p.refusal', message), buttons.length > 0 && h('.tools', buttons));
}
