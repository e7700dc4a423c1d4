// The director's desk. It shows no card, since the director may be playing.

import { deskOf } from '../director/night.js';
import { follower } from '../director/remedies.js';
import { createTournament } from '../director/settings.js';
import { settled } from '../lib/act.js';
import { address, asked, root, route } from '../lib/club.js';
import { button, h, link } from '../lib/dom.js';
import { demoNotice, quitButton } from '../lib/laptop.js';
import { followWith } from '../lib/remedies.js';
import { games, screen } from '../lib/watch.js';
import { dotted } from '../lib/words.js';
import { arrivals } from './arrivals.js';
import { cashBox } from './cash.js';
import { controls } from './controls.js';
import { door } from './door.js';
import { phoneSwitch } from './network.js';
import { seeds } from './seeds.js';
import { side } from './side.js';
import { tables } from './tables.js';
import { troubles } from './troubles.js';
import { welcome } from './welcome.js';

/**
 * @import { Desk as View } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

const rules = await games();

/** @type {() => void} */
const redraw = screen('screen/desk', { tournament: asked.tournament }, render);

/** @param {View} view */
function render(view) {
  const { floor } = view;
  if (!floor) {
    followWith(follower());
    document.title = 'Desk · Cardroom';
    return [bar(view), welcome(view, rules, redraw)];
  }
  const night = floor.tournament;
  // Once there is a night, the desk stays with it, even when it finishes and another is open.
  if (!asked.tournament) {
    settled().then(() => location.replace(deskOf(night.name)));
    return null;
  }
  /** @type {Desk} */
  const desk = { view, floor, night, tournament: night.name, game: rules[night.game], redraw };
  followWith(follower(desk));
  document.title = `Desk · ${night.name}`;
  const work = h(
    '.work',
    controls(desk),
    troubles(desk),
    door(desk),
    night.state === 'registering' ? arrivals(desk) : tables(desk),
    seeds(desk),
    cashBox(desk),
  );
  return [bar(view), demoNotice(view), h('main.desk', work, side(desk))];
}

/** @param {View} view */
function bar(view) {
  const night = view.floor?.tournament;
  const title = h('h1', night?.name ?? 'Cardroom', ' ', night?.rehearsal && h('mark', 'rehearsal'));
  const about = night ? dotted(night.title, `${night.cards} cards`, night.league) : 'The director’s desk';
  const lastBackup = view.kept.last ? `The last was on ${view.kept.last.time.slice(0, 10)}` : 'There has been none yet';
  const nav = h(
    'nav.end',
    switcher(view),
    button('New tournament', () => createTournament(view, rules)),
    h('a.button', { href: `${root}/office` }, 'Office'),
    link('Room display', address('/display', { tournament: night?.name }), { class: 'button' }),
    h('a.button', { href: route('log/backup', { noted: true }), title: lastBackup }, 'Back up'),
    phoneSwitch(view),
    quitButton(view),
  );
  return h('header.bar', h('div', title, h('p', about)), nav);
}

/**
 * switcher leads to any other tournament, even from a desk that shows none because all were cancelled.
 * @param {View} view
 */
function switcher({ tournaments, floor }) {
  const names = tournaments.map(({ name }) => name).reverse();
  const current = floor?.tournament.name ?? '';
  if (names.every((name) => name === current)) return null;
  /** @param {Event} event */
  const onchange = (event) => location.assign(deskOf(/** @type {HTMLSelectElement} */ (event.target).value));
  const options = names.map((name) => h('option', { value: name }, name));
  return h(
    'select',
    { key: names.join(), 'aria-label': 'Tournament', value: current, onchange },
    !current && h('option', { value: '' }, 'Earlier…'),
    options,
  );
}
