// A player's phone.

import { games, screen } from '../lib/watch.js';
import { keepInSight } from '../parts/dialog.js';
import { header } from './frame.js';
import { Chooser } from './moves.js';
import { nextNight } from './next.js';
import { notices } from './notices.js';
import { play } from './play.js';
import { realTable } from './real.js';
import { hasNewSeat, isAsked, isPlaying, isSeated, newSeat, readyUnasked } from './seat.js';
import { onSeeing } from './seen.js';
import { clockBanner } from './shotclock.js';
import { showdown, showdownOf } from './showdown.js';
import { signal } from './signal.js';
import { waiting } from './waiting.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Phone } from '../lib/types.d.ts'
 */

const rules = await games();
/** @type {() => void} */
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
  return [header(view, game, ended), notices(view), ended ? showdown(view, ended) : present(view, game)];
}

/** @type {(view: Phone, game: Game) => Content} */
function present(view, game) {
  if (view.cards === 'real' && isSeated(view)) return realTable(view, game);
  if (isPlaying(view) && hasNewSeat(view)) return newSeat(view, game);
  if (isPlaying(view) && view.table.as) return play(view, game, chooser);
  return waiting(view, game, nextNight(view, redraw));
}
