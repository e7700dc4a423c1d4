// The tables, in the order of their numbers.

import { may } from '../director/rights.js';
import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { showHands } from '../lib/handlist.js';
import { numberOf, replayOf } from '../lib/hands.js';
import { dropHand, notDealt } from '../lib/undo.js';
import { capital, signed } from '../lib/words.js';
import { button, compact } from '../parts/button.js';
import { dots, item, tabItem } from '../parts/menu.js';
import { figure } from '../parts/panel.js';
import { bust } from './bust.js';
import { debtOf } from './cash.js';
import { allows, isOver, isRunning, rowOf, unseated } from './desk.js';
import { disputeLatest, disputer, disputeTable } from './disputes.js';
import { showLink } from './links.js';
import { typeSheet } from './paper.js';
import { playerButton } from './player.js';
import { correct, enterResult } from './results.js';
import { agreedSoFar, awaitsGo, checkOf, progressOf, stateOf, tagsOf, troublesAt } from './status.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Floor, FloorTable, Hand, Seat, Tournament } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 * @typedef {{round: number, tables: FloorTable[], byes: string[]}} Round
 */

const MOST_TABLES = 200;

/**
 * An earlier round, if that is what is being looked at, and the view that it was last fetched for.
 * @type {(Round & {chosenAt: string, fetchedFor?: Floor}) | undefined}
 */
let earlier;

/**
 * momentOf changes whenever the night moves on, which brings the page back from an earlier round.
 * @param {Tournament} night
 */
const momentOf = ({ name, round, state }) => JSON.stringify([name, round, state]);

/** @param {Desk} desk */
export function shownRound({ night }) {
  if (earlier && (earlier.round >= night.round || earlier.chosenAt !== momentOf(night))) earlier = undefined;
  return earlier?.round ?? night.round;
}

/**
 * selected returns the round to show. An earlier one is not in the view, so it is fetched again with each.
 * @param {Desk} desk
 * @returns {Round}
 */
function selected(desk) {
  const { floor, tournament, redraw } = desk;
  const round = shownRound(desk);
  const shown = earlier;
  if (!shown) return { round, tables: floor.tables, byes: floor.byes };
  if (shown.fetchedFor === floor) return shown;
  shown.fetchedFor = floor;
  attempt(async () => {
    const past = await ask('screen/round', { tournament, round });
    if (shown.fetchedFor !== floor) return;
    Object.assign(shown, past);
    redraw();
  });
  return shown;
}

/** @param {Desk} desk */
export function tables(desk) {
  const { floor, night } = desk;
  const shown = selected(desk);
  const seating = !earlier && isRunning(night) && !night.in_final;
  const more = shown.tables.length - MOST_TABLES;
  const panels = shown.tables.slice(0, MOST_TABLES).map((table) => tablePanel(desk, shown.round, table));
  return [
    (earlier || isOver(night)) && roundTabs(desk, shown.round),
    seating && people(desk, 'Waiting for a seat', unseated(floor)),
    h('.tables', panels),
    more > 0 && h('p.small', `And ${more} more. Type a name or a table’s number above to find one.`),
    people(desk, 'Bye', shown.byes),
    agreedSoFar(desk),
    !earlier && !isOver(night) && roundTabs(desk, shown.round),
  ];
}

/** @type {(desk: Desk, shown: number) => Content} */
function roundTabs({ night, redraw }, shown) {
  const names = night.outline.rounds ?? [];
  /** @type {(name: string, at: number) => Content} */
  function roundTab(name, at) {
    function select() {
      earlier = { chosenAt: momentOf(night), round: at + 1, tables: [], byes: [] };
      redraw();
    }
    return button(capital(name), select, { 'aria-pressed': shown === at + 1 });
  }
  return names.length > 1 && h('.tabs', { role: 'group', 'aria-label': 'Rounds' }, names.map(roundTab));
}

/** @type {(desk: Desk, label: string, names: string[]) => Content} */
function people(desk, label, names) {
  const buttons = names.map((name) => playerButton(desk, name));
  return names.length > 0 && h('p.people', h('b', label), buttons);
}

