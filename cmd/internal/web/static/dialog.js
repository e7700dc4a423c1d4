// Dialogs, and the fields of the forms in them.

import { button, h, redrawn } from './dom.js';

// dialog opens one, whose content is drawn by a function of its controls.
export function dialog(title, content) {
  const element = document.body.appendChild(document.createElement('dialog'));
  const close = () => element.close();
  const redraw = () =>
    redrawn(element, h('header', h('h2', title), button('✕', close, { class: 'plain', 'aria-label': 'Close' })), content({ close, redraw }));
  element.setAttribute('aria-label', title);
  element.onclose = () => element.remove();
  redraw();
  element.showModal();
  element.querySelector('input, select, textarea')?.focus();
  return element;
}

// form opens a dialog that stays until submit succeeds. Its fields are drawn
// from what has been typed so far, and a refusal is shown beneath them.
export function form(title, fields, verb, submit) {
  let typed = {}, refusal, busy;
  const read = element => (typed = Object.fromEntries(new FormData(element)));
  dialog(title, ({ close, redraw }) =>
    h('form', {
      oninput: event => (read(event.currentTarget), redraw()),
      async onsubmit(event) {
        event.preventDefault();
        if (busy) return;
        busy = true;
        try {
          await submit(read(event.currentTarget));
          close();
        } catch (error) {
          [refusal, busy] = [error.message, false];
          redraw();
        }
      },
    },
      h('.fields', fields(typed)),
      h('p.refusal', { role: 'alert' }, refusal),
      h('.buttons', button('Cancel', close), h('button.primary', verb))));
}

export const confirm = (title, content, verb, act) => form(title, () => content, verb, act);

const labelled = (label, control) => h('label', { key: control.props.name }, h('span', label), control);

export const field = (label, name, props = {}) => labelled(label, h('input', { name, autocomplete: 'off', ...props }));

export const words = (label, name, props = {}) => labelled(label, h('textarea', { name, required: true, rows: 2, ...props }));

// A choice is a value, or a value and how it reads.
export const choice = (label, name, choices, props) =>
  labelled(label, h('select', { name, ...props }, choices.map(c => [c].flat()).map(([value, text = value]) => h('option', { key: value, value }, text))));

export const tick = (label, name, checked) => h('label.tick', { key: name }, h('input', { type: 'checkbox', name, checked }), label);
