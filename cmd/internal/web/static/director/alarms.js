// What is wrong with the club as a whole, and so heads every section.

import { act } from '../lib/act.js';
import { root } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { handName } from '../lib/hands.js';
import { compact } from '../parts/button.js';
import { alarm, notice } from '../parts/notice.js';
import { unsay } from '../parts/tray.js';
import { networkTrouble } from './network.js';
import { may } from './rights.js';

/** @import { Desk as View } from '../lib/types.d.ts' */

/** @param {View} view */
export const alarms = (view) => [damage(view), timeWarning(view), networkTrouble(view), handOnWall(view)];

/** @param {View} view */
function timeWarning({ time_warning: warning }) {
  if (!warning) return null;
  /** @param {{label: string}} remedy */
  function offer({ label }) {
    const after = () => unsay(label); // each action since has put the same warning in the tray
    return compact(label, () => act('log/reset-time', {}, { what: label, after }));
  }
  return alarm(warning.text, warning.remedies?.map(offer), { key: 'time' });
}

/** @param {View} view */
function damage(view) {
  const repair = may(view, 'POST laptop/repair') && h('a.button.compact', { href: `${root}/repair` }, 'Repair…');
  return view.damaged && alarm('A check has found damage in the club’s record.', repair, { key: 'damage' });
}

/** @param {View} view */
function handOnWall(view) {
  const takeDown = may(view, 'POST room/wall') && compact('Take it down', clearTheWall);
  return view.on_wall && notice(`The wall is showing ${handName(view.on_wall)}.`, takeDown, { key: 'wall' });
}

export const clearTheWall = () => act('room/wall', {}, { what: 'Taking the hand off the wall' });
