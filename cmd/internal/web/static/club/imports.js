// Importing members, and a season's results. What was understood is shown before anything is saved.

import { act, attempt } from '../lib/act.js';
import { askWithFile, Trouble, wait } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { fileIn } from '../lib/files.js';
import { and, count, shortDayOf } from '../lib/words.js';
import { choice, field, form, tick } from '../parts/form.js';
import { drawTable } from '../parts/table.js';
import { asOptions, drawReading } from './reading.js';
import { drawTrouble, drawWays } from './ways.js';

/**
 * @import { Options } from '../lib/act.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Actions, Event, Preview, Understood, Way } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 * @import { Column } from '../parts/table.js'
 * @import { Changes } from './reading.js'
 * @typedef {Actions['import/look']['request']} Specimen
 * @typedef {Partial<Record<'encoding' | 'sheet' | 'cells' | 'dates' | 'decimal' | 'brackets' | 'event', string>>} Said What the file left open.
 * @typedef {Options<Understood>} Importing
 */

const MOST_NAMES = 500;
const TYPING_PAUSE = 120;
const UNSAID = 'As the file tells';

export function importMembers() {
  askForFile({
    title: 'Import members',
    about: 'A spreadsheet with a column of names, or a plain list with one to a line.',
    send: ({ file, encoding, sheet, column, rows, header }, _, options) =>
      act('player/import', { file, encoding, sheet, column, rows, header }, options),
  });
}

/** @param {string} name */
export function importResults(name) {
  askForFile({
    title: `Import results into ${name}`,
    about:
      'A spreadsheet with a row for each result (its night, its player and their place), or with a row for each player and a column for each night.',
    season: name,
    more: resultOptions,
    send: (specimen, { correct }, options) => act('league/import', { ...specimen, name, correct: Boolean(correct) }, options),
  });
}

/** @type {(preview: Preview | undefined, said: Said) => Content} */
function resultOptions(preview, said) {
  /** @type {(label: string, name: keyof Said, choices: Record<string, string>) => Content} */
  const option = (label, name, choices) => choice(label, name, [['', UNSAID], ...Object.entries(choices)], { value: said[name] ?? '' });
  const bracketed = preview?.lines.some(({ cells }) => cells.some((cell) => /^[([][\d.,]+[)\]]$/.test(cell)));
  return [
    h(
      '.pair',
      option('Under each night are', 'cells', { places: 'Places', points: 'Points' }),
      option('In a date', 'dates', { dmy: 'The day is first', mdy: 'The month is first' }),
      option('Decimals follow', 'decimal', { point: 'A point', comma: 'A comma' }),
      bracketed && option('Points in brackets are', 'brackets', { dropped: 'Dropped results', losses: 'Losses' }),
      preview && field('Name, if all one night', 'event', { value: said.event ?? '' }),
    ),
    tick('Replace nights that the file changes', 'correct'),
  ];
}

/**
 * @typedef {object} Import
 * @property {string} title
 * @property {string} about
 * @property {string} [season] that takes its results; with none, the file is a roster
 * @property {(preview: Preview | undefined, said: Said) => Content} [more] fields, for what a file can leave open
 * @property {(specimen: Specimen, typed: Typed, options: Importing) => Promise<unknown>} send
 */

/** @param {Import} kind */
function askForFile({ title, about, season, more, send }) {
  const roster = season === undefined;
  /** @type {Changes} */
  let changes = {};
  /** @type {Said} */
  let said = {};
  /** @type {Preview | Trouble | undefined} */
  let seen;
  let looks = 0;
  /** @type {Typed} */
  let latest = {};

  /** @type {(typed: Typed) => Promise<Specimen>} */
  async function specimenOf(typed) {
    const { encoding, sheet, cells, dates, decimal, brackets, event } = said;
    return { file: await fileIn(typed), encoding, sheet, cells, dates, decimal, brackets, event, ...asOptions(changes) };
  }

  /** @type {(nextChanges: Changes, nextSaid?: Said) => Promise<void>} */
  async function look(nextChanges, nextSaid = said) {
    changes = nextChanges;
    said = nextSaid;
    const mine = ++looks;
    await wait(TYPING_PAUSE);
    if (mine !== looks || !isChosen(latest)) return;
    const answer = await specimenOf(latest)
      .then((specimen) => askWithFile('import/look', { ...specimen, roster, name: season }))
      .catch((trouble) => trouble);
    if (mine !== looks) return;
    seen = answer;
    opened.redraw();
  }

  /** @param {Way['adds']} adds */
  function adopt({ column, rows = changes.rows, header = changes.header, ...answers }) {
    return look({ ...changes, advised: [changes.advised, column].filter(Boolean).join('\n'), rows, header }, { ...said, ...answers });
  }

  /** @param {globalThis.Event} event */
  function say(event) {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (name !== 'correct') look(name === 'sheet' ? {} : changes, { ...said, [name]: value });
  }

  /** @type {(typed: Typed) => Content} */
  function fields(typed) {
    latest = typed;
    const preview = seen instanceof Trouble ? undefined : seen;
    return [
      h('p', about),
      h(
        '.source',
        field('The file: Excel (.xlsx), CSV or text', 'file', { type: 'file', required: true, oninput: () => look({}, {}) }),
        field('The tab, if a workbook has several', 'sheet', { value: said.sheet ?? '', oninput: say }),
      ),
      seen instanceof Trouble && drawTrouble(seen, adopt),
      preview?.ways && drawWays(preview.ways, adopt),
      preview?.lines.length ? drawReading(preview, roster, changes, look) : null,
      more && h('.fields', { key: 'more', oninput: say }, more(preview, said)),
    ];
  }

  const review = { verb: 'Import', draw: drawUnderstood };
  /** @type {Submit} */
  const submit = (typed, after) =>
    attempt(async () => send(await specimenOf(typed), typed, { what: 'The import', review, done: imported, after }));
  const opened = form(title, fields, 'See what it holds', submit, { look: 'import-dialog' });
}

/** @param {Record<string, unknown>} typed */
const isChosen = ({ file }) => file instanceof File && file.name !== '';

/** @type {Column<Event>[]} */
const EVENTS = [
  { title: 'Night', class: 'who', cell: (event) => event.name },
  { title: 'Date', cell: (event) => event.date && shortDayOf(event.date) },
  { title: 'Results', cell: (event) => event.players },
];

/** @param {Understood} understood */
function drawUnderstood({ plain_notes: notes, events = [], added: names }) {
  const listed = names.slice(0, MOST_NAMES).map((name) => h('li', name));
  return [
    notes.map((note) => h('p', note)),
    events.length > 0 && [h('h3', count(events.length, 'night')), drawTable('Nights', EVENTS, events)],
    names.length > 0 && [h('h3', count(names.length, 'new member')), h('ul.names', listed)],
    names.length > MOST_NAMES && h('p.small', `And ${names.length - MOST_NAMES} more.`),
    events.length + names.length === 0 && h('p', h('b', 'Nothing in it is new.')),
  ];
}

/** @param {Understood} understood */
function imported({ events, added }) {
  const parts = [events?.length ? count(events.length, 'night') : '', added.length ? count(added.length, 'new member') : ''];
  const news = and(parts.filter(Boolean));
  return news ? `Imported ${news}.` : 'Nothing in it is new, so nothing has changed.';
}
