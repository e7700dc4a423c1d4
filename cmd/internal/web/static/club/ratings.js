// Each game's ratings.

import { answered } from '../director/answers.js';
import { countsRehearsals, heading, invitation, memberLink, rehearsalsTick } from '../director/page.js';
import { h } from '../lib/dom.js';
import { panel } from '../parts/panel.js';
import { drawTable } from '../parts/table.js';
import { memberTabs } from './members.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Listing, Rating } from '../lib/types.d.ts'
 * @import { Column } from '../parts/table.js'
 */

/** @type {Column<Rating>[]} */
const COLUMNS = [
  { title: 'Player', class: 'who', cell: (rated) => memberLink(rated.player) },
  { title: 'Rating', cell: (rated) => h('b', rated.club_rating) },
  { title: 'Results', cell: (rated) => rated.results },
];

const ABOUT = 'Everyone starts at 1000. A rating is cautious, so it tends to rise at first, as more is known of a player.';

/** @param {Page} page */
export function ratings(page) {
  /** @param {Listing[]} nights */
  function eachGame(nights) {
    const played = Object.values(page.games).filter(({ name }) => nights.some(({ game }) => game === name));
    if (played.length === 0) return invitation('No ratings yet', 'Members are rated at each game as soon as they have played it here.');
    return h(
      '.panels',
      played.map((game) => gameRatings(page, game)),
    );
  }
  return [heading('Ratings', ABOUT, rehearsalsTick(page)), memberTabs(), answered(page, 'tournament/list', {}, eachGame)];
}

/** @type {(page: Page, game: Game) => Content} */
function gameRatings(page, { name, title }) {
  const table = answered(page, 'player/ratings', { name, rehearsals: countsRehearsals() }, (rows) =>
    rows.length ? drawTable(`${title} ratings`, COLUMNS, rows) : h('p', 'Nobody has a result that counts yet.'),
  );
  return panel(title, null, table);
}
