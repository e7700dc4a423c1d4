// How the club's backups stand, and whether its record is whole.

import { autoFault, chooseWhere, download, saveElsewhere } from '../director/backups.js';
import { act } from '../lib/act.js';
import { Trouble } from '../lib/club.js';
import { button, h, live } from '../lib/dom.js';
import { count } from '../lib/words.js';
import { askForProof } from './checks.js';

/**
 * @import { Desk as View, Proof } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @type {Proof | Trouble | 'checking' | undefined} */
let check;

/** @param {Office} office */
export const backups = ({ view, redraw }) => h('.backups', lastBackup(view), automatic(view), record(redraw));

/** @param {string} time */
function age(time) {
  const ms = Date.now() - Date.parse(time);
  if (ms < MINUTE) return 'just now';
  if (ms < HOUR) return `${count(Math.floor(ms / MINUTE), 'minute')} ago`;
  return `${ms < DAY ? count(Math.floor(ms / HOUR), 'hour') : count(Math.floor(ms / DAY), 'day')} ago`;
}

/** @param {View} view */
function lastBackup(view) {
  const { last } = view.kept;
  const told = last
    ? [live('p.age', () => `Made ${age(last.time)}`), since(view, last.events), h('p.small', `${last.time.slice(0, 10)}: ${last.file}`)]
    : [h('p.age', 'There has been none yet'), h('p', 'If this laptop is lost, the club’s whole record goes with it.')];
  return h('section.box', h('h2', 'The last backup'), told, h('.tools', download(), saveElsewhere()));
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
function automatic(view) {
  const { auto } = view.kept;
  if (!auto) {
    const offer = h('p', 'Leave a USB stick in, and Cardroom keeps a backup on it up to date as the night goes.');
    const turnOn = button('Turn on…', () => chooseWhere(true));
    return h('section.box', h('h2', 'Automatic backup'), h('p.age', 'Off'), offer, h('.tools', turnOn));
  }
  const fault = autoFault(view);
  const done = () => `${auto.file} is left as it is from now on.`;
  const tools = h(
    '.tools',
    button('Choose another file…', () => chooseWhere(true)),
    button('Turn off', () => act('backup/stop', {}, { what: 'Turning it off', done })),
  );
  const state = fault ? h('p.refusal', { role: 'alert' }, fault) : h('p', `${auto.file} is being kept up to date.`);
  return h('section.box', h('h2', 'Automatic backup'), h('p.age', fault ? 'Needs a look' : 'On'), state, tools);
}

/** @param {() => void} redraw */
function record(redraw) {
  async function run() {
    check = 'checking';
    redraw();
    check = await askForProof().catch((trouble) => trouble);
    redraw();
  }
  return h(
    'section.box',
    h('h2', 'The record'),
    h('p', 'A check reads all that the club has ever recorded, to see that none of it has been lost or changed.'),
    h('div', { role: 'status' }, verdict()),
    h('.tools', button('Check the record', run, { disabled: check === 'checking' })),
  );
}

function verdict() {
  if (!check) return null;
  if (check === 'checking') return h('p.small', 'Checking…');
  if (check instanceof Trouble) return h('p.refusal', check.message);
  const { events, hands, rebuilt, auto_backup: auto } = check;
  return [
    h('p', h('b', 'The record is whole: '), `${count(events, 'event')}, and ${count(hands, 'hand')}.`),
    rebuilt && h('p', 'The tables that are made from it were wrong, and have been made again.'),
    auto?.mended && h('p', 'The automatic backup was damaged, and has been mended. If that happens again, use another stick.'),
    auto?.fault && h('p.refusal', 'The automatic backup could not be checked or mended.'),
  ];
}
