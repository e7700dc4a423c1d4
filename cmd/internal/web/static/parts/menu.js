// Menus, for what is rarely wanted. One is a modal dialog, so it takes the keyboard and nothing clips it.

import { draw, h } from '../lib/dom.js';
import { hold } from '../lib/seen.js';
import { button } from './button.js';

/**
 * @import { Content, Props } from '../lib/dom.js'
 * @typedef {object} Item
 * @property {string} label
 * @property {() => unknown} [run]
 * @property {string} [href] that it leads to instead
 * @property {boolean} [newTab] for that
 * @property {boolean} [grave] it cannot be taken back
 * @typedef {(Item | false | '' | 0 | null | undefined)[]} Group Items that belong together, less any that do not apply.
 */

/** The least room between a menu and the edge of the screen, in pixels. */
const MARGIN = 8;

/** @type {(label: string, run: () => unknown) => Item} */
export const item = (label, run) => ({ label, run });

/** @type {(label: string, href: string) => Item} */
export const tabItem = (label, href) => ({ label, href, newTab: true });

/** @type {(label: string, run: () => unknown) => Item} */
export const graveItem = (label, run) => ({ label, run, grave: true });

/** @param {Group[]} groups */
const thoseThatApply = (groups) => groups.map((group) => group.flatMap((one) => one || [])).filter((group) => group.length > 0);

/**
 * menu is a button that opens one. With no item to offer, there is no button.
 * @param {string} label
 * @param {Group[]} groups a line is drawn between each and the next
 * @param {Props} [props]
 */
export const menu = (label, groups, props) => opener([label, h('span', { 'aria-hidden': true }, '▾')], label, groups, props);

/**
 * dots is a menu whose button has no words.
 * @param {string} name for a screen reader
 * @param {Group[]} groups
 * @param {string} [look]
 */
export const dots = (name, groups, look) => opener('⋯', name, groups, { class: ['quiet dots', look] });

/** @type {(face: Content, name: string, groups: Group[], props?: Props) => Content} */
function opener(face, name, groups, props) {
  const offered = thoseThatApply(groups);
  /** @param {MouseEvent} event */
  const onclick = (event) => openMenu(/** @type {Element} */ (event.currentTarget), name, offered);
  return offered.length > 0 && button(face, onclick, { 'aria-label': name, 'aria-haspopup': 'menu', ...props });
}

/**
 * @param {Element} anchor
 * @param {string} name
 * @param {Item[][]} groups
 */
function openMenu(anchor, name, groups) {
  const element = document.body.appendChild(document.createElement('dialog'));
  element.className = 'menu';
  element.setAttribute('aria-label', name);
  const release = hold();
  element.onclose = () => {
    element.remove();
    release();
  };
  element.onkeydown = moveFocus;
  // A click on an item closes the menu before that item acts, and a click on the backdrop only closes it.
  element.addEventListener('click', () => element.close(), { capture: true });
  const items = groups.map((group, at) => [at > 0 && h('hr'), group.map(drawItem)]);
  draw(element, h('.items', { role: 'menu', 'aria-label': name }, items));
  element.showModal();
  placeBeside(element, anchor.getBoundingClientRect());
}

/** @param {Item} item */
function drawItem({ label, run, href, newTab, grave }) {
  const props = { role: 'menuitem', class: ['button item', grave && 'grave'] };
  if (href) return h('a', { ...props, href, target: newTab && '_blank' }, label);
  return button(label, () => run?.(), props);
}

/**
 * placeBeside hangs a menu under its button, and keeps all of it on the screen.
 * @param {HTMLElement} element
 * @param {DOMRect} anchor
 */
function placeBeside(element, anchor) {
  const top = Math.min(anchor.bottom + MARGIN / 2, innerHeight - element.offsetHeight - MARGIN);
  const right = Math.min(innerWidth - anchor.right, innerWidth - element.offsetWidth - MARGIN);
  element.style.setProperty('--top', `${Math.max(top, MARGIN)}px`);
  element.style.setProperty('--right', `${Math.max(right, MARGIN)}px`);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const items = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.menu [role=menuitem]'))];
  const at = items.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
}
