// Who has the sheet and who entered its result, and what a player needs of their own phone while it shows the sheet.

import { act } from '../lib/act.js';
import { root } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { and, brief, decimal, stopped } from '../lib/words.js';
import { button, quiet } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { item } from '../parts/menu.js';
import { notice } from '../parts/notice.js';
import { checks } from '../phone/checks.js';
import { timed, whoWon } from './news.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 * @import { View } from './sheet.js'
 */

/**
 * withoutSheet is the whole page for a player who does not have it, or no longer does.
 * @type {(view: View, game: Game, refused: Content) => Content}
 */
export function withoutSheet(view, game, refused) {
  const { not_kept: why, news = [], tournament, player = '' } = view;
  document.title = `The sheet · ${tournament}`;
  const seat = ownSeat(view);
  const heading = seat ? [h('h2', seat), h('p', why)] : h('h2', whoWon(view) ?? why);
  const moves = news.map((headline) => notice(timed(headline)));
  return [
    h('header.bar.on-felt', h('div', h('h1', 'The sheet'), h('p', brief(player)))),
    h('main', { tabindex: 0 }, h('.stack.sheets', refused, h('.placard', { role: 'status' }, heading), moves, ownChecks(view, game))),
    h('.dock', h('.buttons', h('a.button.primary', { href: root }, 'Back to my phone'))),
  ];
}

/**
 * ownSeat says where a player sits now that they have no sheet.
 * @param {View} view
 */
function ownSeat({ spot, bye }) {
  if (bye) return 'You have a bye';
  return spot && `Your seat: table ${spot.table}, seat ${spot.seat}`;
}

/**
 * ownChecks asks the player to agree to the figures, as the others at their table are asked.
 * @type {(view: View, game: Game) => Content}
 */
export function ownChecks(view, game) {
  const open = view.checks?.filter((check) => !check.you_entered && !(check.count && check.you_agreed));
  return checks({ ...view, player: view.player ?? '', checks: open }, game);
}

/** @param {View} view */
export function whoKeepsIt({ player, table }) {
  if (player) return 'you keep the score';
  return table?.keeper && `${brief(table.keeper)} has the sheet too`;
}

/**
 * keeperItems are for a player who has the sheet on their own phone.
 * @param {View} view
 * @param {number} unsent how many of this page's entries the club has yet to take
 * @returns {Group}
 */
export const keeperItems = (view, unsent) =>
  view.player ? [item('Hand the sheet on…', () => offerToHandOn(view, unsent)), { label: 'Back to my phone', href: root }] : [];

/** @type {(view: View, unsent: number) => void} */
function offerToHandOn({ tournament, table, player }, unsent) {
  const warning = unsent > 0 && notice('Some entries have not reached the club yet. They will not count if you hand it on first.');
  const others = (table?.seats ?? []).filter((seat) => !seat.left && seat.player !== player);
  /** @type {(what: string, to?: string) => unknown} */
  const hand = (what, to) => act('table/hand-sheet', { tournament, to }, { what, after: () => location.assign(root) });
  const choices = others.map((seat) => button(`Hand it to ${brief(seat.player)}`, () => hand(`Handing it to ${seat.player}`, seat.seat)));
  dialog('Hand the sheet on', () => [warning, choices, quiet('Put it down', () => hand('Putting it down'))]);
}

/**
 * enteredBy says who gave a closed table its result, and how that differs from what was being typed here.
 * @param {View} view
 * @param {number[]} [typed] a score for each seat
 */
export function enteredBy({ table }, typed) {
  if (!table?.check || table.check.count) return null;
  const differences = table.seats.flatMap(({ player, score, adjusted = 0 }, i) => {
    const entered = score - adjusted;
    const here = typed?.[i] ?? entered;
    return entered === here ? [] : `${player} has ${decimal(entered)} there, and ${decimal(here)} in yours.`;
  });
  const who = stopped(`Entered by ${and(table.check.entered_by)}`);
  return h('p', { class: differences.length > 0 && 'notice' }, [who, ...differences].join(' '));
}
