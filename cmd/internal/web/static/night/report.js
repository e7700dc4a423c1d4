// A finished night's report, ready for a group chat.

import { copier, showExports } from '../director/exports.js';
import { attempt } from '../lib/act.js';
import { ask, Trouble } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { save } from '../lib/files.js';
import { dialog } from '../parts/dialog.js';
import { field, tick } from '../parts/form.js';
import { item, menu } from '../parts/menu.js';

/** @import { Identity, Questions, Tournament } from '../lib/types.d.ts' */

/** @param {Identity} club */
function siteField({ address }) {
  const label = address ? 'Link the hands to another site, in place of the club’s' : 'Link the hands to the club’s site, if it has one';
  return field(label, 'site', { placeholder: address ?? 'https://example.org/club/' });
}

/** @param {Tournament} night */
export function showReport(night) {
  const tournament = night.name;
  /** @type {Questions['tournament/report']['request']} */
  let wanted = { tournament };
  let text = '';
  /** @type {Identity} */
  let club = {};
  /** @type {string | undefined} */
  let refused;

  async function write() {
    const asked = wanted;
    const [answer, identity] = await Promise.all([
      ask('tournament/report', { ...asked, plain: true }).catch((/** @type {Trouble} */ trouble) => trouble),
      ask('club/show', { short_names: asked.short_names }).catch(() => club),
    ]);
    if (asked !== wanted) return; // the options have changed again
    club = identity;
    refused = answer instanceof Trouble ? answer.message : undefined;
    text = answer instanceof Trouble ? '' : answer.text;
    redraw();
  }

  /** @param {Event} event */
  function oninput(event) {
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    wanted = { tournament, short_names: typed.has('short_names'), site: String(typed.get('site')).trim() };
    write();
  }

  /** @param {string} format */
  const saveAs = (format) => () =>
    attempt(async () => {
      const report = await ask('tournament/report', { ...wanted, format, plain: true });
      save(report.file, [report.text]);
    });

  const files = [
    item('The report, as a web page', saveAs('html')),
    item('The report, as Markdown', saveAs('md')),
    item('The standings…', () => showExports(night)),
  ];
  const ready = () => [
    h('label.field', h('span', 'For a group chat'), h('textarea', { key: text, readonly: true, rows: 12 }, text)),
    h('.buttons', menu('Save', [files]), copier(text)),
  ];
  const { redraw } = dialog('The night’s report', () => [
    h(
      'form.fields',
      { oninput, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      tick('Short names, such as Ann L., and no reasons', 'short_names'),
      siteField(club),
    ),
    refused && h('p.refusal', refused),
    text && ready(),
  ]);
  write();
}
