// What the director does for one player.

import { amendments } from '../director/amend.js';
import { whoElse } from '../director/entering.js';
import { rename } from '../director/members.js';
import { describeNeeds, needsOf, setNeeds } from '../director/needs.js';
import { allowedTo, allows, memberNames, newsOf, rowOf } from '../director/night.js';
import { act } from '../lib/act.js';
import { dialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { choice, confirm, field, form, tick, words } from '../lib/form.js';
import { showHands } from '../lib/hands.js';
import { and, byName, capital } from '../lib/words.js';
import { showLink } from './links.js';
import { purchases, ticked, whoPutOut } from './purchases.js';

/**
 * @import { Floor, FloorTable } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/**
 * @param {Desk} desk
 * @param {string} player
 */
export function showPlayer(desk, player) {
  const { floor, night, tournament } = desk;
  const row = rowOf(floor, player);
  const table = floor.tables.find(({ seats }) => seats.some((seat) => seat.player === player));
  const seat = table?.seats.find((sitter) => sitter.player === player);
  const others = floor.tables.filter((other) => other !== table);
  const withRoom = others.filter((other) => allows(other, 'join'));
  const partners = allows(row, 'swap') ? swappable(floor, others) : [];
  const needs = needsOf(desk.view, player);

  dialog(player, ({ close }) => {
    /** @type {(label: string, work: () => unknown) => ReturnType<typeof button>} */
    const offer = (label, work) =>
      button(label, () => {
        close();
        work();
      });
    const tools = [
      seat?.away && offer('Is back', () => act('room/back', { tournament, player }, { what: `Bringing ${player} back` })),
      allows(row, 'bust') && offer('Out', () => bust(desk, player)),
      allows(row, 'late-entry') && offer('Enter again', () => enterAgain(desk, player)),
      row && purchases(desk, row).map(({ label, open }) => offer(label, open)),
      allows(row, 'move') && withRoom.length > 0 && offer('Move…', () => move(desk, player, withRoom)),
      partners.length > 0 && offer('Swap…', () => swap(desk, player, partners)),
      allows(row, 'drop') && offer('Drop…', () => drop(desk, player)),
      allows(row, 'adjust') && offer('Penalty or bonus…', () => adjust(desk, player)),
      row && amendments(desk, row).map(({ label, open }) => offer(label, open)),
      offer('Seating…', () => setNeeds(desk.view, player, needs)),
      offer('Rename…', () => rename(player)),
      allows(row, 'replace') && offer('Wrong person…', () => replace(desk, player)),
      offer('Hands', () => showHands(`${player}’s hands`, { tournament, player: [player] })),
      row && night.state !== 'cancelled' && offer('Their link', () => showLink(desk, { player })),
    ];
    return [
      h('p', seat ? `Table ${table?.table}, seat ${seat.seat}` : 'No seat now.'),
      needs && h('p.small', describeNeeds(needs)),
      h('.tools', tools),
    ];
  });
}

/** @typedef {(desk: Desk, player: string) => void} ForPlayer */

/** @type {ForPlayer} */
function bust(desk, player) {
  const { floor, tournament } = desk;
  const others = allowedTo(floor, 'bust').filter((name) => name !== player);
  const ticks = others.sort(byName).map((name) => tick(name, `with ${name}`));
  const fields = [
    h('p', `${player} has no coins left.`),
    whoPutOut(desk, player),
    h('details', h('summary', 'Others went out with them, and share the place'), h('.members', ticks)),
  ];
  form(
    `${player} is out`,
    () => fields,
    'Out',
    (typed, after) => {
      const players = [player, ...ticked('with', typed)];
      const request = { tournament, players, tie: players.length > 1, by: ticked('by', typed) };
      return act('tournament/bust', request, { what: `Putting ${and(players)} out`, done: newsOf, after });
    },
  );
}

/** @type {ForPlayer} */
function enterAgain({ tournament }, player) {
  act('tournament/register', { tournament, players: [player] }, { what: `Entering ${player} again`, done: newsOf });
}

/** @type {(desk: Desk, player: string, others: FloorTable[]) => void} */
function move({ tournament }, player, others) {
  /** @type {[number, string][]} */
  const tables = others.map(({ table, seats }) => [table, `Table ${table}, with ${seats.length}`]);
  form(
    `Move ${player}`,
    () => choice('To', 'table', tables),
    'Move',
    ({ table }, after) =>
      act(
        'tournament/move',
        { tournament, player, table: Number(table), after_hand: true },
        { what: `Moving ${player}`, done: newsOf, after },
      ),
  );
}

/**
 * swappable returns those at some tables who can change seats, each with what a list calls them.
 * @param {Floor} floor
 * @param {FloorTable[]} tables
 * @returns {[string, string][]}
 */
function swappable(floor, tables) {
  const free = new Set(allowedTo(floor, 'swap'));
  /** @type {(table: FloorTable) => [string, string][]} */
  const sittersAt = ({ table, seats }) => seats.map((seat) => [seat.player, `${seat.player}, table ${table}`]);
  return tables.flatMap(sittersAt).filter(([player]) => free.has(player));
}

/** @type {(desk: Desk, player: string, partners: [string, string][]) => void} */
function swap({ tournament }, player, partners) {
  form(
    `Swap ${player}`,
    () => choice('With', 'other', partners),
    'Swap',
    ({ other }, after) =>
      act('tournament/swap', { tournament, players: [player, other] }, { what: `Swapping ${player}`, done: newsOf, after }),
  );
}

/** @type {ForPlayer} */
function drop({ tournament }, player) {
  confirm(`Drop ${player}`, h('p', 'They leave the tournament. If they never played, they are a no-show.'), 'Drop', (after) =>
    act('tournament/drop', { tournament, player }, { what: `Dropping ${player}`, done: newsOf, after }),
  );
}

/** @type {ForPlayer} */
function adjust({ night, tournament }, player) {
  const fields = () => [
    field(`${capital(night.outline.unit)}s, with a minus for a penalty`, 'by', { type: 'number', step: 'any', required: true }),
    words('Reason, which everyone will see', 'reason'),
  ];
  form(`Penalty or bonus for ${player}`, fields, 'Give it', ({ by, reason }, after) => {
    const number = Number(by);
    const what = `The ${number < 0 ? 'penalty' : 'bonus'} for ${player}`;
    return act('tournament/adjust', { tournament, amounts: [{ who: player, number }], reason }, { what, after });
  });
}

/** @type {ForPlayer} */
function replace({ view, night, tournament }, wrong) {
  const entered = new Set(night.entrants);
  const others = memberNames(view).filter((name) => !entered.has(name));
  const about = h(
    'p',
    `This is for when someone else played under this name. If ${wrong} is only misspelt, use Rename, or their league points will be split.`,
  );
  form(
    `Give ${wrong}’s entry to someone else`,
    (typed) => [about, whoElse(others, typed), words('Reason, which everyone will see', 'reason')],
    'Give them the entry',
    ({ member, guest, reason }, after) => {
      const request = { tournament, wrong, right: member || guest, new: !member, reason };
      return act('tournament/replace', request, { what: `Replacing ${wrong}`, done: newsOf, after });
    },
  );
}
