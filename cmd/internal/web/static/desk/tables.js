// A row for each table, trouble first.

import { disputeFor, disputeHand, disputeTable } from '../director/complaint.js';
import { lateEntry } from '../director/entering.js';
import { allows, isRunning, quietly, unseated } from '../director/night.js';
import { correct, enterResult } from '../director/results.js';
import { act, attempt } from '../lib/act.js';
import { ask, route } from '../lib/club.js';
import { button, h, link, primary } from '../lib/dom.js';
import { replayOf, showHands } from '../lib/hands.js';
import { dropHand, notDealt } from '../lib/undo.js';
import { capital, signed } from '../lib/words.js';
import { showLink } from './links.js';
import { typeSheet } from './paper.js';
import { showPlayer } from './player.js';
import { agreedSoFar, awaitsGo, checkOf, statusOf } from './status.js';

/**
 * @import { Floor, FloorTable, Hand, Seat } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 * @import { Status } from './status.js'
 * @typedef {{round: number, tables: FloorTable[], byes: string[]}} Round
 */

const MOST_TABLES = 200;

/**
 * An earlier round, if that is what is being looked at, and the view that it was last fetched for.
 * @type {(Round & {fetchedFor?: Floor}) | undefined}
 */
let earlier;

/**
 * selected returns the round to show. An earlier one is not in the view, so it is fetched again with each.
 * @param {Desk} desk
 * @returns {Round}
 */
function selected({ floor, night, tournament, redraw }) {
  if (earlier && earlier.round >= night.round) earlier = undefined;
  const shown = earlier;
  if (!shown) return { round: night.round, tables: floor.tables, byes: floor.byes };
  if (shown.fetchedFor === floor) return shown;
  shown.fetchedFor = floor;
  attempt(async () => {
    const { tables, byes } = await ask('screen/round', { tournament, round: shown.round });
    if (shown.fetchedFor !== floor) return;
    shown.tables = tables;
    shown.byes = byes;
    redraw();
  });
  return shown;
}

/** @param {Desk} desk */
export function tables(desk) {
  const { floor, night } = desk;
  const shown = selected(desk);
  const byUrgency = shown.tables
    .map((table) => ({ table, status: statusOf(desk, table) }))
    .sort((a, b) => b.status.urgency - a.status.urgency);
  const rows = byUrgency.slice(0, MOST_TABLES).map(({ table, status }) => row(desk, shown.round, table, status));
  const seating = !earlier && isRunning(night) && !night.in_final;
  return h(
    'section.box',
    h('h2', 'Tables', roundTools(desk, shown)),
    roundTabs(desk, shown.round),
    people(desk, 'Bye: ', shown.byes),
    seating && people(desk, 'Waiting for a seat: ', unseated(floor)),
    h('ol.tables', rows),
    agreedSoFar(desk),
    byUrgency.length > MOST_TABLES && h('p.small', `And ${byUrgency.length - MOST_TABLES} more, which are in no more trouble than these.`),
  );
}

/**
 * @param {Desk} desk
 * @param {number} shown
 */
function roundTabs({ night, redraw }, shown) {
  const names = night.outline.rounds ?? [];
  /** @type {(name: string, at: number) => ReturnType<typeof button>} */
  function tab(name, at) {
    function select() {
      earlier = { round: at + 1, tables: [], byes: [] };
      redraw();
    }
    return button(capital(name), select, { 'aria-pressed': shown === at + 1 });
  }
  return names.length > 1 && h('.tabs.rounds', names.map(tab));
}

/**
 * @param {Desk} desk
 * @param {Round} shown
 */
function roundTools(desk, { round, tables }) {
  const { tournament } = desk;
  const held = tables.filter((table) => awaitsGo(desk, table));
  const goAll = () => act('room/go', { tournament }, { what: 'Starting the shot clocks', done: quietly });
  return h(
    '.tools',
    held.length > 1 && button('Start every shot clock', goAll),
    allows(desk.floor, 'enter') && button('Late entry…', () => lateEntry(desk)),
    round > 0 && link('Print seating', route('export/seating', { tournament, round: earlier?.round }), { class: 'button' }),
  );
}

