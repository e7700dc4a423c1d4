// Typing in a table's paper score sheet, a summary to a row.

import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { kept } from '../lib/storage.js';
import { count, dotted } from '../lib/words.js';
import { form } from '../parts/form.js';
import { say } from '../parts/tray.js';

/**
 * @import { FloorTable, Imported, PaperColumn as Column, PaperSheet, Seat, Verb } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 * @import { Desk } from './desk.js'
 * @typedef {Record<string, string>} Row What is typed in each column, by its key.
 */

/** Where hands are not counted, there is always a blank row below the last that is typed in. */
const FEWEST_ROWS = 5;

/** @type {(verbs: Verb[], gist: string) => Verb | undefined} */
const withGist = (verbs, gist) => verbs.find((verb) => verb.gist === gist);

/**
 * lacks returns the first column that a row needs and has nothing in, or one that it should not have.
 * @param {Column[]} columns
 * @param {Row} row
 */
export function lacks(columns, row) {
  const unused = row.verdict || row.sum ? ['rank', 'held'] : ['verdict', 'sum'];
  const blank = columns.find(({ key }) => !row[key] && !unused.includes(key) && key !== 'stake');
  if (blank) return `has nothing under “${blank.title}”`;
  if (row.stake && !/^[1-9]\d*$/.test(row.stake)) return 'has a stake that is not a whole number';
  return row.rank && unused.includes('rank') ? 'has both a rank and a sum' : undefined;
}

/**
 * movesOf writes a row in the notation.
 * @param {Verb[]} verbs
 * @param {Row} row
 */
export function movesOf(verbs, row) {
  const score = withGist(verbs, 'score');
  if (score) return Object.entries(row).map(([seat, points]) => `${seat} ${score.name} ${points}`);
  const held = row.held && `${verbs.find((verb) => verb.seats)?.name} ${row.held}`;
  const call = row.rank
    ? `${row.by} ${withGist(verbs, 'rank')?.name} ${row.against} ${row.rank}`
    : `${row.by} ${withGist(verbs, 'verdict')?.name} ${row.against} ${row.verdict} ${row.sum}`;
  return held ? [call, held] : [call];
}

/**
 * rowsOf returns the rows down to the last that has anything in it.
 * @param {Typed} typed
 * @param {number} first the number of the first row's hand
 */
function rowsOf(typed, first) {
  /** @type {Row[]} */
  const rows = [];
  for (const [name, text] of Object.entries(typed)) {
    const [hand, key] = name.split(' ');
    const at = Number(hand) - first;
    if (text.trim() && at >= 0) rows[at] = { ...rows[at], [key]: text.trim() };
  }
  return Array.from(rows, (row) => row ?? {});
}

/**
 * keyTo says whom each seat's letter stands for.
 * @param {Seat[]} seats
 */
export const keyTo = (seats) => dotted(...seats.map(({ seat, player }) => `${seat} ${player}`));

/** @param {Imported} result */
function entered({ entered: hands, table, seats }) {
  const scores = seats.map(({ player, score }) => `${player} ${score}`);
  return `Entered ${count(hands.length, 'hand')} at table ${table}: ${dotted(...scores)}.`;
}

/**
 * typeSheet asks how the table stands, since the page may not have heard yet of the hands that were just entered.
 * @param {Desk} desk
 * @param {FloorTable} table
 */
export function typeSheet(desk, { table }) {
  const { tournament } = desk;
  return attempt(async () => openSheet(desk, await ask('screen/paper', { tournament, table })));
}

/**
 * @param {Desk} desk
 * @param {PaperSheet} sheet
 */
function openSheet({ tournament, night }, { table: { table, played, hands, stake }, seats, verbs, columns }) {
  const hasStakes = columns.some(({ key }) => key === 'stake');
  const first = played + 1;
  // What was typed is kept for these players in these seats, and for no others.
  const draft = kept(`paper ${tournament} ${night.round} ${seats.map(({ seat, player }) => seat + player)}`, /** @type {Typed} */ ({}));

  let sent = false;

  /** @param {Typed} typed */
  function fields(typed) {
    if (Object.keys(typed).length > 0 && !sent) draft.set(typed);
    const now = draft.get();
    const length = hands ? Math.max(hands - played, 1) : Math.max(rowsOf(now, first).length + 1, FEWEST_ROWS);
    const rows = Array.from({ length }, (_, at) => drawRow(columns, first + at, now));
    const headings = columns.map(({ title, hint }) => h('th', title, h('small', hint)));
    return [
      h('p.small', keyTo(seats)),
      hasStakes && h('p.notice', `A row with no stake has that of the row above.${stake ? ` For the first, it is ${stake}.` : ''}`),
      h('table.paper', h('thead', h('tr', h('th', 'Hand'), headings)), h('tbody', rows)),
    ];
  }

  /** @type {Submit} */
  async function send(typed, close) {
    const rows = rowsOf(typed, first);
    const faults = rows.map((row, at) => lacks(columns, row) && `Hand ${first + at} ${lacks(columns, row)}.`);
    const fault = rows.length > 0 ? faults.find(Boolean) : 'Nothing has been typed yet.';
    if (fault) return say('question', { tone: 'refused', text: fault });
    function after() {
      sent = true;
      draft.set(null);
      close();
    }
    const summaries = rows.map((row) => movesOf(verbs, row));
    const given = hasStakes ? rows.map((row) => Number(row.stake ?? 0)) : undefined;
    await act('hand/import', { tournament, table, summaries, stakes: given }, { what: 'The score sheet', done: entered, after });
  }
  form(`Table ${table}’s score sheet`, fields, 'Enter these hands', send, { look: 'wide-dialog' });
}

/**
 * @param {Column[]} columns
 * @param {number} hand
 * @param {Typed} typed
 */
function drawRow(columns, hand, typed) {
  const cells = columns.map(({ key, title, numeric }) => {
    const name = `${hand} ${key}`;
    const props = {
      name,
      value: typed[name],
      'aria-label': `Hand ${hand}: ${title}`,
      inputmode: numeric && 'numeric',
      autocomplete: 'off',
    };
    return h('td', h('input', props));
  });
  return h('tr', h('th', hand), cells);
}
