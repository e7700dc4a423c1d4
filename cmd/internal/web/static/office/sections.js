// The office's sections, in the order of their tabs. Each has a file of its own.

import { backups } from './backups.js';
import { checks } from './checks.js';
import { leagues } from './leagues.js';
import { members } from './members.js';
import { nights } from './nights.js';
import { publish } from './publish.js';
import { ratings } from './ratings.js';
import { review } from './review.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Desk as View } from '../lib/types.d.ts'
 * @typedef {object} Office What every section is handed.
 * @property {View} view the desk's, which is kept up to date
 * @property {Record<string, Game>} games
 * @property {() => void} redraw
 * @typedef {object} Section
 * @property {string} name in the address
 * @property {string} title on its tab
 * @property {(office: Office) => Content} draw
 */

/** @type {Section[]} */
export const SECTIONS = [
  { name: 'members', title: 'Members', draw: members }, // the first is where the office opens
  { name: 'ratings', title: 'Ratings', draw: ratings },
  { name: 'leagues', title: 'Leagues', draw: leagues },
  { name: 'nights', title: 'Past nights', draw: nights },
  { name: 'review', title: 'Review', draw: review },
  { name: 'publish', title: 'Publish', draw: publish },
  { name: 'checks', title: 'Checks', draw: checks },
  { name: 'backups', title: 'Backups', draw: backups },
];
