// Who has a real-card table's sheet, and taking it up.

import { act } from '../lib/act.js';
import { root } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { button } from '../parts/button.js';

/** @import { Phone } from '../lib/types.d.ts' */

const SHEET = `${root}/sheet`;

/**
 * whoKeeps says who has the sheet, if a player does.
 * @param {Phone} view
 */
export function whoKeeps({ table, player }) {
  if (!table?.keeper) return undefined;
  return table.keeper === player ? 'You keep the score' : `${table.keeper} keeps the score`;
}

/**
 * sheetControl leads to the sheet. Whoever has it may still undo a result that closed the table.
 * @param {Phone} view
 */
export function sheetControl({ table, player, tournament, may_take_sheet: mayTake }) {
  if (!table || !mayTake) return null;
  if (table.keeper === player) return h('a.button', { href: SHEET, class: !table.closed && 'primary' }, 'Open the sheet');
  if (table.closed) return null;
  const take = () => act('table/take-sheet', { tournament }, { what: 'Taking the sheet', after: () => location.assign(SHEET) });
  return button(table.keeper ? 'Take over the sheet' : 'Keep the score', take);
}
