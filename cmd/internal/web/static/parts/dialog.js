// Dialogs.

import { h, live, redraw } from '../lib/dom.js';
import { hold } from '../lib/seen.js';
import { button, quiet } from './button.js';
import { clearRefusals, clearSettled, drawTray } from './tray.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @typedef {{close: () => void, redraw: () => void}} Controls
 */

/** @type {(() => Content) | undefined} */
let banner;

/**
 * keepInSight has every dialog show something of the page that it covers, such as a running clock.
 * @param {() => Content} content is drawn again a few times a second
 */
export function keepInSight(content) {
  banner = content;
}

/**
 * dialog opens one, over any that is open. Its content is drawn by a function.
 * @param {string} title
 * @param {(controls: Controls) => Content} content
 * @param {string} [look] a class, for one that needs more room
 * @returns {Controls & {focus: () => void, closed: Promise<void>}}
 */
export function dialog(title, content, look = '') {
  const element = document.body.appendChild(document.createElement('dialog'));
  const inside = element.appendChild(document.createElement('div'));
  /** @type {Controls} */
  const controls = {
    close() {
      element.close();
      clearRefusals();
    },
    redraw() {
      const header = h('header', h('h2', title), quiet('✕', controls.close, { class: 'close', 'aria-label': 'Close' }));
      redraw(inside, [banner && live('.banner', () => banner?.()), header, content(controls)]);
    },
  };
  const release = hold();
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    element.oncancel = clearRefusals;
    element.onclose = () => {
      drawTray(); // before it goes with the dialog
      element.remove();
      release();
      restoreCaret();
      resolve();
    };
  });
  element.className = `dialog ${look}`;
  inside.className = 'inside';
  element.setAttribute('aria-label', title);
  controls.redraw();
  element.showModal();
  clearSettled();
  const focus = () => /** @type {HTMLElement | null} */ (element.querySelector('input, select, textarea'))?.focus();
  focus();
  return { ...controls, focus, closed };
}

/** Chromium gives a field its focus back when a dialog closes, but not its caret, so whatever is typed next would be lost. */
function restoreCaret() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/**
 * agree asks whether to go on, and stays until it is answered.
 * @param {string} title
 * @param {(controls: Controls) => Content} content
 * @param {string} verb
 * @param {boolean} [grave] it cannot be taken back
 */
export async function agree(title, content, verb, grave = false) {
  let agreed = false;
  const { closed } = dialog(title, (controls) => {
    const yes = () => {
      agreed = true;
      controls.close();
    };
    return [
      content(controls),
      h('.buttons', button('Go back', controls.close), button(verb, yes, { class: grave ? 'danger' : 'primary' })),
    ];
  });
  await closed;
  return agreed;
}
