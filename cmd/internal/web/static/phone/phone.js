// A player's phone.

import { keepInSight } from '../lib/dialog.js';
import { h } from '../lib/dom.js';
import { Chooser } from '../lib/moves.js';
import { games, screen } from '../lib/watch.js';
import { footer, header } from './frame.js';
import { notices } from './notices.js';
import { play } from './play.js';
import { hasNewSeat, isAsked, isPlaying, newSeat, readyUnasked } from './seat.js';
import { onSeeing } from './seen.js';
import { clockBanner } from './shotclock.js';
import { showdown, showdownOf } from './showdown.js';
import { signal } from './signal.js';
import { waiting } from './waiting.js';

/** @import { Game, Phone } from '../lib/types.d.ts' */

const rules = await games();
const redraw = screen('screen/phone', {}, render, { whenHidden: true, lasting: true });
const chooser = new Chooser(redraw);
onSeeing(redraw);

/** @param {Phone} view */
function render(view) {
  const game = rules[view.game];
  const ended = showdownOf(view);
  const turn = isAsked(view) && !ended;
  signal(turn, view);
  keepInSight(() => clockBanner(view));
  if (!ended) readyUnasked(view);
  document.title = `${turn ? 'Your turn · ' : ''}${view.player} · ${view.tournament}`;
  const full = (view.table?.seats ?? ended?.seats ?? []).length > 5;
  const main = ended ? showdown(view, game, ended) : present(view, game);
  return h(
    '.phone',
    { class: [full && 'full', turn && 'your-turn'] },
    header(view, turn, ended),
    notices(view, ended),
    main,
    footer(view, game, ended),
  );
}

/**
 * @param {Phone} view
 * @param {Game} game
 */
function present(view, game) {
  if (isPlaying(view) && hasNewSeat(view)) return newSeat(view, game);
  if (isPlaying(view) && view.table.as) return play(view, game, chooser);
  return waiting(view, game);
}
