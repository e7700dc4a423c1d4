// A table that plays with real cards. The phone only keeps up: the seat, the score, and any result to agree to.

import { h } from '../lib/dom.js';
import { panel } from '../parts/panel.js';
import { checks, results, runningScore, scoreList } from './checks.js';
import { sheetControl, whoKeeps } from './keeping.js';
import { seasonPanel } from './season.js';
import { spotCards } from './seat.js';
import { tableFinished } from './waiting.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Phone, Table } from '../lib/types.d.ts'
 * @import { Playing } from './seat.js'
 */

/** @type {(view: Playing, game: Game) => Content} */
export function realTable(view, game) {
  const { table, spot, lines } = view;
  const [heading, ...sentences] = table.closed ? tableFinished(view, table) : [];
  const top = heading ? [h('h2', heading), sentences.map((sentence) => sentence && h('p', sentence))] : spotCards(spot);
  const playedOut = table.check && !table.check.count; // so its check shows all that the table would
  const control = sheetControl(view);
  return [
    h(
      'main',
      { key: 'real', tabindex: 0 },
      h('.placard.seated.on-felt.baize', { role: 'status' }, top, ownFigure(view, game, table)),
      h(
        '.stack.sheets',
        checks(view, game),
        !playedOut && panel(`Table ${table.table}`, h('small', whoKeeps(view)), scoreList(view, game, table)),
        seasonPanel(view),
        lines && !playedOut && panel('Entered so far', null, results(view, game, lines)),
      ),
    ),
    control && h('.dock', h('.buttons', control)),
  ];
}

/** @type {(view: Phone, game: Game, table: Table) => Content} */
function ownFigure({ player }, game, table) {
  const seat = table.seats.find((sitter) => sitter.player === player);
  const score = seat && runningScore(game, table, seat);
  if (!score) return null;
  return h('.own-score', table.continuous ? ['You have ', h('b', score), ' coins'] : ['You are on ', h('b', score)]);
}
