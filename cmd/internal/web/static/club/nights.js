// Every night that has been held, and the disputes that are still open.

import { answered } from '../director/answers.js';
import { heading, invitation, nightLink, seasonLink } from '../director/page.js';
import { linkTo } from '../director/place.js';
import { claimOf, nightOf, raiser } from '../lib/disputes.js';
import { h } from '../lib/dom.js';
import { count, dotted, shortDayOf, stageOf, whenOf } from '../lib/words.js';
import { needsYou } from '../night/needs.js';
import { createTournament } from '../night/settings.js';
import { primary } from '../parts/button.js';
import { drawTable } from '../parts/table.js';
import { plannedIn, plannedNights } from './plan.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Dispute, Listing } from '../lib/types.d.ts'
 * @import { Column } from '../parts/table.js'
 */

/** @param {Page} page */
export const nights = (page) => answered(page, 'tournament/list', {}, (all) => drawNights(page, all));

/** @type {(page: Page, all: Listing[]) => Content} */
function drawNights(page, all) {
  const { view, games } = page;
  const planned = plannedIn(view);
  const isPlanned = new Set(planned.map(({ name }) => name));
  const held = latestFirst(all.filter(({ name }) => !isPlanned.has(name)));
  const top = heading(
    'Nights',
    dotted(held.length > 0 && count(held.length, 'night'), planned.length > 0 && `${planned.length} planned`),
    primary('New night…', () => createTournament(view, games)),
  );
  if (held.length + planned.length === 0)
    return [top, invitation('No nights yet', 'Each night is kept here, with its standings, its hands and its disputes.')];
  const disputes = answered(page, 'dispute/list', {}, (raised) => raised.filter(({ open }) => open).map(waiting));
  return [top, disputes, plannedNights(planned), held.length > 0 && h('section.panel', drawTable('Nights', columns(page), held))];
}

/**
 * latestFirst orders nights by their dates. One that has no date has not started, and goes on top.
 * @param {Listing[]} listings in the order in which they were created
 */
function latestFirst(listings) {
  /** @param {Listing} listing */
  const dateOf = ({ date }) => date ?? '9999';
  return [...listings].sort((a, b) => dateOf(a).localeCompare(dateOf(b))).reverse();
}

/** @type {(page: Page) => Column<Listing>[]} */
const columns = ({ games }) => [
  { title: 'Night', class: 'who', cell: ({ name, rehearsal }) => [nightLink(name), rehearsal && [' ', h('mark', 'rehearsal')]] },
  { title: 'Date', class: 'words', cell: (night) => whenOf(night, shortDayOf) },
  { title: 'Stage', class: 'words', cell: ({ state }) => stageOf(state) },
  { title: 'Game', class: 'words', cell: ({ game }) => games[game]?.title },
  { title: 'Season', class: 'words wraps', cell: ({ league }) => league && seasonLink(league) },
  { title: 'Players', cell: ({ players }) => players },
];

/** @param {Dispute} dispute */
function waiting(dispute) {
  const tournament = nightOf(dispute);
  const says = `${raiser(dispute)} disputes ${dispute.plain_subject}, in ${tournament}: ${claimOf(dispute)}`;
  return needsYou(dispute.id, says, linkTo('Go to it', { section: 'nights', tournament }, { class: 'button compact' }));
}
