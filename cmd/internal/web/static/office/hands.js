// A night's hands: disputing one, saving them, and entering them from a file.

import { disputeHand } from '../director/complaint.js';
import { allows } from '../director/night.js';
import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { button, h } from '../lib/dom.js';
import { fileIn, save } from '../lib/files.js';
import { choice, field, form } from '../lib/form.js';
import { handList } from '../lib/hands.js';
import { count } from '../lib/words.js';
import { answered } from './answers.js';
import { amend, here } from './place.js';

/**
 * @import { Desk } from '../director/night.js'
 * @import { Hand, Imported } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/** How many are listed at first, and how many more each time that is asked for. */
const BATCH = 20;

/**
 * @param {Office} office
 * @param {Desk} desk
 */
export function hands(office, desk) {
  const { tournament } = desk;
  const { player } = here();
  const list = answered(office, 'hand/list', { tournament, player: player ? [player] : [], rulings: true }, (all) => latest(desk, all));
  const enterable = takingHands(desk).length > 0;
  const tools = h('.tools', whose(desk), enterable && button('Enter hands from a file…', () => enterHands(desk)));
  return h('section.box.controls', h('h2', 'Hands'), tools, list);
}

/** @param {Desk} desk */
const takingHands = ({ floor }) => floor.tables.filter((table) => allows(table, 'enter-hands')).map(({ table }) => table);

/** @param {Desk} desk */
function whose({ night }) {
  /** @param {Event} event */
  const oninput = (event) => amend({ player: /** @type {HTMLSelectElement} */ (event.target).value, hands: undefined });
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
function latest({ tournament }, all) {
  const listed = Number(here().hands) || BATCH;
  const more = () => amend({ hands: String(listed + BATCH) });
  return [
    handList(all.slice(-listed), disputeHand, evidenceButton),
    h(
      '.tools',
      all.length > listed && button(`Earlier hands (${all.length - listed})`, more),
      all.length > 0 && button('Save the night’s hands as text', () => saveRecords(tournament)),
    ),
  ];
}

/** @param {Hand} hand */
const evidenceButton = ({ id, receipt }) =>
  receipt && button('Evidence', () => saveEvidence(id), { title: 'Save a file that anyone can check' });

/** @param {string} id */
function saveEvidence(id) {
  return attempt(async () => {
    const encoded = (await ask('hand/evidence', { id })) ?? '';
    save(`${id.replaceAll('/', ' ')}.json`, [Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]);
  });
}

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

  /** @type {Parameters<typeof form>[3]} */
  const send = (typed, after) =>
    attempt(async () => {
      const request = { tournament, table: Number(typed.table), file: await fileIn(typed) };
      await act('hand/import', request, { what: 'The hands', done, after });
    });
  form('Enter hands from a file', () => fields, 'Enter them', send);
}
