// Each game's ratings.

import { h } from '../lib/dom.js';
import { answered } from './answers.js';
import { countsRehearsals, grid, invitation, memberLink, rehearsalsTick } from './parts.js';

/**
 * @import { Game, Rating } from '../lib/types.d.ts'
 * @import { Column } from './parts.js'
 * @import { Office } from './sections.js'
 */

/** @param {Rating} rating */
export const workings = ({ mu, sigma }) => `μ ${mu.toFixed(2)}, σ ${sigma.toFixed(2)}`;

/** @type {Column<Rating>[]} */
const COLUMNS = [
  { title: 'Player', class: 'who', cell: (row) => memberLink(row.player) },
  { title: 'Rating', cell: (row) => h('b', row.club_rating) },
  { title: 'Results', cell: (row) => row.results },
  { title: '', class: 'minor', cell: (row) => h('small', workings(row)) },
];

const ABOUT =
  'Everyone starts at 1000. A rating is the skill that a player almost surely has: ' +
  'it rises with their estimated skill (μ), and as more results shrink the doubt about that (σ).';

/** @param {Office} office */
export function ratings(office) {
  const played = Object.values(office.games).filter(({ name }) => office.view.tournaments.some(({ game }) => game === name));
  if (played.length === 0) return invitation('No ratings yet', 'Members are rated at each game as soon as they have played it here.');
  const tables = played.map((game) => gameRatings(office, game));
  return [h('.tools', h('p.small', ABOUT), rehearsalsTick(office)), h('.boxes', tables)];
}

/**
 * @param {Office} office
 * @param {Game} game
 */
function gameRatings(office, { name, title }) {
  const table = answered(office, 'player/ratings', { name, rehearsals: countsRehearsals() }, (rows) =>
    rows.length ? grid(COLUMNS, rows) : h('p', 'Nobody has a result that counts yet.'),
  );
  return h('section.box', h('h2', title), table);
}
