// The form for a tournament's settings, when it is created and afterwards.

import { go } from '../director/place.js';
import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { loadedForm } from '../parts/loaded.js';
import { isShown, newDraft, partsOf, take, takeGame } from './draft.js';
import { control, input, select } from './fields.js';
import { levelList } from './levels.js';
import { poolFields } from './prices.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Choice, Desk as View, Field, Game } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 * @import { Draft } from './draft.js'
 * @import { Editor } from './fields.js'
 * @import { Loaded } from '../parts/loaded.js'
 */

/** @type {(title: string, verb: string, load: (redraw: () => void) => Promise<Loaded>) => Promise<void>} */
const openForm = (title, verb, load) => loadedForm(title, verb, load, { look: 'wide-dialog' });

/**
 * @param {View} view
 * @param {Record<string, Game>} games
 * @param {string} [league] that it is to count in, unless the director says otherwise
 */
export function createTournament(view, games, league) {
  return openForm('New night', 'Create', async (redraw) => {
    const [blanks, nights] = await Promise.all([ask('screen/new-settings'), ask('tournament/list')]);
    const leagues = view.open_leagues ?? [];
    const draft = newDraft(blanks, blanks[0]);
    draft.typed.league = league && leagues.includes(league) ? league : (leagues.at(-1) ?? '');
    const editor = { draft, leagues, redraw };
    const earlier = nights.map(({ name }) => name).reverse();
    return { fields: () => newFields(editor, games, earlier), submit: (_, close) => create(draft, suggestedName(earlier), close) };
  });
}

/** @param {string[]} earlier the nights that the club has */
const suggestedName = (earlier) => `Week ${earlier.length + 1}`;

/** @type {(draft: Draft, suggested: string, close: () => void) => Promise<unknown>} */
function create(draft, suggested, close) {
  const { game, like, seed } = draft.typed;
  const name = draft.typed.name || suggested;
  const request = Object.assign({ name, game, like, seed }, ...Object.values(partsOf(draft)));
  /** @param {{name: string}} night */
  function after(night) {
    close();
    go({ tournament: night.name });
  }
  return act('tournament/create', request, { what: `Creating ${name}`, after });
}

/**
 * @param {Editor} editor
 * @param {Record<string, Game>} games
 * @param {string[]} earlier the tournaments that can be copied
 */
function newFields(editor, games, earlier) {
  const { draft } = editor;
  /** @type {[string, string][]} */
  const titles = Object.values(games).map(({ name, title }) => [name, title]);
  const name = input(draft, 'Name', 'name', { placeholder: suggestedName(earlier) });
  const game = select(draft, 'Game', 'game', titles, { oninput: (/** @type {Event} */ event) => takeGame(draft, valueIn(event)) });
  const seed = input(draft, 'Seed, for a rehearsal', 'seed', {
    placeholder: 'none',
    title: 'Its draws repeat, bots may play, and it is kept out of real seasons',
  });
  return [h('.pair.wide', name, earlier.length > 0 && copier(editor, earlier)), settings(editor, game, seed)];
}

/**
 * copier fills the form in from an earlier tournament, but for its date, and a league whose season is over.
 * @param {Editor} editor
 * @param {string[]} earlier
 */
function copier({ draft, leagues, redraw }, earlier) {
  /** @param {Field} field */
  const isCopied = ({ type, typed }) => (type === 'league' ? !typed || leagues.includes(typed) : type !== 'date');
  /** @param {Event} event */
  function oninput(event) {
    const tournament = valueIn(event);
    draft.typed.like = tournament;
    if (!tournament) return;
    attempt(async () => {
      const copied = await ask('screen/settings', { tournament, to_copy: true });
      if (draft.typed.like !== tournament) return;
      take(draft, copied, isCopied);
      redraw();
    });
  }
  return select(draft, 'Copy the settings of', 'like', [['', 'None'], ...earlier], { oninput });
}

