// Making a backup, and what is said when one is wanting.

import { act, attempt } from '../lib/act.js';
import { ask, route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { needsYou } from '../night/needs.js';
import { button, compact } from '../parts/button.js';
import { choice, field, form, tick } from '../parts/form.js';
import { alarm } from '../parts/notice.js';
import { linkTo } from './place.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Backup, BackupPlaces, Desk as View } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 */

/** The automatic backup is not of one day, so it has no date in its name. Nor can it be compressed. */
const AUTO_NAME = 'cardroom.backup';

/** @param {boolean} isMain on its page */
export function download(isMain) {
  const href = route('log/backup', { noted: true, compressed: true });
  return h('a.button', { class: isMain ? 'primary' : 'compact', href, download: '' }, 'Back up now');
}

export const saveElsewhere = (draw = button) => draw('Save to a stick or folder…', () => chooseWhere(false));

/**
 * chooseWhere saves a backup somewhere on the laptop that has the club.
 * @param {boolean} auto whether keeping it up to date is ticked at first
 */
export function chooseWhere(auto) {
  return attempt(async () => {
    let places = await ask('backup/places');

    /** @param {Typed} typed */
    const isAuto = (typed) => (typed.drive === undefined ? auto : Boolean(typed.auto));

    /** @param {Typed} typed */
    function nameIn(typed) {
      const suggested = [undefined, AUTO_NAME, places.name].includes(typed.name);
      if (!suggested) return typed.name;
      return isAuto(typed) ? AUTO_NAME : places.name;
    }

    /** @type {(typed: Typed, redraw: () => void) => Content} */
    function fields(typed, redraw) {
      async function lookAgain() {
        places = await ask('backup/places');
        redraw();
      }
      return [
        whichFolder(places, typed, () => attempt(lookAgain)),
        field('File name', 'name', { required: true, value: nameIn(typed) }),
        tick('Keep it up to date from now on', 'auto', auto),
        h('p.small', 'It holds everyone’s cards and links, so keep it safe.'),
      ];
    }

    form('Save a backup', fields, 'Save', (typed, after) => {
      const request = { folder: typed.drive || typed.folder, name: typed.name, auto: isAuto(typed) };
      /** @param {Backup} saved */
      const done = ({ file }) => `Saved in ${file}.`;
      return act('backup/save', request, { what: 'The backup', done, after });
    });
  });
}

/**
 * @param {BackupPlaces} places
 * @param {Typed} typed
 * @param {() => void} lookAgain
 */
function whichFolder({ drives, home }, typed, lookAgain) {
  /** @type {[string, string][]} */
  const sticks = drives.map(({ folder, name }) => [folder, name]);
  const offered = [...sticks.map(([folder]) => folder), ''];
  const chosen = offered.includes(typed.drive) ? typed.drive : offered[0];
  const hint = sticks.length > 0 ? 'Is your stick not listed?' : 'No USB stick was found. Plug one into the laptop.';
  return [
    choice('Where', 'drive', [...sticks, ['', 'A folder on this laptop']], { key: offered.join(), value: chosen }),
    h('.tools', h('span.small', hint), compact('Look again', lookAgain)),
    chosen === '' && field('The folder’s whole path', 'folder', { required: true, value: home }),
    chosen === '' && h('p.small', 'A folder that is not copied to anywhere else is lost with the laptop.'),
  ];
}

/**
 * autoFault says what is wrong with the automatic backup, if anything.
 * @param {View} view
 */
export function autoFault({ backups, kept }) {
  const subject = `The automatic backup, ${kept.auto?.file},`;
  switch (backups.auto) {
    case 'missing':
      return `${subject} cannot be found. Plug its stick in, and it will catch up by itself.`;
    case 'damaged':
      return `${subject} is damaged, and would not restore. Checking the record mends it.`;
    case 'ahead':
      return `${subject} holds what this club does not, and is left alone. If it is the true record, restore it as a new club before playing on. If not, choose another file.`;
    case 'failing':
      return `${subject} cannot be added to (${backups.why}). Make room on its stick, or choose another file.`;
    default:
      return undefined;
  }
}

/** @param {View} view */
export function backupTroubles(view) {
  const fault = autoFault(view);
  const owed = 'This night is in no backup yet. If the laptop is lost, so are its results.';
  return [
    fault && alarm(fault, linkTo('Backups', { section: 'backups' }, { class: 'button compact' }), { key: 'auto' }),
    view.backups.owed && needsYou('owed', owed, download(false), saveElsewhere(compact)),
  ];
}
