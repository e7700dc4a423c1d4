// The director's office: all that outlasts a night. It borrows the desk's view, forms and styles.

import { damage, timeWarning } from '../director/alarms.js';
import { follower } from '../director/remedies.js';
import { createTournament } from '../director/settings.js';
import { root } from '../lib/club.js';
import { button, h } from '../lib/dom.js';
import { demoNotice, quitButton } from '../lib/laptop.js';
import { followWith } from '../lib/remedies.js';
import { games, screen } from '../lib/watch.js';
import { here, linkTo, whenMoved } from './place.js';
import { SECTIONS } from './sections.js';

/**
 * @import { Desk as View } from '../lib/types.d.ts'
 * @import { Office, Section } from './sections.js'
 */

const rules = await games();

/** @type {() => void} */
const redraw = screen('screen/desk', {}, render);
whenMoved(redraw);
followWith(follower());

/** @param {View} view */
function render(view) {
  /** @type {Office} */
  const office = { view, games: rules, redraw };
  const open = SECTIONS.find(({ name }) => name === here().section) ?? SECTIONS[0];
  document.title = `${open.title} · Office`;
  return [
    bar(office),
    demoNotice(view),
    h('main.office', tabs(open), damage(view), timeWarning(view), h('.work', { key: open.name }, open.draw(office))),
  ];
}

/** @param {Office} office */
function bar({ view }) {
  const nav = h(
    'nav.end',
    button('New tournament', () => createTournament(view, rules, here().league)),
    h('a.button', { href: root }, 'Desk'),
    quitButton(view),
  );
  return h('header.bar', h('div', h('h1', 'Office'), h('p', 'The club, from night to night')), nav);
}

/** @param {Section} open */
function tabs(open) {
  /** @param {Section} section */
  const tab = ({ name, title }) => linkTo(title, { section: name }, { 'aria-current': name === open.name ? 'page' : undefined });
  return h('nav.sections', { 'aria-label': 'Sections' }, SECTIONS.map(tab));
}
