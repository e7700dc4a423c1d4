// The form for a tournament's settings, when it is created and afterwards.

import { act, attempt } from '../lib/act.js';
import { msLeft } from '../lib/clock.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { form } from '../lib/form.js';
import { NEW_LEAGUE, newDraft, partsOf, takeFormat, takeGame, takeNight } from './draft.js';
import { DECIMAL, input, MONEY, select, valueIn, WHOLE } from './fields.js';
import { levelList } from './levels.js';
import { deskOf, quietly } from './night.js';
import { priceFields } from './prices.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Setting, Variant, Desk as View } from '../lib/types.d.ts'
 * @import { Draft } from './draft.js'
 * @import { Editor } from './fields.js'
 * @import { Desk } from './night.js'
 */

/**
 * @param {View} view
 * @param {Record<string, Game>} games
 * @param {string} [league] that it is to count in, unless the director says otherwise
 */
export function createTournament(view, games, league) {
  const leagues = view.open_leagues ?? [];
  const draft = newDraft(Object.values(games)[0]);
  draft.typed.league = league && leagues.includes(league) ? league : (leagues.at(-1) ?? '');
  /** @type {Editor} */
  const editor = { draft, leagues, redraw: () => opened.redraw() };
  const earlier = view.tournaments.map(({ name }) => name).reverse();
  /** @type {[string, string][]} */
  const titles = Object.values(games).map(({ name, title }) => [name, title]);

  const fields = () => [
    h(
      '.pair.wide',
      input(draft, 'Name', 'name', { required: true, placeholder: `week-${earlier.length + 1}` }),
      earlier.length > 0 && copier(editor, earlier, games),
    ),
    settings(
      editor,
      select(draft, 'Game', 'game', titles, { oninput: (/** @type {Event} */ event) => takeGame(draft, games[valueIn(event)]) }),
      input(draft, 'Seed, for a rehearsal', 'seed', {
        placeholder: 'none',
        title: 'Its draws repeat, bots may play, and it is kept out of real leagues',
      }),
    ),
  ];

  const opened = form('New tournament', fields, 'Create', async () => {
    const { name, game, like, seed } = draft.typed;
    const request = Object.assign({ name, game, like, seed }, ...partsOf(draft));
    await act('tournament/create', request, {
      what: `Creating ${name}`,
      done: quietly,
      after: (night) => location.assign(deskOf(night.name)),
    });
  });
}

/**
 * copier fills the form in from an earlier tournament.
 * @param {Editor} editor
 * @param {string[]} earlier
 * @param {Record<string, Game>} games
 */
function copier({ draft, leagues, redraw }, earlier, games) {
  /** @param {Event} event */
  function oninput(event) {
    const tournament = valueIn(event);
    draft.typed.like = tournament;
    if (!tournament) return;
    attempt(async () => {
      const night = await ask('tournament/show', { tournament });
      if (draft.typed.like !== tournament) return;
      const { league } = draft.typed;
      takeNight(draft, night, games[night.game]);
      if (night.from_pot) draft.typed.added = ''; // that money has been paid out
      if (night.league && !leagues.includes(night.league)) draft.typed.league = league; // since its season is over
      redraw();
    });
  }
  return select(draft, 'Copy the settings of', 'like', [['', 'None'], ...earlier], { oninput });
}

/** @param {Desk} desk */
export function changeSettings({ view, floor, night, tournament, game }) {
  const draft = newDraft(game);
  takeNight(draft, night, game);
  draft.typed.date = night.date ?? '';
  const before = partsOf(draft).map((part) => JSON.stringify(part));
  const started = night.state !== 'registering';
  const clock = { ...floor.clock, ends: Date.now() + msLeft(floor.clock) };
  /** @type {Editor} */
  const editor = {
    draft,
    leagues: view.leagues.filter((name) => name === night.league || view.open_leagues?.includes(name)),
    started,
    clock: started ? clock : undefined,
    redraw: () => opened.redraw(),
  };

  const opened = form(
    'Settings',
    () => settings(editor),
    'Save',
    async (_, close) => {
      const changed = partsOf(draft).filter((part, at) => JSON.stringify(part) !== before[at]);
      if (changed.length === 0) return close();
      await act('tournament/set', Object.assign({ tournament }, ...changed), { what: 'The settings', done: () => 'Saved.', after: close });
    },
  );
}

