// What every part of the desk is handed, and asks of it.

import { address, root } from '../lib/club.js';

/**
 * @import { Desk as View, Floor, FloorRow, Game, Standing, Tournament } from '../lib/types.d.ts'
 * @typedef {object} Desk
 * @property {View} view
 * @property {Floor} floor
 * @property {Tournament} night
 * @property {string} tournament its name
 * @property {Game} game
 * @property {() => void} redraw
 */

/** @param {string} tournament */
export const deskOf = (tournament) => address(root, { tournament });

/**
 * offers reports whether a night's format has an action.
 * @type {(night: Tournament, action: string) => boolean}
 */
export const offers = (night, action) => night.outline.actions.includes(action);

/**
 * allows reports whether the club allows an action on a night's floor, a player or a table now.
 * @type {(row: {actions?: string[]} | undefined, action: string) => boolean}
 */
export const allows = (row, action) => row?.actions?.includes(action) ?? false;

/**
 * allowedTo returns the players on whom the club allows an action now.
 * @type {(floor: Floor, action: string) => string[]}
 */
export const allowedTo = (floor, action) => floor.standings.filter((row) => allows(row, action)).map((row) => row.player);

/** @type {(floor: Floor, player: string) => FloorRow | undefined} */
export const rowOf = (floor, player) => floor.standings.find((row) => row.player === player);

/** @param {Tournament} night */
export const isRunning = (night) => night.state === 'running';

/** @param {Standing} row */
export const isIn = (row) => !row.out && !row.dropped && !row.disqualified;

/** @param {View} view */
export const memberNames = (view) => view.members.filter((member) => !member.retired).map((member) => member.name);

/**
 * unseated returns those who are still in, and have neither a seat nor a bye.
 * @param {Floor} floor
 */
export function unseated({ tables, byes, standings }) {
  const sitters = tables.flatMap((table) => table.seats).map((seat) => seat.player);
  const placed = new Set([...sitters, ...byes]);
  return standings.filter((row) => isIn(row) && !placed.has(row.player)).map((row) => row.player);
}

/** quietly is an action's `done` where the page itself shows that it has landed. */
export const quietly = () => '';

/**
 * newsOf is an action's `done` where the room has to be told what came of it.
 * @param {{news: string[]}} result
 */
export const newsOf = ({ news }) => news.slice(0, 4).join(' ') || 'Done.';
