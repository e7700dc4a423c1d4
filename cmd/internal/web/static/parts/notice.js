// Notices.

import { h } from '../lib/dom.js';

/** @import { Content, Props, View } from '../lib/dom.js' */

/** @typedef {'caution' | 'alarm' | 'good'} Look */

/**
 * notice says something, beside what can be done about it.
 * @param {Content} says
 * @param {Content} [controls]
 * @param {Props & {look?: Look}} [options]
 */
export function notice(says, controls, { look = 'caution', ...props } = {}) {
  return h('.notice', { ...props, class: [look, props.class] }, h('.says', says), controls && h('.tools', controls));
}

/**
 * alarm is a notice of something that has gone wrong.
 * @type {(says: Content, controls?: Content, props?: Props) => View}
 */
export const alarm = (says, controls, props) => notice(says, controls, { ...props, look: 'alarm' });
