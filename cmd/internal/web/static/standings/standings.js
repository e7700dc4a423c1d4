// The standings: the html export itself, kept up to date. It is drawn in place, so an update moves nothing.

import { attempt } from '../lib/act.js';
import { address, asked } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { screen } from '../lib/watch.js';
import { count, dayOf, minuteOf } from '../lib/words.js';
import { nameButton } from '../parts/button.js';
import { toTheSide, watchWidth } from '../parts/table.js';
import { showResults } from './results.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { StandingsPage } from '../lib/types.d.ts'
 */

const style = document.head.insertBefore(document.createElement('style'), document.querySelector('link[href$="standings.css"]'));

screen('screen/standings', asked, render);

/** @param {StandingsPage} view */
function render(view) {
  // The export escapes every name, and a parsed document runs no script.
  const exported = new DOMParser().parseFromString(view.page, 'text/html');
  const rules = exported.querySelector('style')?.textContent ?? '';
  if (style.textContent !== rules) style.textContent = rules;
  document.title = exported.title;
  if (!view.live) exported.querySelector('header h1 + p')?.append(` · last changed ${dayOf(view.changed)} at ${minuteOf(view.changed)}`);

  if (view.has_teams) exported.querySelector('main')?.prepend(otherTable());
  if (view.more) exported.querySelector('.wide')?.after(otherRows(view.more));
  return [...exported.body.children].map(describe);
}

/** otherTable leads from a season's players to its teams, or back. */
const otherTable = () => linkTo({ league: asked.league, teams: !asked.teams }, asked.teams ? 'The players’ table' : 'The teams’ table');

/**
 * otherRows leads from the head of a long table to all of it.
 * @param {number} more
 */
const otherRows = (more) => linkTo({ ...asked, all: true }, `Show the other ${count(more, 'row')}`);

/** @type {(query: object, label: string) => HTMLElement} */
function linkTo(query, label) {
  const link = document.createElement('a');
  link.className = 'button other-table';
  link.href = address('/standings', query);
  link.textContent = label;
  return link;
}

/**
 * describe makes a view of part of the export, with a button for each name.
 * @param {Node} node
 * @returns {Content}
 */
function describe(node) {
  if (!(node instanceof Element)) return node.textContent;
  const props = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  if (node.matches('.wide td.who')) {
    const player = node.textContent ?? '';
    const name = nameButton(player, () => attempt(() => showResults(player)));
    return h('td', props, name);
  }
  const children = [...node.childNodes].map(describe);
  return node.matches('.wide')
    ? h('.frame', { mounted: watchWidth }, toTheSide, h('.slide', props, children))
    : h(node.localName, props, children);
}
