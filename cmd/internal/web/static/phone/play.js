// A hand that the player has been dealt into.

import { h } from '../lib/dom.js';
import { briefTextOf } from '../lib/sentence.js';
import { and, brief, count, stopped } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { aCard } from '../parts/card.js';
import { middle, placeOf } from '../parts/felt.js';
import { legalMoves, verbsOf } from './moves.js';
import { see, seen } from './seen.js';
import { fuse, ownSeconds } from './shotclock.js';
import { seatTiles } from './tiles.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Step, Table } from '../lib/types.d.ts'
 * @import { Chooser, Move } from './moves.js'
 * @import { Playing } from './seat.js'
 */

/** @type {(view: Playing, game: Game, chooser: Chooser) => Content} */
export function play(view, game, chooser) {
  const { table } = view;
  const { hidden } = seen;
  const { layout, step } = (hidden && view.onlooker) || { layout: table.layout, step: view.step };
  const moves = legalMoves(table, game);
  const hand = placeOf(table.layout, table.as ?? '')?.hand ?? [];
  const offer = chooser.consider({ table, game, moves, hand, hidden });
  const turn = moves.length > 0;
  const hint = turn ? instruction(table, moves) : holdUp(view);
  const felt = [middle(layout), seatTiles(view, game, layout, chooser.calls(offer)), lastMove(view, step)];
  const says = turn ? h('h2', 'Your turn') : h('p', waitingFor(table));
  return [
    h('main.play.on-felt.baize', { key: 'play', class: chooser.hasOptions && 'crowded', tabindex: 0, 'aria-label': 'The table' }, felt),
    h(
      '.dock',
      { class: turn && 'asked' },
      fuse(view),
      h('.prompt', h('div', { role: 'status' }, says), hideSwitch(), ownSeconds(view)),
      chooser.draw(offer, hint),
    ),
  ];
}

/**
 * lastMove says what has just been done, and what followed from it.
 * @type {(view: Playing, step?: Step | null) => Content}
 */
function lastMove({ player }, step) {
  const { deed, by = '', helper = 'the director', told = [] } = step ?? {};
  const made = { timeout: ' (time ran out)', director: ` (by ${helper})` }[by] ?? '';
  const notes = told.map(({ parts }) => briefTextOf(parts, player));
  return h('p.last-move', { role: 'log' }, deed && `${stopped(briefTextOf(deed, player) + made)} `, notes.join(' '));
}

function hideSwitch() {
  const label = seen.hidden ? 'Show' : 'Hide';
  return compact(label, () => see({ hidden: !seen.hidden }), { class: 'quiet', 'aria-label': `${label} my cards` });
}

/** @param {Table} table */
function waitingFor({ seats, to_act: toAct, paused_by: paused }) {
  if (paused || toAct.length === 0) return 'Play is paused';
  const names = seats.filter(({ seat }) => toAct.includes(seat)).map(({ player }) => brief(player, 16));
  return `Waiting for ${names.length > 2 ? count(names.length, 'player') : and(names)}`;
}

/** @type {(table: Table, moves: Move[]) => string} */
function instruction({ layout, seats }, moves) {
  const verbs = verbsOf(moves);
  const declared = layout?.declaration;
  if (declared && verbs.some((verb) => verb.race)) {
    const bluffer = seats.find(({ seat }) => seat === declared.seat)?.player ?? '';
    return `${brief(bluffer)} says that it is ${aCard(declared.as)}.`;
  }
  const laying = verbs.filter((verb) => verb.card);
  const call = verbs.find((verb) => verb.target && !verb.cards)?.title.toLowerCase();
  if (laying.length === 0) return call ? `Tap a top card to ${call} it.` : '';
  const [{ title, where }] = laying;
  if (call) return `${title} a card, or tap a top card to ${call} it.`;
  if (where) return `${title} a card ${where}.`;
  return title.endsWith(' card')
    ? `Choose your ${title.toLowerCase()}.`
    : `Choose a card to ${and(
        laying.map((verb) => verb.title.toLowerCase()),
        'or',
      )}.`;
}

/**
 * holdUp says why nobody is moving, if there is a reason.
 * @param {Playing} view
 */
function holdUp({ table, shot_clocks: { held, absent } }) {
  if (table.paused_by) return 'The table is paused until the director rules.';
  if (held === 'director') return 'The clocks wait for the director.';
  if (held === 'calling') return 'The clocks are held while a player writes a dispute.';
  if (!absent) return '';
  const names = table.seats.filter((seat) => absent.includes(seat.seat)).map((seat) => brief(seat.player, 16));
  return `Waiting for ${names.length > 3 ? count(names.length, 'player') : and(names)} to connect.`;
}
