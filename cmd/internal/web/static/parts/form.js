// Forms in dialogs, and their fields.

import { h } from '../lib/dom.js';
import { byName } from '../lib/words.js';
import { button } from './button.js';
import { dialog } from './dialog.js';

/**
 * @import { Content, Props, View } from '../lib/dom.js'
 * @import { Controls } from './dialog.js'
 * @typedef {Record<string, string>} Typed What is in each field, by its name. A box that is not ticked is missing.
 * @typedef {(typed: Typed, close: () => void) => Promise<unknown> | void} Submit
 */

/**
 * form opens a dialog that keeps what was typed until it is closed. Its fields are drawn
 * from that. Submit is given a function that closes it, which is meant for an action's `after`.
 * @param {string} title
 * @param {Content | ((typed: Typed, redraw: () => void) => Content)} fields
 * @param {string} verb
 * @param {Submit} submit
 * @param {{look?: string, grave?: boolean}} [options] its dialog's class, and whether what it does cannot be taken back
 */
export function form(title, fields, verb, submit, { look, grave } = {}) {
  /** @type {Typed} */
  let typed = {};
  let busy = false;

  /** @param {Event} event */
  function read(event) {
    typed = /** @type {Typed} */ (Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))));
  }

  /** @param {Controls} controls */
  function content({ close, redraw }) {
    /** @param {Event} event */
    function oninput(event) {
      read(event);
      redraw();
    }

    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      if (busy) return;
      read(event);
      busy = true;
      redraw();
      try {
        await submit(typed, close);
      } finally {
        busy = false;
        redraw();
      }
    }

    // While its fate is not known it cannot be changed, or it could land in two forms.
    return h(
      'form.fields',
      { oninput, onsubmit, 'aria-busy': busy },
      h('fieldset.fields', { disabled: busy }, typeof fields === 'function' ? fields(typed, redraw) : fields),
      h('.buttons', button(busy ? 'Close' : 'Go back', close), h(grave ? 'button.danger' : 'button.primary', { disabled: busy }, verb)),
    );
  }
  return dialog(title, content, look);
}

/** @type {(label: Content, control: View) => View} */
const labelled = (label, control) => h('label.field', { key: control.props.name }, h('span', label), control);

/** @type {(label: Content, name: string, props?: Props) => View} */
export const field = (label, name, props) => labelled(label, h('input', { name, autocomplete: 'off', ...props }));

/**
 * words is a field for a reason or a claim.
 * @type {typeof field}
 */
export const words = (label, name, props) =>
  labelled(label, h('textarea', { name, required: true, rows: 2, onchange: dropIfOnlySpaces, ...props }));

/**
 * dropIfOnlySpaces lets the browser ask again for words that are required, before the form has closed.
 * @param {Event} event
 */
function dropIfOnlySpaces(event) {
  const typed = /** @type {HTMLTextAreaElement} */ (event.target);
  if (typed.value.trim() === '') typed.value = '';
}

/**
 * @param {Content} label
 * @param {string} name
 * @param {(string | number | [string | number, string])[]} choices each a value, or a value and how it reads
 * @param {Props} [props]
 */
export function choice(label, name, choices, props) {
  const options = choices.map((given) => {
    const [value, text] = Array.isArray(given) ? given : [given, given];
    return h('option', { value }, text);
  });
  return labelled(label, h('select', { name, ...props }, options));
}

/** @type {(label: Content, name: string, checked?: boolean) => View} */
export const tick = (label, name, checked) => h('label.tick', { key: name }, h('input', { type: 'checkbox', name, checked }), label);

/** reasonField asks why the director is doing something. */
export const reasonField = () => words('Reason, which everyone will see', 'reason');

/**
 * ticksFor is a tick for each of some names, from A to Z. Some may begin ticked.
 * @type {(group: string, names: string[], chosen?: string[]) => View}
 */
export function ticksFor(group, names, chosen) {
  const ticks = [...names].sort(byName).map((name) => tick(name, `${group} ${name}`, chosen?.includes(name)));
  return h('.ticks', ticks);
}

/**
 * ticked returns the names that are ticked in a group.
 * @type {(group: string, typed: Typed) => string[]}
 */
export function ticked(group, typed) {
  const names = Object.keys(typed).filter((name) => name.startsWith(`${group} `));
  return names.map((name) => name.slice(group.length + 1));
}
