// What a player needs of their own phone while it is showing the sheet.

import { h } from '../lib/dom.js';
import { checks } from '../phone/checks.js';

/**
 * @import { Game } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 */

/**
 * ownChecks asks the player to agree to the figures, as the others at their table are asked.
 * @param {View} view
 * @param {Game} game
 */
export function ownChecks(view, game) {
  const open = view.checks?.filter((check) => !check.you_entered && !(check.count && check.you_agreed));
  return h('.own-checks', checks({ ...view, player: view.player ?? '', checks: open }, game));
}

/**
 * ownSeat says where a player sits now that they have no sheet.
 * @param {View} view
 */
export function ownSeat({ spot, bye }) {
  if (bye) return 'You have a bye';
  return spot && `Your seat: table ${spot.table}, seat ${spot.seat}`;
}
