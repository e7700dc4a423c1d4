// A night's hands: disputing one, saving them, and entering them from a file.

import { answered } from '../director/answers.js';
import { heading } from '../director/page.js';
import { amend, here } from '../director/place.js';
import { may } from '../director/rights.js';
import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { fileIn, save, saveEvidence } from '../lib/files.js';
import { handList } from '../lib/handlist.js';
import { count } from '../lib/words.js';
import { button, compact } from '../parts/button.js';
import { choice, field, form } from '../parts/form.js';
import { allows, isOver } from './desk.js';
import { disputer } from './disputes.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Hand, Imported } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Desk } from './desk.js'
 */

/** How many are listed at first, and how many more each time that is asked for. */
const BATCH = 20;

/**
 * @param {Page} page
 * @param {Desk} desk
 */
export function hands(page, desk) {
  const { tournament } = desk;
  const { player } = here();
  const list = answered(page, 'hand/list', { tournament, player: player ? [player] : [], rulings: true }, (all) => latest(desk, all));
  const enterable = takingHands(desk).length > 0;
  const tools = [whose(desk), enterable && button('Enter hands from a file…', () => enterHands(desk))];
  return [heading('Hands', tournament, tools), h('section.panel', list)];
}

/** @param {Desk} desk */
const takingHands = ({ floor }) => floor.tables.filter((table) => allows(table, 'enter-hands')).map(({ table }) => table);

/** @param {Desk} desk */
function whose({ night }) {
  /** @param {Event} event */
  const oninput = (event) => amend({ player: valueIn(event), hands: undefined });
  const options = night.entrants.map((name) => h('option', { value: name }, name));
  return h(
    'select',
    { 'aria-label': 'Whose hands', value: here().player ?? '', oninput },
    h('option', { value: '' }, 'Everyone’s'),
    options,
  );
}

/**
 * @param {Desk} desk
 * @param {Hand[]} all
 */
function latest({ view, night, tournament }, all) {
  const maySave = may(view, 'GET hand/export');
  const evidence = maySave || isOver(night) ? evidenceButton : undefined; // which is anyone's once the night has ended
  const listed = Number(here().hands) || BATCH;
  const more = () => amend({ hands: String(listed + BATCH) });
  return [
    handList(all.slice(-listed), disputer(view), evidence),
    h(
      '.tools',
      all.length > listed && button(`Earlier hands (${all.length - listed})`, more),
      all.length > 0 && maySave && button('Save the night’s hands as text', () => saveRecords(tournament)),
    ),
  ];
}

/** @param {Hand} hand */
const evidenceButton = ({ id, receipt }) =>
  receipt && compact('Evidence', () => saveEvidence(id), { title: 'Save a file that anyone can check' });

/** @param {string} tournament */
function saveRecords(tournament) {
  return attempt(async () => {
    const records = await ask('hand/export', { tournament });
    save(`${tournament} hands.txt`, [records.map(({ record }) => record).join('\n')]);
  });
}

/** @param {Desk} desk */
function enterHands(desk) {
  const { tournament } = desk;
  const fields = [
    h('p', 'Every hand in the file is judged by the rules. All of them are entered, or none.'),
    choice('Table', 'table', takingHands(desk)),
    field('The file, in hand notation', 'file', { type: 'file', required: true }),
  ];
  /** @param {Imported} result */
  const done = ({ entered, table }) => `Entered ${count(entered.length, 'hand')} at table ${table}.`;

  /** @type {Submit} */
  const send = (typed, after) =>
    attempt(async () => {
      const request = { tournament, table: Number(typed.table), file: await fileIn(typed) };
      await act('hand/import', request, { what: 'The hands', done, after });
    });
  form('Enter hands from a file', fields, 'Enter them', send);
}
