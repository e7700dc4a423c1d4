// The club's site: a look at it, and a copy to put on the web.

import { route } from '../lib/club.js';
import { h, link } from '../lib/dom.js';
import { choice, tick } from '../lib/form.js';

/**
 * @import { Questions } from '../lib/types.d.ts'
 * @import { Office } from './sections.js'
 */

/** @type {Questions['export/site']['request']} */
let wanted = {};

/** @param {Office} office */
export function publish({ view, redraw }) {
  /** @param {Event} event */
  function oninput(event) {
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    wanted = { league: String(typed.get('league') ?? ''), short_names: typed.has('short_names') };
    redraw();
  }
  const leagues = view.leagues;
  const options = h(
    'form.fields',
    { oninput },
    leagues.length > 0 &&
      h('.pair', choice('What to include', 'league', [['', 'The whole club'], ...leagues], { value: wanted.league ?? '' })),
    tick('Short names, such as Ann L. This leaves out evidence, claims and reasons.', 'short_names', wanted.short_names),
  );
  return h(
    'section.box.controls',
    h('h2', 'The club’s site'),
    h('p', 'For members at home: the leagues, each night with its report, each player, and every recorded hand of a finished night.'),
    h('p', 'It makes players’ ratings and style of play public. It has no payment, seating need or private claim.'),
    options,
    h(
      '.tools',
      h('a.button.primary', { href: route('export/site', wanted) }, 'Save it as a zip'),
      link('Look at it now', '/club/', { class: 'button' }),
    ),
    h(
      'p.small',
      'Unpack the zip, and open index.html. The folder works from a disk, a shared drive or any web host, with no Cardroom running.',
    ),
  );
}
