// The part of the settings form that is about money.

import { button, h } from '../lib/dom.js';
import { field } from '../lib/form.js';
import { hasBuyIn, hasPrizes } from './draft.js';
import { input, MONEY, valueIn } from './fields.js';

/**
 * @import { CutRow } from './draft.js'
 * @import { Editor } from './fields.js'
 */

/** @param {Editor} editor */
export function priceFields(editor) {
  const { draft } = editor;
  const payout = { placeholder: '100', title: 'For each place, as in 50, 30, 20. Or type auto, to pay more places as the entries grow' };
  return [
    h(
      '.pair',
      input(draft, 'Buy-in', 'buy_in', MONEY),
      hasBuyIn(draft) && input(draft, 'Fee, out of the buy-in', 'fee', MONEY),
      hasPrizes(draft) && input(draft, 'Payout, in percent, or auto', 'payout', payout),
    ),
    h('details', h('summary', 'Cuts, added money and rounding'), h('.fields', cutList(editor), addedFields(editor))),
  ];
}

/** @param {Editor} editor */
function cutList({ draft, redraw }) {
  if (!hasBuyIn(draft)) return h('p.small', 'A cut comes out of each buy-in, so give one of those first.');
  function add() {
    const count = draft.cuts.push({ name: '', amount: '' });
    redraw();
    document.getElementsByName(`cut ${count - 1}`)[0]?.focus();
  }
  return [
    draft.cuts.map(cutRow),
    h('.tools', button('Add a cut', add), h('small', 'A cut called pot gathers in the league, for a later night.')),
  ];
}

/**
 * @param {CutRow} cut
 * @param {number} at
 */
function cutRow(cut, at) {
  /** @param {keyof CutRow} key */
  const boundTo = (key) => ({ value: cut[key], oninput: (/** @type {Event} */ event) => Object.assign(cut, { [key]: valueIn(event) }) });
  return h(
    '.pair',
    field('A cut for', `cut ${at}`, { ...boundTo('name'), placeholder: 'charity', required: Boolean(cut.amount) }),
    field('Out of each buy-in', `cut ${at} amount`, { ...MONEY, ...boundTo('amount'), required: Boolean(cut.name) }),
  );
}

/** @param {Editor} editor */
function addedFields({ draft }) {
  const { typed } = draft;
  const checked = typed.added === 'pot';
  function oninput() {
    typed.added = checked ? '' : 'pot';
  }
  return [
    h(
      '.pair',
      !checked && input(draft, 'Money added to the pool', 'added', MONEY),
      input(draft, 'Round prizes down to', 'round_to', { ...MONEY, placeholder: 'the cent' }),
    ),
    (typed.league || checked) &&
      h('label.tick', h('input', { type: 'checkbox', checked, oninput }), 'Add all that the league’s pot holds, in place of an amount'),
  ];
}
