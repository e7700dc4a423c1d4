// Buttons and links.

import { h } from '../lib/dom.js';

/** @import { Content, Props, View } from '../lib/dom.js' */

/** @type {(label: Content, onclick: (event: MouseEvent) => unknown, props?: Props) => View} */
export const button = (label, onclick, props) => h('button', { type: 'button', onclick, ...props }, label);

/**
 * styled returns a kind of button.
 * @param {string} look its class
 * @returns {typeof button}
 */
const styled = (look) => (label, onclick, props) => button(label, onclick, { ...props, class: [look, props?.class].flat() });

/** primary is for the one thing that a page or a dialog is waiting for. */
export const primary = styled('primary');

/** compact is for a button in a row or a notice. */
export const compact = styled('compact');

/** quiet is for a button that is seldom wanted, and must not draw the eye. */
export const quiet = styled('quiet');

/** nameButton is for a name that opens its owner. */
export const nameButton = styled('name');

/**
 * link opens in a tab of its own, so that the page that is being played stays.
 * @type {(label: Content, href: string, props?: Props) => View}
 */
export const link = (label, href, props) => h('a', { href, target: '_blank', ...props }, label);
