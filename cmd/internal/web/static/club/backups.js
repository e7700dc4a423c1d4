// How the club's backups stand.

import { autoFault, chooseWhere } from '../director/backups.js';
import { matter } from '../director/page.js';
import { act } from '../lib/act.js';
import { h, live } from '../lib/dom.js';
import { ago, dayOf } from '../lib/words.js';
import { button } from '../parts/button.js';

/** @import { Desk as View } from '../lib/types.d.ts' */

/** @param {View} view */
export function lastBackup(view) {
  const { last } = view.kept;
  const told = last
    ? [live('p.age', () => `Made ${ago(last.time)}`), since(view, last.events), h('p.small', `${dayOf(last.time)}: `, h('code', last.file))]
    : [h('p.age', 'There has been none yet'), h('p', 'If this laptop is lost, the club’s whole record goes with it.')];
  return matter('The last backup', told);
}

/**
 * @param {View} view
 * @param {number} held how many events the backup has
 */
function since({ kept, backups }, held) {
  if (backups.last_damaged) return h('p.refusal', 'It is damaged.');
  if (held > kept.events) return h('p.refusal', 'It holds more than the club does now.');
  return h('p', held < kept.events ? 'More has happened since, which it does not hold.' : 'Nothing has happened since.');
}

/** @param {View} view */
export function automatic(view) {
  const { auto } = view.kept;
  if (!auto) {
    const offer = h('p', 'Leave a USB stick in, and Cardroom keeps a backup on it up to date as the night goes.');
    return matter(
      'Automatic backup',
      [h('p.age', 'Off'), offer],
      button('Turn on…', () => chooseWhere(true)),
    );
  }
  const fault = autoFault(view);
  const done = () => `${auto.file} is left as it is from now on.`;
  const state = fault ? h('p.refusal', { role: 'alert' }, fault) : h('p', `${auto.file} is being kept up to date.`);
  return matter(
    'Automatic backup',
    [h('p.age', fault ? 'Needs a look' : 'On'), state],
    button('Choose another file…', () => chooseWhere(true)),
    button('Turn off', () => act('backup/stop', {}, { what: 'Turning it off', done })),
  );
}
