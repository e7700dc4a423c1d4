// How to play, and how the page gets its player's attention.

import { dialog } from '../lib/dialog.js';
import { button, h, link } from '../lib/dom.js';
import { see, seen } from './seen.js';

/** @import { Game, Phone } from '../lib/types.d.ts' */

/**
 * @param {Phone} view
 * @param {Game} game
 */
export function showHelp(view, game) {
  const primer = game.primer.map((sentence) => h('li', sentence));
  const inPlay = game.variants?.filter((variant) => view.variants?.includes(variant.name));
  const hash = view.table?.seed_hash;
  dialog(view.table?.title ?? view.title, ({ redraw }) => [
    h('ol.primer', primer),
    inPlay?.map(({ title, rule, help }) => h('p', h('b', `${title} (${rule}). `), help)),
    h('p', link('Every rule and variant, by number', '/rules')),
    h('p', 'Keep your screen from locking: a locked phone cannot tell you that it is your turn.'),
    soundSwitch(redraw),
    hash && h('p.small', 'This hand’s shuffle is sealed by the hash ', h('code', hash)),
  ]);
}

/** @param {() => void} redraw */
function soundSwitch(redraw) {
  return button(`Turn the sound ${seen.muted ? 'on' : 'off'}`, () => {
    see({ muted: !seen.muted });
    redraw();
  });
}
