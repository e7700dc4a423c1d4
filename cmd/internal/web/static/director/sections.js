// The sections of the director's page. Each has a file of its own, in the folder "club".

import { club } from '../club/club.js';
import { members } from '../club/members.js';
import { nights } from '../club/nights.js';
import { ratings } from '../club/ratings.js';
import { review } from '../club/review.js';
import { seasons } from '../club/seasons.js';
import { site } from '../club/site.js';
import { may } from './rights.js';
import { welcome } from './welcome.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Desk as View, Game } from '../lib/types.d.ts'
 * @import { Place } from './place.js'
 * @import { Route } from './rights.js'
 * @typedef {object} Page What every section is handed.
 * @property {View} view which is kept up to date
 * @property {Record<string, Game>} games
 * @property {() => void} redraw
 * @typedef {object} Section
 * @property {string} name in the address
 * @property {string} title
 * @property {string} [under] the section that it is reached from, if the navigation does not list it
 * @property {Route} [needs] that a link must be able to use, or else it has no such section
 * @property {(page: Page) => Content} draw
 */

/** @type {Section[]} */
const SECTIONS = [
  { name: '', title: 'Tonight', draw: welcome }, // until there is a night to show
  { name: 'members', title: 'Members', needs: 'POST player/rename', draw: members },
  { name: 'ratings', title: 'Ratings', under: 'members', needs: 'POST player/rename', draw: ratings },
  { name: 'review', title: 'Review', under: 'members', needs: 'GET player/review', draw: review },
  { name: 'leagues', title: 'Seasons', needs: 'POST league/create', draw: seasons },
  { name: 'nights', title: 'Nights', needs: 'POST tournament/create', draw: nights },
  { name: 'publish', title: 'Site', needs: 'POST site/set', draw: site },
  { name: 'backups', title: 'Club', needs: 'GET log/backup', draw: club },
  { name: 'checks', title: 'Club', under: 'backups', needs: 'GET log/backup', draw: club },
];

/**
 * sectionsFor returns those that the page's link has.
 * @param {View} view
 */
export const sectionsFor = (view) => SECTIONS.filter(({ needs }) => !needs || may(view, needs));

/** @type {(view: View, name: string) => boolean} */
export const hasSection = (view, name) => sectionsFor(view).some((section) => section.name === name);

/** @param {Place} place */
export const sectionOf = ({ section = '' }) => SECTIONS.find(({ name }) => name === section) ?? SECTIONS[0];

/** @param {Place} place */
export function showsANight(place) {
  const { name } = sectionOf(place);
  return name === '' || (name === 'nights' && Boolean(place.tournament));
}
