// Forms in dialogs, and their fields.

import { dialog } from './dialog.js';
import { button, h } from './dom.js';

/**
 * @import { Content, Props, View } from './dom.js'
 * @typedef {Record<string, string>} Typed What is in each field, by its name. A box that is not ticked is missing.
 */

/**
 * form opens a dialog that keeps what was typed until it is closed. Its fields are drawn
 * from that. Submit is given a function that closes it, which is meant for an action's `after`.
 * @param {string} title
 * @param {(typed: Typed, redraw: () => void) => Content} fields
 * @param {string} verb
 * @param {(typed: Typed, close: () => void) => Promise<unknown>} submit
 */
export function form(title, fields, verb, submit) {
  /** @type {Typed} */
  let typed = {};
  let busy = false;

  /** @param {Event} event */
  function read(event) {
    typed = /** @type {Typed} */ (Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))));
  }

  return dialog(title, ({ close, redraw }) => {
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
      'form',
      { oninput, onsubmit, 'aria-busy': busy },
      h('fieldset.fields', { disabled: busy }, fields(typed, redraw)),
      h('.buttons', button(busy ? 'Close' : 'Cancel', close), h('button.primary', { disabled: busy }, verb)),
    );
  });
}

/** @type {(title: string, content: Content, verb: string, submit: (close: () => void) => Promise<unknown>) => void} */
export function confirm(title, content, verb, submit) {
  form(
    title,
    () => content,
    verb,
    (_, close) => submit(close),
  );
}

/** @type {(label: Content, control: View) => View} */
const labelled = (label, control) => h('label', { key: control.props.name }, h('span', label), control);

/** @type {(label: Content, name: string, props?: Props) => View} */
export const field = (label, name, props) => labelled(label, h('input', { name, autocomplete: 'off', ...props }));

/**
 * words is a field for a reason or a claim.
 * @type {typeof field}
 */
export const words = (label, name, props) => labelled(label, h('textarea', { name, required: true, rows: 2, ...props }));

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
