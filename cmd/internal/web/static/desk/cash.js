// Who has paid, and the treasurer's sheet.

import { MONEY } from '../director/fields.js';
import { quietly } from '../director/night.js';
import { act, attempt } from '../lib/act.js';
import { ask, route } from '../lib/club.js';
import { dialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { field } from '../lib/form.js';
import { drawGrid } from '../lib/grid.js';
import { byName, dotted, money } from '../lib/words.js';

/**
 * @import { Account, Cash, CashSheet } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

const MOST_TICKS = 300;

/** @param {Account} account */
const owes = ({ due, paid }) => due - paid;

/**
 * paidTick is the one tick that notes a payment or a refund, and takes it back.
 * @param {Desk} desk
 * @param {Account} account
 * @param {string} label
 */
function paidTick({ tournament }, account, label) {
  const { player } = account;
  const checked = owes(account) === 0;
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault(); // the box changes only once the club agrees
    act('tournament/paid', { tournament, players: [player], back: checked }, { what: `The payment of ${player}`, done: quietly });
  }
  const says = `${player} ${owes(account) < 0 ? 'has had their refund' : 'has paid'}`;
  return h('label.tick.paid', { key: `paid ${player}` }, h('input', { type: 'checkbox', checked, onclick, 'aria-label': says }), label);
}

/**
 * paidAtDoor is the tick beside the name of someone who has arrived, if they have anything to pay.
 * @param {Desk} desk
 * @param {string} player
 */
export function paidAtDoor(desk, player) {
  const account = desk.view.cash?.players.find((other) => other.player === player);
  if (!account || account.due === 0 || owes(account) < 0) return null;
  return paidTick(desk, account, owes(account) === 0 ? 'paid' : `owes ${money(owes(account))}`);
}

/** @param {Account} account */
function standingOf(account) {
  const owed = owes(account);
  if (owed === 0) return account.player;
  return owed > 0 ? `${account.player} owes ${money(owed)}` : `Refund ${money(-owed)} to ${account.player}`;
}

/**
 * cashBox lists whoever has something to settle. Before the start, those who owe are ticked at the door.
 * @param {Desk} desk
 */
export function cashBox(desk) {
  const { view, night, tournament } = desk;
  const { cash } = view;
  if (!cash) return null;
  const accounts = [...cash.players].sort((a, b) => byName(a.player, b.player));
  const atDoor = night.state === 'registering';
  const open = accounts.filter((account) => (atDoor ? owes(account) < 0 : owes(account) !== 0));
  const settled = accounts.filter((account) => !atDoor && owes(account) === 0 && account.paid > 0);
  /** @param {Account[]} some */
  const ticks = (some) => some.slice(0, MOST_TICKS).map((account) => paidTick(desk, account, standingOf(account)));
  const everyone = () => act('tournament/paid', { tournament, all: true }, { what: 'Everyone’s payment', done: quietly });
  return h(
    'section.box.cash',
    h(
      'h2',
      'Cash',
      h(
        '.tools',
        cash.owed > 0 && button('Everyone has paid', everyone),
        button('Cash sheet…', () => showSheet(tournament)),
      ),
    ),
    h('p', h('b', progress(cash))),
    h('p.small', `${night.money}.`),
    open.length > 0 && h('.members', ticks(open)),
    settled.length > 0 && h('details', h('summary', `${settled.length} paid in full`), h('.members', ticks(settled))),
  );
}

/** @param {Cash} cash */
const progress = ({ paid, owed, refunds }) =>
  dotted(`${money(paid)} paid`, owed > 0 ? `${money(owed)} still owed` : 'nobody owes', refunds > 0 && `${money(refunds)} to refund`);

const FORMATS = { html: 'Page to print', xlsx: 'Excel', csv: 'CSV' };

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
    field('The box began with', 'float', { ...MONEY, value: box.float }),
    field('Counted in it, after paying out', 'counted', { ...MONEY, value: box.counted, placeholder: 'not counted' }),
  );
  /** @param {[string, string]} entry */
  const file = ([format, label]) => h('a.button', { href: route('export/cash', { tournament, ...box, format }) }, label);
  const opened = dialog(`Cash for ${tournament}`, () => {
    const totals = shown.notes.map((note) => h('p', note));
    return [fields, h('div', { role: 'status' }, totals), h('.tools', Object.entries(FORMATS).map(file)), drawGrid(shown.table)];
  });
}
