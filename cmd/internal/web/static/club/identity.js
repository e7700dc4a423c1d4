// What the club says of itself: its name, logo, currency and other details.

import { matter } from '../director/page.js';
import { act, attempt } from '../lib/act.js';
import { Trouble } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { base64 } from '../lib/files.js';
import { money } from '../lib/words.js';
import { button } from '../parts/button.js';
import { field, form, tick } from '../parts/form.js';
import { logo } from '../parts/logo.js';

/**
 * @import { Desk as View, Identity } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 */

/** The details that are typed, each with its label and an example. */
const DETAILS = /** @type {const} */ ([
  ['name', 'Name', 'The Crown Card Club'],
  ['venue', 'Venue', 'The Crown, Mill Lane'],
  ['contact', 'Contact, which anyone may read', 'cards@example.org'],
  ['currency', 'Currency, as a sign or a code', '£ or CHF'],
  ['address', 'Address of the site, for reports to link to', 'https://example.org/club/'],
]);

const WITHHELD = 'withheld, since it may name a former member';

/** @type {(club: Identity, key: string) => boolean} */
const isWithheld = (club, key) => Boolean(club.withheld?.includes(key));

/** @param {View} view */
export function identity({ club }) {
  const about = h('p', 'Put the club’s name and logo on the wall, the site, reports and printed sheets, and its currency on every amount.');
  const editing = button('Edit the details…', () => edit(club ?? {}));
  return matter('Name and details', club ? summary(club) : about, editing);
}

/** @param {Identity} club */
function summary(club) {
  const lines = [
    club.venue,
    isWithheld(club, 'contact') ? `The contact is ${WITHHELD}.` : club.contact,
    isWithheld(club, 'address') ? `The address is ${WITHHELD}.` : club.address,
    club.currency && `Amounts read as ${money(10)}.`,
  ];
  return h(
    '.identity',
    (club.name || club.logo) && h('p.named', logo(club), h('b', club.name)),
    lines.map((line) => line && h('p', line)),
  );
}

/** @param {Identity} club */
function edit(club) {
  /** @param {Typed} typed */
  const fields = (typed) => [
    DETAILS.map(([key, label, example]) =>
      field(label, key, { value: typed[key] ?? club[key] ?? '', placeholder: isWithheld(club, key) ? WITHHELD : `such as ${example}` }),
    ),
    !typed.no_logo && field('Logo: a PNG or JPEG, of up to 500 KB', 'logo', { type: 'file', accept: 'image/png,image/jpeg' }),
    club.logo && tick('Take the logo off', 'no_logo'),
  ];
  /** @type {(typed: Typed, after: () => void) => Promise<unknown>} */
  async function save(typed, after) {
    /**
     * What has not been touched is left out, so that a detail which is withheld is not lost.
     * @param {(typeof DETAILS)[number][0]} key
     */
    const changed = (key) => (typed[key] === (club[key] ?? '') ? undefined : typed[key]);
    const [name, venue, contact, currency, address] = DETAILS.map(([key]) => changed(key));
    const picture = typed.no_logo ? '' : await pictureIn(typed);
    return act('club/set', { name, venue, contact, currency, address, logo: picture }, { what: 'The club’s details', after });
  }
  form('The club’s details', fields, 'Save', (typed, after) => attempt(() => save(typed, after)));
}

/**
 * pictureIn returns any logo that has been chosen. It throws a Trouble for an empty file, which the club would take to mean no logo.
 * @param {Record<string, unknown>} typed
 */
function pictureIn(typed) {
  const file = /** @type {File} */ (typed.logo);
  if (!file.name) return undefined;
  if (file.size === 0) throw new Trouble('invalid', `${file.name} is empty. Choose a PNG or JPEG picture.`);
  return base64(file);
}
