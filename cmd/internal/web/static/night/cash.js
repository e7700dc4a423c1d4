// Who has paid, and the treasurer's sheet.

import { act, attempt } from '../lib/act.js';
import { ask, route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { byName, dotted, inCurrency, money } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { field } from '../parts/form.js';
import { item } from '../parts/menu.js';
import { figure, panel, row } from '../parts/panel.js';
import { drawGrid } from '../parts/table.js';
import { isToCome } from './desk.js';
import { MONEY } from './fields.js';
import { addOns } from './purchases.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Account, Cash, CashSheet } from '../lib/types.d.ts'
 * @import { Item } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

const MOST_TICKS = 300;

/** @param {Account} account */
const owes = ({ due, paid }) => due - paid;

/** Each view's accounts by name, since every seat asks for one. @type {WeakMap<Cash, Map<string, Account>>} */
const indexes = new WeakMap();

/** @type {(desk: Desk, player: string) => Account | undefined} */
function accountOf({ view: { cash } }, player) {
  if (!cash) return undefined;
  if (!indexes.has(cash)) indexes.set(cash, new Map(cash.players.map((account) => [account.player, account])));
  return indexes.get(cash)?.get(player);
}

/**
 * debtOf says what a player owes, if anything.
 * @type {(desk: Desk, player: string) => string}
 */
export function debtOf(desk, player) {
  const account = accountOf(desk, player);
  return account && owes(account) > 0 ? `owes ${money(owes(account))}` : '';
}

/** @type {(desk: Desk, player: string, back: boolean) => unknown} */
const notePayment = ({ tournament }, player, back) =>
  act('tournament/paid', { tournament, players: [player], back }, { what: `The payment of ${player}` });

/** @type {(desk: Desk, player: string) => Item | false} */
export const paymentItem = (desk, player) => debtOf(desk, player) !== '' && item('Has paid', () => notePayment(desk, player, false));

/**
 * paidTick is the one tick that notes a payment or a refund, and takes it back.
 * @param {Desk} desk
 * @param {Account} account
 * @param {string} label
 */
function paidTick(desk, account, label) {
  const { player } = account;
  const checked = owes(account) === 0;
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault(); // the box changes only once the club agrees
    notePayment(desk, player, checked);
  }
  const says = `${player} ${owes(account) < 0 ? 'has had their refund' : 'has paid'}`;
  return h('label.tick', { key: `paid ${player}` }, h('input', { type: 'checkbox', checked, onclick, 'aria-label': says }), label);
}

/**
 * paidOnArrival is the tick beside the name of someone who has arrived, if they have anything to pay.
 * @param {Desk} desk
 * @param {string} player
 */
export function paidOnArrival(desk, player) {
  const account = accountOf(desk, player);
  if (!account || account.due === 0 || owes(account) < 0) return null;
  return paidTick(desk, account, 'paid');
}

/** @param {Account} account */
function standingOf(account) {
  const owed = owes(account);
  if (owed === 0) return account.player;
  return owed > 0 ? `${account.player} owes ${money(owed)}` : `Refund ${money(-owed)} to ${account.player}`;
}

/** @param {Desk} desk */
export function moneyPanel(desk) {
  const { view, night, tournament } = desk;
  const { cash } = view;
  const sales = addOns(desk);
  if (!cash) return sales && panel('Add-ons', sales);
  const prizes = (night.prizes ?? []).filter((prize) => prize > 0).map(money);
  const lines = [
    prizes.length > 0 && h('li', 'Prizes', h('b.what.prizes', dotted(...prizes))),
    row('Paid in', figure(money(cash.paid))),
    cash.owed > 0 && row('Still to collect', figure(money(cash.owed))),
    cash.refunds > 0 && row('To refund', figure(money(cash.refunds))),
  ];
  const sheet = compact('Cash sheet…', () => showSheet(tournament), { class: 'quiet' });
  return panel('Money', sheet, h('ul.rows', lines), whoHasPaid(desk, cash), sales && h('.tools', sales));
}

/** @type {(desk: Desk, cash: Cash) => Content} */
function whoHasPaid(desk, cash) {
  const { night, tournament } = desk;
  // Before the start, each payment is ticked beside its player's name.
  const listed = cash.players.filter((account) => (isToCome(night) ? owes(account) < 0 : account.due > 0 || account.paid > 0));
  const ticks = listed
    .sort((a, b) => byName(a.player, b.player))
    .slice(0, MOST_TICKS)
    .map((account) => paidTick(desk, account, standingOf(account)));
  const everyone = () => act('tournament/paid', { tournament, all: true }, { what: 'Everyone’s payment' });
  const forAll = cash.owed > 0 && h('.tools', compact('Everyone has paid', everyone));
  if (isToCome(night)) return [h('p.small', `${night.plain_money}.`), ticks.length > 0 && h('.ticks', ticks), forAll];
  return h('details', h('summary', 'Who has paid'), h('.stack', h('.ticks', ticks), forAll));
}

const FORMATS = { html: 'Page to print', xlsx: 'Excel', csv: 'CSV' };

/**
 * cashFiles offers a sheet of money in each kind of file.
 * @param {(format: string) => string} addressOf
 */
export function cashFiles(addressOf) {
  const links = Object.entries(FORMATS).map(([format, label]) => h('a.button', { href: addressOf(format) }, label));
  return h('.tools', links);
}

/** What has been typed of the box. It outlasts the dialog, which is opened again and again while paying out. */
let box = { float: '', counted: '' };

/** @param {string} tournament */
function askForSheet(tournament) {
  const { float, counted } = box;
  return ask('screen/cash', { tournament, float, counted });
}

/** @param {string} tournament */
const showSheet = (tournament) => attempt(async () => openSheet(tournament, await askForSheet(tournament)));

/**
 * @param {string} tournament
 * @param {CashSheet} first
 */
function openSheet(tournament, first) {
  let shown = first;

  function refresh() {
    const asked = box;
    attempt(async () => {
      const answer = await askForSheet(tournament);
      if (box === asked) shown = answer;
      opened.redraw();
    });
  }

  /** @param {Event} event */
  function oninput(event) {
    const fields = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (!fields.checkValidity()) return;
    const [float, counted] = [...new FormData(fields).values()].map((typed) => String(typed).replace(',', '.'));
    box = { float, counted };
    refresh();
  }

  const fields = h(
    'form.pair.wide',
    { oninput, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    field(inCurrency('The box began with'), 'float', { ...MONEY, value: box.float }),
    field(inCurrency('Counted in it, after paying out'), 'counted', { ...MONEY, value: box.counted, placeholder: 'not counted' }),
  );
  const opened = dialog(
    `Cash for ${tournament}`,
    () => {
      const totals = shown.notes.map((note) => h('p', note));
      const files = cashFiles((format) => route('export/cash', { tournament, ...box, format }));
      return [fields, h('.cash-notes', { role: 'status' }, totals), files, drawGrid(shown.table)];
    },
    'wide-dialog',
  );
}
