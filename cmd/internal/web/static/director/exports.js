// Sending standings out.

import { attempt } from '../lib/act.js';
import { route, Trouble, troubleOf, UNREACHABLE } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { button, primary } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { field, tick } from '../parts/form.js';
import { liveMark } from '../parts/live.js';
import { say } from '../parts/tray.js';

/**
 * @import { Questions, Tournament } from '../lib/types.d.ts'
 * @typedef {Questions['export/standings']['request']} Wanted
 */

const FORMATS = {
  xlsx: 'Excel',
  html: 'Web page',
  csv: 'CSV',
  text: 'For a group chat',
  md: 'Markdown',
  table: 'Plain table',
  json: 'JSON',
};

/** @param {Wanted} wanted */
function downloads(wanted) {
  const links = Object.entries(FORMATS).map(([format, label]) =>
    h('a.button', { href: route('export/standings', { ...wanted, format }) }, label),
  );
  return [
    h('h3', wanted.league ?? wanted.tournament, wanted.live && [' ', liveMark]),
    h(
      '.tools',
      links,
      button('Copy as text…', () => showText(wanted)),
    ),
  ];
}

/** @param {Wanted} wanted */
function showText(wanted) {
  return attempt(async () => {
    const text = await fetchText(route('export/standings', { ...wanted, format: 'text', plain: true }));
    const shown = h('label.field', h('span', 'The standings'), h('textarea', { readonly: true, rows: 12 }, text));
    dialog('For a group chat', () => [shown, h('.buttons', copier(text))]);
  });
}

/**
 * A browser has a clipboard only for this laptop's own address, or over HTTPS.
 * @param {string} text
 */
export function copier(text) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      say('copied', { tone: 'landed', text: 'Copied. Paste it into the group chat.' });
    } catch {
      say('copied', { tone: 'refused', text: 'The browser would not copy it. Select the text, and copy that.' });
    }
  }
  return navigator.clipboard && primary('Copy', copy);
}

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new Trouble(UNREACHABLE, 'The club cannot be reached.');
  if (!response.ok) throw troubleOf(await response.json());
  return response.text();
}

/** @param {Wanted[]} tables each a season or a night, and perhaps a moment */
export function sendOut(tables) {
  /** @type {Wanted | undefined} */
  let trim = {};
  dialog('Export standings', ({ redraw }) => {
    /** @param {Event} event */
    function oninput(event) {
      const options = /** @type {HTMLFormElement} */ (event.currentTarget);
      const typed = new FormData(options);
      trim = options.checkValidity() ? { top: Number(typed.get('top')) || undefined, short_names: typed.has('short_names') } : undefined;
      redraw();
    }
    const options = h(
      'form.fields',
      { oninput, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      h('.pair', field('Only the top', 'top', { type: 'number', min: 1, max: 1_000_000, placeholder: 'everyone' })),
      tick('Short names, such as Ann L., for a public page', 'short_names'),
    );
    const unusable = h('p.refusal', 'Give a whole number of places, or leave it empty for everyone.');
    return [options, trim ? tables.map((table) => downloads({ ...table, ...trim })) : unusable];
  });
}

/**
 * showExports offers a night's standings, and its season's.
 * @param {Tournament} night
 * @param {string} [as_of] a moment to look back to
 */
export const showExports = ({ name, league }, as_of) => sendOut([{ tournament: name, as_of }, ...(league ? [{ league, as_of }] : [])]);
