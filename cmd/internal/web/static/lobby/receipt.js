// Anyone may check a receipt.

import { ask } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { field } from '../parts/form.js';
import { alarm } from '../parts/notice.js';
import { panel } from '../parts/panel.js';
import { RECEIPT_FIELD, receiptVerdict } from '../parts/receipt.js';

/** @import { Content } from '../lib/dom.js' */

let typed = '';

/** @type {Content} */
let verdict;

/** @param {() => void} redraw */
export function receiptPanel(redraw) {
  /** @param {Event} event */
  function oninput(event) {
    typed = valueIn(event);
    verdict = undefined;
    redraw();
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const receipt = typed;
    const answer = await ask('receipt/check', { receipt }).then(receiptVerdict, (trouble) => alarm(trouble.message));
    if (receipt !== typed) return;
    verdict = answer;
    redraw();
  }
  const input = field('The receipt of a night or a hand', 'receipt', { ...RECEIPT_FIELD, value: typed, required: true, oninput });
  return panel(
    'Check a receipt',
    null,
    h('form.receipt', { onsubmit }, input, h('button', 'Check')),
    h('div', { role: 'status' }, verdict),
  );
}
