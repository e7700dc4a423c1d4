// The club's site: a look at it, and a copy to put on the web.

import { answered } from '../director/answers.js';
import { heading } from '../director/page.js';
import { act } from '../lib/act.js';
import { route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { button, link } from '../parts/button.js';
import { choice } from '../parts/form.js';
import { panel } from '../parts/panel.js';

/** @import { Page } from '../director/sections.js' */

/** The one season that is to be published, or "" for the whole club. */
let league = '';

/** @param {Page} page */
export const site = (page) => answered(page, 'site/show', {}, (published) => offer(page, published.short_names));

/** @param {boolean} short */
function setNames(short) {
  const done = () => (short ? 'The site has short names from now on.' : 'The site has full names from now on.');
  return act('site/set', { short_names: short }, { what: 'The names on the site', done });
}

/**
 * @param {Page} page
 * @param {boolean} short
 */
function offer({ view, redraw }, short) {
  /** @param {Event} event */
  function oninput(event) {
    league = String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get('league'));
    redraw();
  }
  /** @type {Parameters<typeof choice>[2]} */
  const leagues = [['', 'The whole club'], ...view.leagues];
  const options = [
    view.leagues.length > 0 && h('form.fields', { oninput }, h('.pair', choice('What to include', 'league', leagues, { value: league }))),
    h(
      '.tools',
      h('span', short ? 'Names are short, such as Ann L. Evidence, claims and reasons are left out.' : 'Names are given in full.'),
      button(short ? 'Use full names' : 'Use short names', () => setNames(!short)),
    ),
  ];
  const preview = league ? `/club/only/of-${encodeURIComponent(league)}/` : '/club/';
  const tools = [
    h('a.button.primary', { href: route('export/site', { league }) }, 'Save it as a zip'),
    link('Look at it now', preview, { class: 'button' }),
  ];
  const contents = [
    h('p', 'The seasons, each night with its report, each player, and every recorded hand of a finished night.'),
    h('p', 'It makes players’ ratings and style of play public. It has no payment, seating need or private claim.'),
  ];
  const hosting =
    'Unpack the zip, and open index.html. The folder works from a disk, a shared drive or any web host, with no Cardroom running.';
  const linking = view.club?.address
    ? `Reports link to it at ${view.club.address}`
    : 'Once it is on the web, give its address under Club, and every report will link to it.';
  return [
    heading('Site', 'The club’s results, for members at home', tools),
    h('.panels', panel('What it holds', null, contents, options), panel('Putting it on the web', null, h('p', hosting), h('p', linking))),
  ];
}
