// How the director's page follows a refusal's or a warning's remedy.

import { carryField, payoutField, sharesIn } from '../club/closing.js';
import { attempt } from '../lib/act.js';
import { address, ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { showHands } from '../lib/handlist.js';
import { replayOf } from '../lib/hands.js';
import { followPlainly } from '../lib/remedies.js';
import { undo } from '../lib/undo.js';
import { allows, memberNames, unseated } from '../night/desk.js';
import { finish } from '../night/ending.js';
import { focusFind } from '../night/find.js';
import { asChoice } from '../night/reseat.js';
import { correct, enterResult } from '../night/results.js';
import { changeSettings } from '../night/settings.js';
import { button } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { choice, field, form, reasonField } from '../parts/form.js';
import { here } from './place.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Follower, Send } from '../lib/remedies.js'
 * @import { Desk as View, FloorTable, Remedy } from '../lib/types.d.ts'
 * @import { Desk } from '../night/desk.js'
 * @import { Typed } from '../parts/form.js'
 */

/**
 * entrants lists first those who wait for a seat, whom a move is most often for.
 * @param {View} view
 */
const entrants = ({ floor }) => (floor ? [...new Set([...unseated(floor), ...floor.tournament.entrants])] : []);

/**
 * tablesBySize lists first the tables that a player may join, and among those the one that has most room.
 * @type {(tables: FloorTable[]) => [number, string][]}
 */
function tablesBySize(tables) {
  /** @param {FloorTable} table */
  const barred = (table) => Number(!allows(table, 'join'));
  return [...tables].sort((a, b) => barred(a) - barred(b) || a.seats.length - b.seats.length).map(asChoice);
}

/**
 * How each key that a remedy can lack is asked for.
 * @type {Record<string, {draw: (view: View, route: string) => Content, read: (typed: Typed) => unknown}>}
 */
const INPUTS = {
  reason: { draw: () => reasonField(), read: (typed) => typed.reason },
  name: {
    draw: (view, route) => (route === 'league/adjust' ? choice('Season', 'name', view.leagues) : field('Name', 'name', { required: true })),
    read: (typed) => typed.name,
  },
  names: { draw: () => field('Name', 'name', { required: true }), read: (typed) => [typed.name] },
  payout: { draw: () => payoutField(), read: (typed) => sharesIn(typed.payout) },
  carry: { draw: (view) => carryField(view.open_leagues ?? []), read: (typed) => typed.carry },
  sheet: { draw: () => field('The tab’s name', 'sheet', { required: true }), read: (typed) => typed.sheet },
  player: {
    draw: (view, route) => choice('Player', 'player', route.startsWith('tournament/') ? entrants(view) : memberNames(view)),
    read: (typed) => typed.player,
  },
  table: {
    draw: ({ floor }) => choice('Table', 'table', tablesBySize(floor?.tables ?? [])),
    read: (typed) => Number(typed.table),
  },
  place: { draw: () => field('Place', 'place', { type: 'number', min: 1, required: true }), read: (typed) => Number(typed.place) },
  players: {
    draw: (view) => [choice('Player', 'one', entrants(view)), choice('With', 'other', entrants(view))],
    read: (typed) => [typed.one, typed.other],
  },
  amounts: {
    draw: (view) => [
      choice('Player', 'who', entrants(view)),
      field('By, with a minus for a penalty', 'by', { type: 'number', step: 'any', required: true }),
    ],
    read: (typed) => [{ who: typed.who, number: Number(typed.by) }],
  },
};

/**
 * follower returns the director's way with remedies.
 * @param {Desk} [desk] if a night is on the page
 * @returns {Follower}
 */
export function follower(desk) {
  return (remedy, send) => {
    const { kind, needs, values } = remedy;
    const own = desk && kind !== 'retry' && ownWay(desk, remedy);
    if (own) return own;
    if (!needs) return followPlainly(remedy, send);
    // A retry that only names a key needs no button: its field is in the form that was refused. A roster has no form.
    const inItsForm = kind === 'retry' && Object.keys(values ?? {}).length === 0 && !needs.includes('sheet');
    if (kind === 'look' || inItsForm || !needs.every((key) => key in INPUTS)) return undefined;
    return () => attempt(() => complete(remedy, send));
  };
}

/**
 * ownWay returns what a night's page has already to do or show something, if that fits.
 * @param {Desk} desk
 * @param {Remedy} remedy
 */
function ownWay(desk, remedy) {
  const { tournament } = desk;
  const hand = remedy.values?.id;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const ways = {
    'tournament/undo': () => undo(tournament),
    'tournament/finish': () => finish(desk),
    'tournament/register': focusFind,
    'tournament/set': remedy.needs && (() => changeSettings(desk)),
    'tournament/standings': () => open(address('/standings', { tournament })),
    'tournament/seating': () => open(address('/display', { tournament })),
    'table/result': () => chooseTable(desk, remedy),
    'hand/replay': typeof hand === 'string' ? () => open(replayOf(hand)) : undefined,
    'hand/list': () => showHands('Hands', { tournament }),
  };
  const elsewhere = (remedy.values?.tournament ?? tournament) !== tournament;
  return elsewhere ? undefined : ways[remedy.route];
}

/**
 * @param {Desk} desk
 * @param {Remedy} remedy
 */
function chooseTable(desk, { label, values }) {
  const tables = desk.floor.tables.filter(({ table }) => table === (values?.table ?? table));
  /** @param {FloorTable} table */
  const type = (table) => (table.closed ? correct(desk, table, desk.night.round) : enterResult(desk, table));
  if (tables.length === 1) return type(tables[0]);
  dialog(label, ({ close }) => {
    /** @param {FloorTable} table */
    const offer = (table) =>
      button(`Table ${table.table}`, () => {
        close();
        type(table);
      });
    return h('.tools', tables.map(offer));
  });
}

/**
 * complete asks for what a remedy lacks, and sends it.
 * @param {Remedy} remedy
 * @param {Send} send
 */
async function complete({ label, route, values, needs = [] }, send) {
  // It may follow an action so closely that the page has not heard of that yet.
  const view = await ask('screen/desk', { tournament: typeof values?.tournament === 'string' ? values.tournament : here().tournament });
  const fields = needs.map((key) => INPUTS[key].draw(view, route));
  form(label, fields, 'Confirm', async (typed, close) => {
    const given = Object.fromEntries(needs.map((key) => [key, INPUTS[key].read(typed)]));
    const { landed } = await send({ ...values, ...given });
    if (landed) close();
  });
}
