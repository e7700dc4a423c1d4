// How to play.

import { h } from '../lib/dom.js';
import { link } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';

/** @import { Game, Phone } from '../lib/types.d.ts' */

/** @type {(view: Phone, game: Game) => void} */
export function showHelp(view, game) {
  const primer = game.primer.map((sentence) => h('li', sentence));
  const inPlay = game.variants?.filter((variant) => view.variants?.includes(variant.name));
  const hash = view.table?.seed_hash;
  dialog(view.table?.title ?? view.title, () => [
    h('ol.primer', primer),
    inPlay?.map(({ title, help }) => h('p', h('b', `${title}. `), help)),
    h('p', link('Every rule and variant, by number', '/rules')),
    view.cards === 'dealt' && h('p', 'Keep your screen from locking: a locked phone cannot tell you that it is your turn.'),
    hash && h('p.small', 'This hand’s shuffle is sealed by the hash ', h('code', hash)),
  ]);
}
