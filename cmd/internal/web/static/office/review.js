// The director's review: what each player lost to each other, beside what they lost to the rest.

import { button, h } from '../lib/dom.js';
import { field, form } from '../lib/form.js';
import { count, fixed } from '../lib/words.js';
import { answered } from './answers.js';
import { countsRehearsals, grid, heading, rehearsalsTick } from './parts.js';
import { amend, go, here, linkTo } from './place.js';
import { sharedHands } from './shared.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Losses, Pair } from '../lib/types.d.ts'
 * @import { Column } from './parts.js'
 * @import { Place } from './place.js'
 * @import { Office } from './sections.js'
 */

const MOST_PAIRS = 50;

const NO_VERDICT =
  'A thrown call is one that the caller’s own cards proved wrong. Beginners make such calls too, and in any club some pair comes first. ' +
  'So this is evidence, and no verdict. Only you can see it.';

const LEGEND =
  'Coins are what one player lost in the hands that the other won. Beside each figure is the same against each of their other opponents. ' +
  'Timeouts do not count. Choose a figure to see its hands.';

/** @param {Office} office */
export function review(office) {
  const { player, other, league } = here();
  const query = { player, other, league, rehearsals: countsRehearsals(), top: MOST_PAIRS + 1 };
  const title = [player, other].filter(Boolean).join(' and ') || 'Who loses to whom';
  return [
    player && h('p', linkTo('‹ Every pair', within({}))),
    heading(title, NO_VERDICT, button('Find a player…', findPlayer), leagueChooser(office), rehearsalsTick(office)),
    answered(office, 'player/review', query, (pairs) => findings(pairs)),
  ];
}

/**
 * within is another place in the review of the same nights.
 * @param {Place} place
 */
const within = (place) => ({ section: 'review', league: here().league, rehearsals: here().rehearsals, ...place });

function findPlayer() {
  const fields = [field('Player', 'player', { required: true }), field('And another, if you have one in mind', 'other')];
  /** @type {Parameters<typeof form>[3]} */
  const show = async ({ player, other }, close) => {
    close();
    go(within({ player, other }));
  };
  form('Find a player', () => fields, 'Show', show);
}

/** @param {Office} office */
function leagueChooser({ view }) {
  if (!view.leagues.length) return null;
  /** @param {Event} event */
  const oninput = (event) => amend({ league: /** @type {HTMLSelectElement} */ (event.target).value });
  const options = view.leagues.map((name) => h('option', { value: name }, name));
  return h('select', { 'aria-label': 'League', value: here().league ?? '', oninput }, h('option', { value: '' }, 'Every night'), options);
}

/** @param {Pair[]} pairs */
function findings(pairs) {
  if (pairs.length === 0) return h('section.box', h('p', 'There is no shared hand on record to review. A table’s totals hold no hands.'));
  const table = h(
    'section.box.controls.review',
    h('p.small', LEGEND),
    grid(COLUMNS, pairs.slice(0, MOST_PAIRS)),
    pairs.length > MOST_PAIRS && h('p.small', `These are the first ${MOST_PAIRS} pairs. Find a player to see any other.`),
  );
  const chosen = pairs.find(({ from }) => from === here().player) ?? pairs[0];
  return [table, chosen.shared && sharedHands(chosen)];
}

/** @type {(name: string) => Content} */
const playerLink = (name) => linkTo(name, within({ player: name }));

/**
 * toHands opens the hands behind one of a pair's figures.
 * @type {(pair: Pair, only: keyof Losses, figure: Content) => Content}
 */
const toHands = ({ from, to }, only, figure) => figure && linkTo(figure, within({ player: from, other: to, only }));

/**
 * toOthers opens the pairs that add up to a figure.
 * @type {(pair: Pair, figure: Content) => Content}
 */
const toOthers = ({ from }, figure) => figure && linkTo(figure, within({ player: from }));

/** @param {Losses} losses */
const thrownOf = ({ thrown, calls }) => calls > 0 && [h('b', thrown), ' ', h('small', `of ${count(calls, 'call')}`)];

/** @param {Losses} losses */
const aHand = ({ coins, coin_hands: hands }) =>
  hands > 0 && [h('b', fixed(coins / hands, 2)), ' ', h('small', `over ${count(hands, 'hand')}`)];

/**
 * column repeats its title in each cell, for a screen too narrow for a row of headings.
 * @type {(title: string, kind: string, figure: (pair: Pair) => Content) => Column<Pair>}
 */
const column = (title, kind, figure) => ({
  title,
  class: kind,
  cell: (pair) => figure(pair) && [h('small.title', title), figure(pair)],
});

const COLUMNS = [
  column('From', 'words', (pair) => playerLink(pair.from)),
  column('To', 'words', (pair) => playerLink(pair.to)),
  column('Hands', 'whole', (pair) => toHands(pair, 'hands', pair.hands)),
  column('Calls thrown', 'own', (pair) => toHands(pair, pair.thrown > 0 ? 'thrown' : 'calls', thrownOf(pair))),
  column('Thrown to others', 'beside', (pair) => toOthers(pair, thrownOf(pair.others))),
  column('Coins', 'whole', (pair) => toHands(pair, 'coins', pair.coin_hands > 0 && String(pair.coins))),
  column('Coins a hand', 'own', (pair) => toHands(pair, 'coins', aHand(pair))),
  column('A hand to others', 'beside', (pair) => toOthers(pair, aHand(pair.others))),
];
