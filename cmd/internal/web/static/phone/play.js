// A hand that the player has been dealt into.

import { button, h } from '../lib/dom.js';
import { story } from '../lib/felt.js';
import { legalMoves, verbsOf } from '../lib/moves.js';
import { and } from '../lib/words.js';
import { see, seen } from './seen.js';
import { fuse, ownSeconds } from './shotclock.js';
import { ownTable } from './table.js';

/**
 * @import { Chooser, Move } from '../lib/moves.js'
 * @import { Game, Table } from '../lib/types.d.ts'
 * @import { Playing } from './seat.js'
 */

/**
 * @param {Playing} view
 * @param {Game} game
 * @param {Chooser} chooser
 */
export function play(view, game, chooser) {
  const { table } = view;
  const { hidden } = seen;
  const { layout, steps } = (hidden && view.onlooker) || { layout: table.layout, steps: view.steps };
  const moves = legalMoves(table, game);
  const hand = table.layout?.places.find((place) => place.seat === table.as)?.hand ?? [];
  const prompt = moves.length > 0 ? [h('b', 'Your turn. '), instruction(table, moves)] : (holdUp(view) ?? table.prompt);
  return [
    h('main.play', { key: 'play' }, h('div', ownTable(view, table, game, layout), story(steps?.slice(-2)))),
    h(
      '.dock',
      { class: moves.length > 0 && 'asked' },
      fuse(view),
      h('.prompt', h('p', { role: 'status' }, prompt), ownSeconds(view), hideSwitch()),
      chooser.draw({ table, game, moves, hand, hidden }),
    ),
  ];
}

function hideSwitch() {
  const label = seen.hidden ? 'Show' : 'Hide';
  return button(label, () => see({ hidden: !seen.hidden }), { class: 'plain', 'aria-label': `${label} my cards` });
}

/**
 * @param {Table} table
 * @param {Move[]} moves
 */
function instruction({ layout, seats }, moves) {
  const verbs = verbsOf(moves);
  const declared = layout?.declaration;
  const challenge = verbs.find((verb) => verb.race);
  if (declared && challenge) {
    const bluffer = seats.find(({ seat }) => seat === declared.seat)?.player;
    return `${challenge.title} ${bluffer}'s ${declared.as}, or let it stand.`;
  }
  const titles = verbs.map((verb) => verb.title.toLowerCase());
  if (titles.length > 1) return `You may ${and(titles, 'or')}.`;
  const [{ title, where }] = verbs;
  return where ? `${title} a card ${where}.` : `${title}: choose one.`;
}

/**
 * holdUp says why nobody is moving, if there is a reason.
 * @param {Playing} view
 */
function holdUp({ table, shot_clocks: { held, absent } }) {
  if (table.paused_by) return 'The table is paused until the director rules.';
  if (held === 'director') return 'The clocks wait for the director.';
  if (held === 'calling') return 'The clocks are held while a player calls the director.';
  if (!absent) return undefined;
  const names = table.seats.filter((seat) => absent.includes(seat.seat)).map((seat) => seat.player);
  return `Waiting for ${and(names)} to connect.`;
}