/**
 * @param {Desk} desk
 * @param {string} label
 * @param {string[]} names
 */
function people(desk, label, names) {
  const buttons = names.map((name) => button(name, () => showPlayer(desk, name), { class: 'plain' }));
  return names.length > 0 && h('p.sitters', label, buttons);
}

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {FloorTable} table
 * @param {Status} status
 */
function row(desk, round, table, { troubles, progress }) {
  const state = [troubles.map((words) => h('span.urgent', words)), h('span', progress), checkOf(desk, round, table)];
  const sitters = table.seats.map((seat) => sitter(desk, table, seat));
  return h(
    'li',
    { key: table.table, 'aria-label': `Table ${table.table}` },
    h('b.number', table.table),
    h('div', h('p.state', state), h('.sitters', sitters)),
    h('.tools', playTools(desk, table), recordTools(desk, round, table)),
  );
}

/**
 * @param {Desk} desk
 * @param {FloorTable} table
 * @param {Seat} seat
 */
function sitter(desk, table, seat) {
  const scored = (table.closed && !table.no_result) || table.played > 0 || seat.score !== 0;
  const score = desk.game.coins ? signed(seat.score) : seat.score;
  const figure = desk.night.outline.continuous ? seat.coins : scored && score;
  const remark = seat.left ? 'left' : seat.fate;
  const label = [h('span.letter', seat.seat), h('span', seat.player), h('b', figure), remark && h('small.fate', { class: remark }, remark)];
  return button(label, () => showPlayer(desk, seat.player), { class: 'plain' });
}

/**
 * playTools are for a table that is playing.
 * @param {Desk} desk
 * @param {FloorTable} table
 */
function playTools(desk, table) {
  const { night, tournament } = desk;
  if (table.closed || !isRunning(night)) return null;
  const { table: number, latest } = table;
  const go = () => act('room/go', { tournament, table: number }, { what: `Go at table ${number}`, done: quietly });
  return [
    awaitsGo(desk, table) && primary('Go', go, { title: 'Start its shot clocks without waiting any longer' }),
    allows(table, 'count') && primary('Count coins', () => enterResult(desk, table)),
    allows(table, 'totals') && primary('Enter result', () => enterResult(desk, table)),
    allows(table, 'enter-hands') && button('Type in hands…', () => typeSheet(desk, table), { title: 'From its printed score sheet' }),
    allows(table, 'drop-hand') && [
      table.unfinished && dropHand(tournament, number, latest),
      table.under_way && table.after_hand && notDealt('Not dealt yet', tournament, number),
    ],
    night.cards === 'real' && button('Link', () => showLink(desk, { table: number })),
    latest && link('Watch', replayOf(latest), { class: 'button' }),
    latest && !table.paused_by && button('Dispute…', () => disputeLatest(latest)),
  ];
}

/**
 * recordTools are for what a table has played.
 * @param {Desk} desk
 * @param {number} round
 * @param {FloorTable} table
 */
function recordTools(desk, round, table) {
  const { floor, tournament } = desk;

  /** @param {Hand} hand */
  const playedHere = (hand) => hand.round === round && hand.table === table.table;

  return [
    allows(table, 'correct') && button('Correct…', () => correct(desk, table, round)),
    (table.played > 0 || earlier) && button('Hands', () => showHands(`Table ${table.table}`, { tournament }, disputeHand, playedHere)),
    allows(floor, 'dispute') && button('Complaint…', () => disputeTable(desk, round, table)),
  ];
}

/**
 * disputeLatest asks who was in the hand, since one whom it put out has left the table.
 * @param {string} id
 */
const disputeLatest = (id) => attempt(async () => disputeFor(id, (await ask('hand/replay', { id })).seats));