/** @param {Desk} desk */
export function changeSettings({ view, floor, night, tournament }) {
  return openForm('Settings', 'Save', async (redraw) => {
    const [blanks, filled] = await Promise.all([ask('screen/new-settings'), ask('screen/settings', { tournament })]);
    const draft = newDraft(blanks, filled);
    const before = partsOf(draft);
    const leagues = view.leagues.filter((name) => name === night.league || view.open_leagues?.includes(name));
    const started = night.state === 'registering' ? undefined : { tournament, clock: floor.clock };
    const editor = { draft, leagues, started, redraw };
    return { fields: () => settings(editor), submit: (_, close) => save(tournament, before, partsOf(draft), close) };
  });
}

/**
 * save sends the parts of the settings that have changed.
 * @param {string} tournament
 * @param {ReturnType<typeof partsOf>} before
 * @param {ReturnType<typeof partsOf>} parts
 * @param {() => void} close
 */
async function save(tournament, before, parts, close) {
  const changed = Object.keys(parts).filter((name) => JSON.stringify(parts[name]) !== JSON.stringify(before[name]));
  if (changed.length === 0) return close();
  const request = Object.assign({ tournament }, ...changed.map((name) => parts[name]));
  await act('tournament/set', request, { what: 'The settings', done: () => 'The settings are saved.', after: close });
}

/**
 * @param {Editor} editor
 * @param {Content} [game] a field that only a new tournament has
 * @param {Content} [seed] another
 */
function settings(editor, game, seed) {
  const { draft } = editor;
  const shown = draft.fields.filter((field) => isShown(draft, field));
  /** @param {Field['section']} section */
  const unfolded = (section) => shown.filter((field) => field.section === section && !field.group);
  /** @param {Field[]} fields */
  const controls = (fields) => fields.map((field) => control(editor, field));
  /** @param {Field['section'][]} sections */
  const within = (...sections) => shown.filter(({ section }) => sections.includes(section));

  const play = unfolded('play');
  const levels = play.find(({ type }) => type === 'levels');
  const variants = play.find(({ type }) => type === 'variants');
  const choices = play.filter(({ type }) => type === 'choice');
  const typed = play.filter((field) => field !== levels && field !== variants && !choices.includes(field));
  const clocks = unfolded('clocks');
  const dates = within('dates');
  return h(
    '.fields.settings',
    h('.pair', game, controls(unfolded('basics'))),
    h('.pair', controls(typed)),
    h('.pair.wide', controls(choices)),
    levels && levelList(editor, levels.label),
    clocks.length > 0 && h('.pair', controls(clocks)),
    variants && variantList(draft, variants),
    h('.pair', controls(unfolded('prices'))),
    folds(editor, within('prices')),
    folds(editor, within('basics', 'play', 'clocks')),
    h('details', h('summary', seed ? `${dates[0].group}, or a rehearsal` : dates[0].group), h('.pair', controls(dates), seed)),
  );
}

/**
 * folds keeps the settings that most clubs never use out of the way, a fold for each group.
 * @param {Editor} editor
 * @param {Field[]} fields
 */
function folds(editor, fields) {
  const groups = new Set(fields.map(({ group }) => group).filter(Boolean));
  return [...groups].map((group) => {
    const cuts = fields.find((field) => field.group === group && field.type === 'cuts');
    const others = fields.filter((field) => field.group === group && field !== cuts);
    const controls = others.map((field) => control(editor, field));
    return h('details', { key: group }, h('summary', group), cuts ? poolFields(editor, cuts, others) : h('.pair', controls));
  });
}

/**
 * @param {Draft} draft
 * @param {Field} variants
 */
function variantList(draft, { key, label, choices = [] }) {
  const boxes = choices.map((choice) => variantBox(draft, choice));
  return boxes.length > 0 && h('fieldset', { name: key }, h('legend', label), boxes);
}

/**
 * @param {Draft} draft
 * @param {Choice} variant
 */
function variantBox(draft, { value, label }) {
  const checked = draft.variants.includes(value);
  function oninput() {
    draft.variants = checked ? draft.variants.filter((other) => other !== value) : [...draft.variants, value];
  }
  return h('label.tick', { key: value }, h('input', { type: 'checkbox', checked, oninput }), label);
}
