// The table in play: a tile for each seat, all in view at once, with the player's own last.

import { h } from '../lib/dom.js';
import { brief, count, signed } from '../lib/words.js';
import { button } from '../parts/button.js';
import { card } from '../parts/card.js';
import { heap, lastTrickAt, pileAt, placeOf, tallied } from '../parts/felt.js';
import { secondsOf } from './shotclock.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Layout, Place, Seat } from '../lib/types.d.ts'
 * @import { Call } from './moves.js'
 * @import { Playing } from './seat.js'
 */

/**
 * @param {Playing} view
 * @param {Game} game
 * @param {Layout | undefined} layout
 * @param {Map<string, Call>} calls that can be made now, by the seat that each is aimed at
 */
export function seatTiles(view, game, layout, calls) {
  const seats = view.table.seats.filter(({ seat }) => placeOf(layout, seat));
  const next = seats.findIndex(({ seat }) => seat === view.table.as) + 1;
  const inOrder = [...seats.slice(next), ...seats.slice(0, next)];
  const tiles = inOrder.map((seat) => tile(view, game, seat, /** @type {Place} */ (placeOf(layout, seat.seat)), calls));
  return h('ol.tiles', { class: seats.length === 2 && 'duel', style: `--rows: ${Math.max(Math.ceil(seats.length / 2), 2)}` }, tiles);
}

/** @type {(view: Playing, game: Game, sitter: Seat, place: Place, calls: Map<string, Call>) => Content} */
function tile(view, game, sitter, place, calls) {
  const { seat, player } = sitter;
  const isOwn = seat === view.table.as;
  const acts = view.table.to_act.includes(seat);
  const name = h('b', { title: player }, isOwn ? 'You' : brief(player, 13));
  const turn = acts && !isOwn && h('span.turn', { role: 'img', 'aria-label': 'to act' }, '◀ ', secondsOf(view, seat));
  const remark = place.note ?? (sitter.left ? 'left' : sitter.away && 'away');
  return h(
    'li.tile',
    { key: seat, class: [isOwn && 'own', acts && 'acts'] },
    h('header', name, turn || scoreOf(view, game, sitter)),
    h('.facts', facts(place, isOwn), remark && h('span.remark', remark)),
    pile(place, calls.get(seat), calls.size > 0 && !isOwn),
  );
}

/** @type {(view: Playing, game: Game, sitter: Seat) => Content} */
function scoreOf({ table }, game, { score }) {
  return !table.continuous && table.played > 0 && h('span.score', game.coins ? signed(score) : score);
}

/** @type {(place: Place, isOwn: boolean) => Content} */
function facts(place, isOwn) {
  const heaps = place.stacks.map((stack) => heap(stack));
  // Where a game has heaps, every seat holds as many cards as the next, and the room is better spent on those.
  const hasHeaps = place.stacks.some(({ lies }) => lies === 'heaped');
  return [
    place.tallies.map((tally) => h('span', tallied(tally))),
    !isOwn && !hasHeaps && h('span', count(place.hand.length, 'card')),
    heaps,
  ];
}

/**
 * @param {Place} place
 * @param {Call | undefined} call of its top card
 * @param {boolean} othersAreOpen some top card can be called now
 */
function pile(place, call, othersAreOpen) {
  const cards = pileAt(place);
  const name = cards.at(-1);
  const under = [lastTrickAt(place, 'beside'), cards.slice(0, -1).map((one) => card(one))];
  if (!name) return h('.pile', h('.under', under));
  const isShielded = othersAreOpen && !call;
  const top = card(name, {
    key: `${cards.length} ${name}`,
    look: ['laid', isShielded && 'beside'],
    remark: isShielded ? 'shielded' : undefined,
  });
  const onTop = call
    ? button(top, call.choose, { class: 'top', 'data-says': call.verb, 'aria-label': call.label, 'aria-pressed': call.chosen })
    : h('.top', { 'data-says': isShielded ? 'shielded' : undefined }, top);
  return h('.pile', h('.under', under), onTop);
}
