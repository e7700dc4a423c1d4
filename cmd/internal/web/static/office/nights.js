// Every night that has been held, and the disputes that are still open.

import { createTournament } from '../director/settings.js';
import { claimOf, raiser } from '../lib/disputes.js';
import { h, primary } from '../lib/dom.js';
import { count, stageOf } from '../lib/words.js';
import { answered } from './answers.js';
import { night } from './night.js';
import { grid, invitation, leagueLink, nightLink } from './parts.js';
import { here, linkTo } from './place.js';

/**
 * @import { Dispute, Listing } from '../lib/types.d.ts'
 * @import { Column } from './parts.js'
 * @import { Office } from './sections.js'
 */

/** @param {Office} office */
export function nights(office) {
  const { view, games } = office;
  const { tournament } = here();
  if (tournament) return night(office, tournament);
  const held = latestFirst(view.tournaments);
  if (held.length === 0) {
    const create = primary('Create tonight’s tournament', () => createTournament(view, games));
    return invitation('No nights yet', 'Each night is kept here, with its standings, its hands and its disputes.', create);
  }
  const disputes = answered(office, 'dispute/list', {}, (all) => all.filter(({ open }) => open).map(waiting));
  return [h('.troubles', disputes), h('section.box', h('h2', count(held.length, 'night')), grid(columns(office), held))];
}

/**
 * latestFirst orders nights by their dates. One that has no date has not started, and goes on top.
 * @param {Listing[]} listings in the order in which they were created
 */
function latestFirst(listings) {
  /** @param {Listing} listing */
  const dayOf = ({ date }) => date ?? '9999';
  return [...listings].sort((a, b) => dayOf(a).localeCompare(dayOf(b))).reverse();
}

/**
 * @param {Office} office
 * @returns {Column<Listing>[]}
 */
const columns = ({ games }) => [
  { title: 'Night', class: 'who', cell: ({ name, rehearsal }) => [nightLink(name), rehearsal && h('small', ' rehearsal')] },
  { title: 'Date', class: 'words', cell: ({ date }) => date },
  { title: 'Game', class: 'minor words', cell: ({ game }) => games[game]?.title },
  { title: 'League', class: 'minor words wraps', cell: ({ league }) => league && leagueLink(league) },
  { title: 'Players', class: 'minor', cell: ({ players }) => players },
  { title: '', class: 'words', cell: ({ state }) => stageOf(state) },
];

/** @param {Dispute} dispute */
function waiting(dispute) {
  const { id, subject } = dispute;
  const tournament = id.slice(0, id.lastIndexOf('/'));
  return h(
    '.trouble',
    h('p', h('b', `⚑ ${raiser(dispute)} disputes ${subject} of ${tournament}: `), claimOf(dispute)),
    linkTo('Go to it', { section: 'nights', tournament }, { class: 'button' }),
  );
}
