// The fold of the settings form that has the cuts and the money added.

import { h, valueIn } from '../lib/dom.js';
import { inCurrency } from '../lib/words.js';
import { button } from '../parts/button.js';
import { field } from '../parts/form.js';
import { hasBuyIn } from './draft.js';
import { control } from './fields.js';

/**
 * @import { Field } from '../lib/types.d.ts'
 * @import { CutRow } from './draft.js'
 * @import { Editor } from './fields.js'
 */

const AMOUNT_OR_SHARE = {
  pattern: '\\d+([.,]\\d\\d?)?%?',
  title: 'An amount such as 2.50, or a percentage such as 50%',
  placeholder: '2.50 or 50%',
};

/**
 * poolFields draws the cuts, then the money added and whatever else is in their fold.
 * @param {Editor} editor
 * @param {Field} cuts
 * @param {Field[]} others
 */
export function poolFields(editor, cuts, others) {
  const { typed } = editor.draft;
  const added = others.filter(({ type }) => type === 'money-or-pot');
  const amounts = [...added.filter(({ key }) => typed[key] !== 'pot'), ...others.filter((other) => !added.includes(other))];
  const controls = amounts.map((amount) => control(editor, amount));
  const ticks = added.map(({ key }) => potTick(editor, key));
  return h('.fields', cutList(editor, cuts), h('.pair', controls), ticks);
}

/**
 * @param {Editor} editor
 * @param {Field} cuts
 */
function cutList({ draft, redraw }, { label }) {
  if (!hasBuyIn(draft) && draft.cuts.length === 0) return h('p.small', 'A cut comes out of each buy-in, so give one of those first.');
  function add() {
    const count = draft.cuts.push({ name: '', amount: '' });
    redraw();
    document.getElementsByName(`cut ${count - 1}`)[0]?.focus();
  }
  return [
    draft.cuts.map((cut, at) => cutRow(label, cut, at)),
    h(
      '.tools',
      button('Add a cut', add),
      h('small', 'A cut called pot gathers in the season. A percentage comes out of rebuys and add-ons too.'),
    ),
  ];
}

/**
 * @param {string} label
 * @param {CutRow} cut
 * @param {number} at
 */
function cutRow(label, cut, at) {
  /** @param {keyof CutRow} key */
  const boundTo = (key) => ({ value: cut[key], oninput: (/** @type {Event} */ event) => Object.assign(cut, { [key]: valueIn(event) }) });
  return h(
    '.pair',
    field(label, `cut ${at}`, { ...boundTo('name'), placeholder: 'charity', required: Boolean(cut.amount) }),
    field(`${inCurrency('Out of each buy-in')}, or a %`, `cut ${at} amount`, {
      ...AMOUNT_OR_SHARE,
      ...boundTo('amount'),
      required: Boolean(cut.name),
    }),
  );
}

/**
 * @param {Editor} editor
 * @param {string} key of the money added
 */
function potTick({ draft: { typed } }, key) {
  const checked = typed[key] === 'pot';
  if (!typed.league && !checked) return null;
  function oninput() {
    typed[key] = checked ? '' : 'pot';
  }
  return h('label.tick', h('input', { type: 'checkbox', checked, oninput }), 'Add all that the season’s pot holds, in place of an amount');
}
