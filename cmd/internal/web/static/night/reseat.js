// Moving a player to another table, or swapping two.

import { act, newsOf } from '../lib/act.js';
import { choice, form } from '../parts/form.js';
import { item } from '../parts/menu.js';
import { allows, rowOf, spotOf } from './desk.js';

/**
 * @import { Floor, FloorTable } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

/**
 * reseatings lists the ways in which a player can change seats now.
 * @type {(desk: Desk, player: string) => Group}
 */
export function reseatings(desk, player) {
  const { floor } = desk;
  const entry = rowOf(floor, player);
  const own = spotOf(floor, player)?.table;
  const others = floor.tables.filter((table) => table !== own);
  const withRoom = allows(entry, 'move') ? others.filter((table) => allows(table, 'join')) : [];
  const partners = allows(entry, 'swap') ? swappable(floor, others) : [];
  return [
    withRoom.length > 0 && item('Move…', () => move(desk, player, withRoom)),
    partners.length > 0 && item('Swap…', () => swap(desk, player, partners)),
  ];
}

/**
 * asChoice is a table in a list of those to move to.
 * @type {(table: FloorTable) => [number, string]}
 */
export const asChoice = ({ table, seats }) => [table, `Table ${table}, with ${seats.length}`];

/** @type {(desk: Desk, player: string, others: FloorTable[]) => void} */
function move({ tournament }, player, others) {
  form(`Move ${player}`, choice('To', 'table', others.map(asChoice)), 'Move', ({ table }, after) => {
    const request = { tournament, player, table: Number(table), after_hand: true };
    return act('tournament/move', request, { what: `Moving ${player}`, done: newsOf, after });
  });
}

/**
 * swappable returns those at some tables who can change seats, each with what a list calls them.
 * @type {(floor: Floor, tables: FloorTable[]) => [string, string][]}
 */
function swappable(floor, tables) {
  /** @type {(table: FloorTable) => [string, string][]} */
  const sittersAt = ({ table, seats }) => seats.map((seat) => [seat.player, `${seat.player}, table ${table}`]);
  return tables.flatMap(sittersAt).filter(([player]) => allows(rowOf(floor, player), 'swap'));
}

/** @type {(desk: Desk, player: string, partners: [string, string][]) => void} */
function swap({ tournament }, player, partners) {
  form(`Swap ${player}`, choice('With', 'other', partners), 'Swap', ({ other }, after) =>
    act('tournament/swap', { tournament, players: [player, other] }, { what: `Swapping ${player}`, done: newsOf, after }),
  );
}