/** @type {(desk: Desk, round: number, table: FloorTable) => Content} */
export function tablePanel(desk, round, table) {
  const name = `Table ${table.table}`;
  const more = dots(`More for table ${table.table}`, [playItems(desk, table), recordItems(desk, round, table)], 'compact');
  const troubles = round === desk.night.round ? troublesAt(desk, table) : [];
  const seats = table.seats.map((seat) => seatRow(desk, table, seat));
  const state = [troubles.map((says) => h('b.urgent', `⚑ ${says}`)), h('span', stateOf(desk, table)), checkOf(desk, round, table)];
  return h(
    'section.panel.table',
    { key: table.table, 'aria-label': name, class: troubles.length > 0 && 'troubled' },
    h('header', h('h2', name), h('small', progressOf(desk, table)), more),
    h('ol.rows', seats),
    h('footer', h('p', state), tableButton(desk, table)),
  );
}

/** @type {(desk: Desk, table: FloorTable, seat: Seat) => Content} */
function seatRow(desk, table, seat) {
  const { player } = seat;
  const scored = (table.closed && !table.no_result) || table.played > 0 || seat.score !== 0;
  const score = desk.game.coins ? signed(seat.score) : seat.score;
  const tags = [...tagsOf(desk, table, seat), isRunning(desk.night) && debtOf(desk, player)].map((tag) => tag && [' ', h('span.tag', tag)]);
  const out = allows(rowOf(desk.floor, player), 'bust') && compact('Out', () => bust(desk, player), { 'aria-label': `${player} is out` });
  return h(
    'li',
    { key: seat.seat },
    h('span.letter', seat.seat),
    h('.what', playerButton(desk, player), tags),
    figure(desk.night.outline.continuous ? seat.coins : scored && score),
    out,
  );
}

/**
 * tableButton is what a table is most often waiting for.
 * @type {(desk: Desk, table: FloorTable) => Content}
 */
function tableButton(desk, table) {
  const { tournament } = desk;
  const go = () => act('room/go', { tournament, table: table.table }, { what: `Go at table ${table.table}` });
  if (awaitsGo(desk, table)) return compact('Start its clocks', go);
  if (allows(table, 'totals')) return compact('Enter result', () => enterResult(desk, table));
  return allows(table, 'count') && compact('Count coins', () => enterResult(desk, table), { class: 'quiet' });
}

/**
 * playItems are for a table that is playing.
 * @type {(desk: Desk, table: FloorTable) => Group}
 */
function playItems(desk, table) {
  const { view, floor, night, tournament } = desk;
  if (table.closed || !isRunning(night)) return [];
  const { table: number, latest } = table;
  const mayDrop = allows(table, 'drop-hand');
  return [
    allows(table, 'enter-hands') && item('Type in its score sheet…', () => typeSheet(desk, table)),
    mayDrop && table.unfinished && item('Drop the hand', () => dropHand(tournament, number, latest)),
    mayDrop && table.under_way && table.after_hand && item('It has not dealt yet', () => notDealt(tournament, number)),
    night.cards === 'real' && may(view, 'GET tournament/links') && item('The scorekeeper’s link…', () => showLink(desk, { table: number })),
    latest && tabItem(`Watch hand ${numberOf(latest)}`, replayOf(latest)),
    latest && !table.paused_by && allows(floor, 'dispute') && item(`Dispute hand ${numberOf(latest)}…`, () => disputeLatest(latest)),
  ];
}

/**
 * recordItems are for what a table has played.
 * @type {(desk: Desk, round: number, table: FloorTable) => Group}
 */
function recordItems(desk, round, table) {
  const { view, floor, tournament } = desk;
  /** @param {Hand} hand */
  const playedHere = (hand) => hand.round === round && hand.table === table.table;
  const listHands = () => showHands(`Table ${table.table}`, { tournament }, disputer(view), playedHere);
  return [
    allows(table, 'correct') && item('Correct its totals…', () => correct(desk, table, round)),
    (table.played > 0 || Boolean(earlier)) && item('Its hands…', listHands),
    allows(floor, 'dispute') && item('Dispute the table…', () => disputeTable(desk, round, table)),
  ];
}
