// What is wrong with the club as a whole, and so heads every page of the director's.

import { act } from '../lib/act.js';
import { root } from '../lib/club.js';
import { button, h } from '../lib/dom.js';
import { unsay } from '../lib/tray.js';

/** @import { Desk as View } from '../lib/types.d.ts' */

/** @param {View} view */
export function timeWarning({ time_warning: warning }) {
  if (!warning) return null;
  /** @param {{label: string}} remedy */
  function offer({ label }) {
    const after = () => unsay(label); // each action since has put the same warning in the tray
    return button(label, () => act('log/reset-time', {}, { what: label, after }));
  }
  const buttons = warning.remedies?.map(offer);
  return h('.trouble', { key: 'time' }, h('p', warning.text), buttons);
}

/** @param {View} view */
export function damage({ damaged }) {
  const repair = h('a.button.primary', { href: `${root}/repair` }, 'Repair…');
  return damaged && h('.trouble', { key: 'damage' }, h('p', 'A check has found damage in the club’s record.'), repair);
}
