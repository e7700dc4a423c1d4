// The director's review: what each player lost to each other, beside what they lost to the rest.

import { answered } from '../director/answers.js';
import { backTo, countsRehearsals, heading, invitation, rehearsalsTick } from '../director/page.js';
import { amend, go, here, linkTo } from '../director/place.js';
import { h, valueIn } from '../lib/dom.js';
import { count, fixed } from '../lib/words.js';
import { button } from '../parts/button.js';
import { field, form } from '../parts/form.js';
import { drawTable } from '../parts/table.js';
import { memberTabs } from './members.js';
import { sharedHands } from './shared.js';

/**
 * @import { Place } from '../director/place.js'
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Losses, Pair } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
 * @import { Column } from '../parts/table.js'
 */

const MOST_PAIRS = 50;

const NO_VERDICT =
  'A thrown call is one that the caller’s own cards proved wrong. Beginners make such calls too, and in any club some pair comes first. ' +
  'So this is evidence, and no verdict. Only you can see it.';

const LEGEND =
  'Coins are what one player lost in the hands that the other won. Beside each figure is the same against each of their other opponents. ' +
  'Timeouts do not count. Choose a figure to see its hands.';

/** @param {Page} page */
export function review(page) {
  const { player, other, league } = here();
  const query = { player, other, league, rehearsals: countsRehearsals(), top: MOST_PAIRS + 1 };
  const title = [player, other].filter(Boolean).join(' and ') || 'Who loses to whom';
  return [
    player && backTo('Every pair', within({})),
    heading(title, null, rehearsalsTick(page), leagueChooser(page), button('Find a player…', findPlayer)),
    !player && memberTabs(),
    h('p.small', NO_VERDICT),
    answered(page, 'player/review', query, (pairs) => findings(pairs)),
  ];
}

/**
 * within is another place in the review of the same nights.
 * @param {Place} place
 */
const within = (place) => ({ section: 'review', league: here().league, rehearsals: here().rehearsals, ...place });

function findPlayer() {
  const fields = [field('Player', 'player', { required: true }), field('And another, if you have one in mind', 'other')];
  /** @type {Submit} */
  const show = async ({ player, other }, close) => {
    close();
    go(within({ player, other }));
  };
  form('Find a player', fields, 'Show', show);
}

/** @param {Page} page */
function leagueChooser({ view }) {
  if (!view.leagues.length) return null;
  /** @param {Event} event */
  const oninput = (event) => amend({ league: valueIn(event) });
  const options = view.leagues.map((name) => h('option', { value: name }, name));
  return h('select', { 'aria-label': 'Season', value: here().league ?? '', oninput }, h('option', { value: '' }, 'Every night'), options);
}

/** @param {Pair[]} pairs */
function findings(pairs) {
  if (pairs.length === 0) return invitation('Nothing to review', 'There is no shared hand on record. A table’s totals hold no hands.');
  const table = h(
    'section.panel.review',
    h('p.small', LEGEND),
    drawTable('Pairs', COLUMNS, pairs.slice(0, MOST_PAIRS)),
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

/** @type {(title: string, kind: string, cell: (pair: Pair) => Content) => Column<Pair>} */
const column = (title, kind, cell) => ({ title, class: kind, cell });

const COLUMNS = [
  column('From', 'words', (pair) => playerLink(pair.from)),
  column('To', 'words', (pair) => playerLink(pair.to)),
  column('Hands', 'own', (pair) => toHands(pair, 'hands', pair.hands)),
  column('Calls thrown', 'own', (pair) => toHands(pair, pair.thrown > 0 ? 'thrown' : 'calls', thrownOf(pair))),
  column('Thrown to others', 'beside', (pair) => toOthers(pair, thrownOf(pair.others))),
  column('Coins', 'own', (pair) => toHands(pair, 'coins', pair.coin_hands > 0 && String(pair.coins))),
  column('Coins a hand', 'own', (pair) => toHands(pair, 'coins', aHand(pair))),
  column('A hand to others', 'beside', (pair) => toOthers(pair, aHand(pair.others))),
];