/**
 * @param {Editor} editor
 * @param {Content} [game] the fields that only a new tournament has
 * @param {Content} [seed]
 */
function settings(editor, game, seed) {
  const { draft } = editor;
  const levels = draft.own.find(({ type }) => type === 'levels');
  /** @param {string[]} types */
  const own = (...types) =>
    draft.own.filter(({ type, group }) => !group && types.includes(type)).map((setting) => ownField(editor, setting));
  const variants = draft.game.variants?.map((variant) => variantBox(draft, variant));
  return h(
    '.fields.settings',
    h('.pair', game, playFields(editor), leagueFields(editor)),
    h('.pair', own('number', 'time')),
    h('.pair.wide', own('choice')),
    levels && levelList(editor, levels.label),
    draft.typed.cards === 'dealt' && h('.pair', shotClockFields(draft)),
    variants && h('fieldset', { name: 'variants' }, h('legend', 'Variants'), variants),
    priceFields(editor),
    foldedGroups(editor),
    rareFields(draft, seed),
  );
}

/**
 * @param {Draft} draft
 * @param {Content} [seed]
 */
function rareFields(draft, seed) {
  return h(
    'details',
    h('summary', seed ? 'Date, or a time to end by, or a rehearsal' : 'Date, or a time to end by'),
    h('.pair', input(draft, 'Date', 'date', { type: 'date' }), input(draft, 'End by', 'end_by', { type: 'time' }), seed),
  );
}

/**
 * foldedGroups keeps the settings that most clubs never use out of the way.
 * @param {Editor} editor
 */
function foldedGroups(editor) {
  const { own } = editor.draft;
  const groups = new Set(own.map(({ group }) => group).filter(Boolean));
  return [...groups].map((group) => {
    const fields = own.filter((setting) => setting.group === group).map((setting) => ownField(editor, setting));
    return h('details', { key: group }, h('summary', group), h('.pair', fields));
  });
}

/** @type {[string, string][]} */
const CARDS = [
  ['real', 'Real cards'],
  ['dealt', 'Dealt to phones'],
];

/** @param {Editor} editor */
function playFields({ draft, started }) {
  const { formats, min_seats: min, max_seats: max } = draft.game;
  /** @type {[string, string][]} */
  const titles = formats.map(({ name, title }) => [name, title]);
  /** @param {Event} event */
  const oninput = (event) => takeFormat(draft, valueIn(event));
  return [
    select(draft, 'Cards', 'cards', CARDS, { disabled: started }),
    select(draft, 'Format', 'format', titles, { disabled: started, oninput }),
    input(draft, 'Most at a table', 'table_size', { ...WHOLE, min, max, required: true }),
  ];
}

/** @param {Editor} editor */
function leagueFields({ draft, leagues }) {
  return [
    select(draft, 'League', 'league', [['', 'None'], ...leagues, [NEW_LEAGUE, 'A new one…']]),
    draft.typed.league === NEW_LEAGUE && input(draft, 'The league’s name', 'new_league', { required: true }),
  ];
}

/**
 * @param {Editor} editor
 * @param {Setting} setting
 */
function ownField({ draft, started }, { key, label, type, choices = [], fixed, otherwise: placeholder = 'none' }) {
  const disabled = started && fixed;
  if (type === 'time') return input(draft, `${label}, in minutes`, key, { ...DECIMAL, placeholder, disabled });
  if (type === 'money') return input(draft, label, key, MONEY);
  if (type === 'number') return input(draft, label, key, { ...WHOLE, placeholder, disabled });
  /** @type {[string, string][]} */
  const options = choices.map((option) => [option.value, option.label]);
  return select(draft, label, key, options, { disabled });
}

/** @param {Draft} draft */
function shotClockFields(draft) {
  const seconds = { ...DECIMAL, placeholder: 'no limit' };
  return [input(draft, 'Seconds to move', 'shot_clock', seconds), input(draft, 'Seconds to challenge', 'challenge_clock', seconds)];
}

/**
 * @param {Draft} draft
 * @param {Variant} variant
 */
function variantBox(draft, { name, title }) {
  const checked = draft.variants.includes(name);
  function oninput() {
    draft.variants = checked ? draft.variants.filter((other) => other !== name) : [...draft.variants, name];
  }
  return h('label.tick', { key: name }, h('input', { type: 'checkbox', checked, oninput }), title);
}
