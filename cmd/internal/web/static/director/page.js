// What the sections draw alike.

import { h } from '../lib/dom.js';
import { dayOf, minuteOf } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { field, form } from '../parts/form.js';
import { notice } from '../parts/notice.js';
import { amend, go, here, linkTo } from './place.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Submit } from '../parts/form.js'
 * @import { Place } from './place.js'
 * @import { Page } from './sections.js'
 */

/**
 * heading begins a section.
 * @type {(title: Content, about: Content, ...tools: Content[]) => Content}
 */
export const heading = (title, about, ...tools) => h('header.heading', h('div', h('h1', title), h('p', about)), h('.tools', tools));

/**
 * invitation stands in for a list that is still empty.
 * @type {(title: string, text: string, ...tools: Content[]) => Content}
 */
export const invitation = (title, text, ...tools) => h('section.panel.placard', h('h2', title), h('p', text), h('.tools', tools));

/** @type {(label: string, place: Place) => Content} */
export const backTo = (label, place) => h('p.back', linkTo(`‹ ${label}`, place));

/**
 * tab leads to one of a few places that stand side by side.
 * @type {(label: string, place: Place, isOpen: boolean) => Content}
 */
export const tab = (label, place, isOpen) => linkTo(label, place, { class: 'button', 'aria-current': isOpen });

/** @param {string} member */
export const memberLink = (member) => linkTo(member, { section: 'members', member, rehearsals: here().rehearsals });

/** @param {string} league */
export const seasonLink = (league) => linkTo(league, { section: 'leagues', league });

/** @type {(tournament: string, label?: string) => Content} */
export const nightLink = (tournament, label = tournament) => linkTo(label, { section: 'nights', tournament });

export const countsRehearsals = () => Boolean(here().rehearsals);

/**
 * rehearsalsTick is drawn only in a club that has held one.
 * @param {Page} page
 */
export function rehearsalsTick({ view }) {
  if (!view.has_rehearsals) return null;
  const checked = countsRehearsals();
  const oninput = () => amend({ rehearsals: checked ? undefined : 'yes' });
  return h('label.tick', h('input', { type: 'checkbox', checked, oninput }), 'Count rehearsals too');
}

/**
 * lookBack asks for a moment, and shows the same place as it was then.
 * @param {string} label
 * @param {'date' | 'datetime-local'} type
 */
export function lookBack(label, type) {
  const fields = [
    field(label, 'as_of', { type, required: true, value: here().as_of }),
    h('p.small', 'You will see the table as it was known then, without anything that has been entered or corrected since.'),
  ];
  /** @type {Submit} */
  function show({ as_of }, close) {
    close();
    go({ ...here(), as_of });
  }
  form('Look back', fields, 'Show the table', show);
}

export function lookingBack() {
  const { as_of: moment, ...now } = here();
  if (!moment) return null;
  const at = moment.includes('T') ? `, at ${minuteOf(moment)}` : '';
  return notice(
    h('b', `As it stood on ${dayOf(moment)}${at}`),
    compact('Back to now', () => go(now)),
  );
}

/**
 * matter is a panel about one of the club's affairs, with its buttons at its foot.
 * @type {(title: string, content: Content, ...tools: Content[]) => Content}
 */
export const matter = (title, content, ...tools) => h('section.panel.matter', h('header', h('h2', title)), content, h('.tools', tools));
