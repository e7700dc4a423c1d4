// What every part of a night's page is handed, and asks of it.

/**
 * @import { Page } from '../director/sections.js'
 * @import { Desk as View, Floor, FloorRow, Game, Standing, Tournament } from '../lib/types.d.ts'
 * @typedef {object} Desk
 * @property {View} view
 * @property {Floor} floor
 * @property {Tournament} night
 * @property {string} tournament its name
 * @property {Game} game
 * @property {() => void} redraw
 */

/**
 * deskOf is for a page whose view has a night.
 * @param {Page} page
 * @returns {Desk}
 */
export function deskOf({ view, games, redraw }) {
  const floor = /** @type {Floor} */ (view.floor);
  const night = floor.tournament;
  return { view, floor, night, tournament: night.name, game: games[night.game], redraw };
}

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

/** Each floor's rows by name, since every seat of every table asks for one. @type {WeakMap<Floor, Map<string, FloorRow>>} */
const indexes = new WeakMap();

/** @type {(floor: Floor, player: string) => FloorRow | undefined} */
export function rowOf(floor, player) {
  if (!indexes.has(floor)) indexes.set(floor, new Map(floor.standings.map((row) => [row.player, row])));
  return indexes.get(floor)?.get(player);
}

/**
 * spotOf returns where a player sits, if they do.
 * @param {Floor} floor
 * @param {string} player
 */
export function spotOf({ tables }, player) {
  const table = tables.find(({ seats }) => seats.some((seat) => seat.player === player));
  const seat = table?.seats.find((sitter) => sitter.player === player);
  return table && seat && { table, seat };
}

/** @param {Tournament} night */
export const isRunning = (night) => night.state === 'running';

/** @param {Tournament} night */
export const isToCome = (night) => night.state === 'registering';

/** @param {Tournament} night */
export const isOver = (night) => !isRunning(night) && !isToCome(night);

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

/**
 * unfinishedIn names the nights that are being played or are open. One that is only a date in the calendar is not among them.
 * @param {View} view
 */
export const unfinishedIn = (view) => view.at_hand ?? [];
