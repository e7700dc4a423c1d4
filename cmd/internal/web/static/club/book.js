// A season's book: each night's money, and the pot.

import { answered } from '../director/answers.js';
import { route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { money } from '../lib/words.js';
import { cashFiles } from '../night/cash.js';
import { figure, panel, row } from '../parts/panel.js';
import { drawGrid } from '../parts/table.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { PotAccount } from '../lib/types.d.ts'
 */

/** @type {(page: Page, name: string) => Content} */
export function book(page, name) {
  const content = answered(page, 'screen/book', { name }, ({ table, pot, notes }) => [
    potRows(pot),
    table.rows.length > 0 && drawGrid(table),
    notes.map((note) => h('p.small', note)),
    cashFiles((format) => route('export/book', { name, format })),
  ]);
  return panel('Its money', null, content);
}

/**
 * potRows sets out the pot so that it adds up. A season that has never had one shows nothing.
 * @param {PotAccount} pot
 */
function potRows({ gathered, brought, paid_out: paidOut, carried, left }) {
  const moves = Object.entries({ 'Gathered for the pot': gathered, 'Brought in': brought, 'Paid out': -paidOut, 'Carried over': -carried });
  const rows = moves.filter(([, amount]) => amount !== 0).map(([what, amount]) => row(what, money(amount)));
  if (rows.length === 0) return null;
  return h('ul.rows.pot', rows, row(h('b', left < 0 ? 'The pot is short by' : 'Left in the pot'), figure(money(Math.abs(left)))));
}
