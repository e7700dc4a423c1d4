// The player's own table.

import { felt } from '../lib/felt.js';
import { secondsOf } from './shotclock.js';

/** @import { Game, Layout, Phone, Table } from '../lib/types.d.ts' */

/**
 * isRecorded reports whether anyone has moved in the table's hand, as far as the club knows.
 * @param {Phone} view
 */
export const isRecorded = (view) => !!view.steps?.some((step) => step.move > 0);

/**
 * @param {Phone} view
 * @param {Table} table
 * @param {Game} game
 * @param {Layout} [layout] with none, it is only who sits where
 */
export function ownTable(view, table, game, layout) {
  const scored = !table.continuous && !table.no_result && (table.played > 0 || table.closed);
  return felt({
    seats: table.seats,
    layout,
    toAct: layout ? table.to_act : [],
    from: view.spot?.seat,
    scores: scored && (game.coins ? 'signed' : 'plain'),
    seconds: (seat) => secondsOf(view, seat),
  });
}
