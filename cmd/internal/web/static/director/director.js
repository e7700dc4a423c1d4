// The director's page: tonight, and all that outlasts a night. It shows no card, since the director may be playing.

import { Trouble } from '../lib/club.js';
import { byID, h, redraw } from '../lib/dom.js';
import { followWith } from '../lib/remedies.js';
import { drawnFrom } from '../lib/seen.js';
import { deadEnd, games, watch } from '../lib/watch.js';
import { deskOf } from '../night/desk.js';
import { nightPage } from '../night/night.js';
import { alarms } from './alarms.js';
import { endPage } from './ended.js';
import { demoNotice } from './laptop.js';
import { clubStatus, sectionLinks } from './nav.js';
import { amend, here, leaveTheOffice, rewrite, whenMoved } from './place.js';
import { follower } from './remedies.js';
import { hasSection, sectionOf, showsANight } from './sections.js';

/**
 * @import { Desk as View } from '../lib/types.d.ts'
 * @import { Page } from './sections.js'
 */

const rules = await games();

/** The night that is being watched, or "" for whichever is tonight's. @type {string | undefined} */
let watched;
let stop = () => {};
/** @type {View | Trouble | undefined} */
let latest;
/** Whether the page has been a helper's, whose link can end. */
let isHelpers = false;

/** @param {string} tournament */
function follow(tournament) {
  stop();
  watched = tournament;
  stop = watch('screen/desk', { tournament }, (view) => {
    latest = view;
    if (!(view instanceof Trouble)) {
      isHelpers = Boolean(view.helper);
      drawnFrom(view.kept.events);
    }
    show();
  });
}

/** arrive is called wherever the director goes. Only a night's own page needs another view. */
function arrive() {
  const { tournament = '' } = here();
  if (watched === undefined || (showsANight(here()) && tournament !== watched)) {
    latest = undefined;
    follow(tournament);
  }
  show();
}

/** startAfresh leads to tonight from the address of a section that this link does not have. */
function startAfresh() {
  const asked = Object.keys(here()).map((key) => [key, undefined]);
  amend(Object.fromEntries(asked));
}

let usesKeyboard = false;
for (const kind of ['keydown', 'pointerdown']) {
  addEventListener(kind, () => {
    usesKeyboard = kind === 'keydown';
  });
}

function show() {
  if (!latest) return;
  if (!(latest instanceof Trouble) && !hasSection(latest, sectionOf(here()).name)) return startAfresh();
  redraw(byID('page'), latest instanceof Trouble ? refused(latest) : render(latest));
  // Where the control that had the keyboard has gone, Tab goes on from the page, and not from the top of the navigation.
  const isLost = document.activeElement === document.body && !document.querySelector('dialog[open]');
  if (isLost && usesKeyboard) document.querySelector('main')?.focus({ preventScroll: true });
}

/** @param {Trouble} trouble */
const refused = (trouble) => (isHelpers ? endPage(trouble) : deadEnd(trouble));

/** @param {View} view */
function render(view) {
  const place = here();
  const name = view.floor?.tournament.name;
  // Once there is a night, the page stays with it, even when it finishes and another is open.
  if (name && showsANight(place) && !place.tournament) {
    rewrite({ tournament: name });
    follow(name);
  }
  /** @type {Page} */
  const page = { view, games: rules, redraw: show };
  const section = sectionOf(place);
  const isOfNight = showsANight(place) && name;
  followWith(follower(isOfNight ? deskOf(page) : undefined));
  document.title = `${isOfNight || section.title} · Cardroom`;
  const content = isOfNight ? nightPage(deskOf(page), page) : [alarms(view), section.draw(page)];
  const key = JSON.stringify([section.name, isOfNight, place.member, place.show]); // so that another place begins at its top
  return [sectionLinks(page, section), h('main', { key, tabindex: 0 }, h('.stack.sheets', demoNotice(view), content)), clubStatus(view)];
}

leaveTheOffice();
whenMoved(arrive);
arrive();
