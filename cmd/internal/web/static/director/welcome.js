// Tonight, before there is any night to show.

import { act, attempt } from '../lib/act.js';
import { Trouble } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { createTournament } from '../night/settings.js';
import { button, compact, link, primary } from '../parts/button.js';
import { field } from '../parts/form.js';
import { clearSettled, say, sayOnNextPage } from '../parts/tray.js';
import { backupChooser, goTo, slowly } from './laptop.js';
import { linkTo } from './place.js';
import { may } from './rights.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Demo, Desk as View, Game } from '../lib/types.d.ts'
 * @import { Page } from './sections.js'
 */

let begun = false;

/** The name that is being typed for a new club. */
let typedName = '';

/** What the laptop is busy with, if anything. */
let doing = '';

/** @type {Demo | undefined} */
let demo;

/** @param {View} view */
const isEmpty = ({ club, members, leagues, tournaments }) => !club && !members.length && !leagues.length && !tournaments.length;

/** @param {Page} page */
export function welcome({ view, games, redraw }) {
  if (!may(view, 'POST tournament/create')) return nothingYet();
  const isFirstVisit = isEmpty(view) && !begun && may(view, 'POST laptop/restore');
  const ways = isFirstVisit ? waysIn(redraw) : firstSteps(view, games);
  return h(
    '.placard.welcome',
    h('h1', isFirstVisit ? 'Welcome to Cardroom' : 'Set up a night'),
    h('.ways', ways),
    h('p', { role: 'status' }, doing),
  );
}

function nothingYet() {
  const words = 'Your link is working. As soon as the director has set up a night, it will appear here.';
  return h('.placard.welcome', h('h1', 'There is no night yet'), h('p', words));
}

/** @type {(title: string, words: string, ...controls: Content[]) => Content} */
const way = (title, words, ...controls) => h('section.panel', { key: title }, h('h2', title), h('p', words), h('.tools', controls));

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
  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const name = typedName.trim();
    begun = !name || (await act('club/set', { name }, { what: 'The club’s name' })).landed;
    redraw();
  }
  /** @param {File} file */
  async function restore(file) {
    try {
      const { desk } = await slowly('laptop/restore', file);
      sayOnNextPage('The club has been restored. If it had an automatic backup, turn that on again under Club.');
      goTo(desk);
    } catch (trouble) {
      if (!(trouble instanceof Trouble) || trouble.code !== 'damaged') throw trouble;
      const salvage = () => busy('Repairing…', async () => goTo(`${(await slowly('laptop/repair', file)).desk}/repair`));
      say('question', { tone: 'refused', text: trouble.message, controls: compact('Save what is whole', salvage) });
    }
  }
  async function playDemo() {
    demo = await slowly('laptop/demo');
    // It can be ended from its own page, so its links are good only until the director has been away.
    document.addEventListener('visibilitychange', forgetDemo, { once: true });
  }
  function forgetDemo() {
    demo = undefined;
    redraw();
  }
  const disabled = Boolean(doing);
  return [
    newClub(start, disabled),
    way(
      'From another laptop',
      'A backup holds the whole club: members, seasons and every night.',
      backupChooser('Restore a backup', (file) => busy('Checking the backup, and restoring it…', () => restore(file)), disabled),
    ),
    demo
      ? way('The demo is ready', 'Bots have played a season and its playoff, and have kept you a seat for tonight.', demoLinks(demo))
      : way(
          'Just looking',
          'A sample club with a season behind it. Your own is not touched.',
          button('Try the demo', () => busy('Bots are playing a season…', playDemo), { disabled }),
        ),
  ];
}

/**
 * @param {(event: Event) => unknown} onsubmit
 * @param {boolean} disabled
 */
function newClub(onsubmit, disabled) {
  /** @param {Event} event */
  function oninput(event) {
    typedName = valueIn(event);
  }
  const name = field('The club’s name', 'name', { value: typedName, placeholder: 'or leave it until later', oninput });
  return h(
    'section.panel',
    { key: 'new' },
    h('h2', 'A new club'),
    h('p', 'It is kept on this laptop, and needs no internet.'),
    h('form', { onsubmit }, name, h('.tools', h('button.primary', { disabled }, 'Start a club'))),
  );
}

/** @param {Demo} demo */
function demoLinks({ desk, seats }) {
  const plays = seats.map(({ game, url }) => link(`Play ${game}`, url, { class: 'button' }));
  return [link('Direct it', desk, { class: 'button' }), plays];
}

/**
 * @param {View} view
 * @param {Record<string, Game>} games
 */
function firstSteps(view, games) {
  return [
    way(
      'Tonight',
      'Create the night, and add people as they arrive.',
      primary('New night…', () => createTournament(view, games)),
    ),
    way(
      'Before you play',
      'If you keep a list of members, or want a season’s table, begin with those.',
      linkTo('Add members', { section: 'members' }, { class: 'button' }),
      linkTo('Start a season', { section: 'leagues' }, { class: 'button' }),
    ),
  ];
}
