// The desk before there is any night to show.

import { damage, timeWarning } from '../director/alarms.js';
import { createTournament } from '../director/settings.js';
import { attempt } from '../lib/act.js';
import { root, Trouble } from '../lib/club.js';
import { button, h, link, primary } from '../lib/dom.js';
import { backupChooser, goTo, slowly } from '../lib/laptop.js';
import { clearSettled, say, sayOnNextPage } from '../lib/tray.js';
import { networkTrouble } from './network.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Demo, Game, Desk as View } from '../lib/types.d.ts'
 */

let begun = false;

/** What the laptop is busy with, if anything. */
let doing = '';

/** @type {Demo | undefined} */
let demo;

/** @param {View} view */
const isEmpty = ({ members, leagues, tournaments }) => !members.length && !leagues.length && !tournaments.length;

/**
 * @param {View} view
 * @param {Record<string, Game>} games
 * @param {() => void} redraw
 */
export function welcome(view, games, redraw) {
  const [heading, ways] = isEmpty(view) && !begun ? ['Welcome to Cardroom', waysIn(redraw)] : ['Set up a night', firstSteps(view, games)];
  const troubles = h('.troubles', damage(view), timeWarning(view), networkTrouble(view));
  return h('main.welcome', troubles, h('h2', heading), h('.ways', ways), h('p', { role: 'status' }, doing));
}

/** @type {(title: string, words: string, ...controls: Content[]) => Content} */
const way = (title, words, ...controls) => h('section.box', { key: title }, h('h3', title), h('p', words), h('.tools', controls));

/** @param {() => void} redraw */
function waysIn(redraw) {
  /** @type {(what: string, work: () => Promise<unknown>) => Promise<void>} */
  async function busy(what, work) {
    clearSettled();
    doing = what;
    redraw();
    await attempt(work);
    doing = '';
    redraw();
  }
  function start() {
    begun = true;
    redraw();
  }
  /** @param {File} file */
  async function restore(file) {
    try {
      const { desk } = await slowly('laptop/restore', file);
      sayOnNextPage('The club has been restored. If it had an automatic backup, turn that on again in the office.');
      goTo(desk);
    } catch (trouble) {
      if (!(trouble instanceof Trouble) || trouble.code !== 'damaged') throw trouble;
      const salvage = () => busy('Repairing…', async () => goTo(`${(await slowly('laptop/repair', file)).desk}/repair`));
      say('question', { tone: 'refused', text: trouble.message, controls: button('Save what is whole', salvage) });
    }
  }
  async function playDemo() {
    demo = await slowly('laptop/demo');
    // It can be ended from its own desk, so its links are good only until the director has been away.
    document.addEventListener('visibilitychange', forgetDemo, { once: true });
  }
  function forgetDemo() {
    demo = undefined;
    redraw();
  }
  const disabled = Boolean(doing);
  return [
    way('A new club', 'It is kept on this laptop, and needs no internet.', primary('Start a club', start, { disabled })),
    way(
      'From another laptop',
      'A backup holds the whole club: members, leagues and every night.',
      backupChooser('Restore a backup', (file) => busy('Checking the backup, and restoring it…', () => restore(file)), disabled),
    ),
    demo
      ? way('The demo is ready', 'Bots have played a season, and have kept you a seat for tonight.', demoLinks(demo))
      : way(
          'Just looking',
          'A sample club with a season behind it. Your own is not touched.',
          button('Try the demo', () => busy('Bots are playing a season…', playDemo), { disabled }),
        ),
  ];
}

/** @param {Demo} demo */
function demoLinks({ desk, seats }) {
  const plays = seats.map(({ game, url }) => link(`Play ${game}`, url, { class: 'button' }));
  return [link('See its desk', desk, { class: 'button' }), plays];
}

/**
 * @param {View} view
 * @param {Record<string, Game>} games
 */
function firstSteps(view, games) {
  return [
    way(
      'Tonight',
      'Create the tournament, and add people as they arrive.',
      primary('Create a tournament', () => createTournament(view, games)),
    ),
    way(
      'The season',
      'If you have a list of members, or want a league, the office is the place for them.',
      h('a.button', { href: `${root}/office` }, 'Go to the office'),
    ),
  ];
}
