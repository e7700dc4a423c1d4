// A season's rule, when it is created and afterwards. The club works out what a rule does: this only asks.

import { go } from '../director/place.js';
import { act, attempt, preview } from '../lib/act.js';
import { ask, Trouble, wait } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { choice, field, form, tick } from '../parts/form.js';
import { seasonTable } from './table.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Actions, Grid, League, LeagueTable } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 * @typedef {Actions['league/create']['request']} Plan
 * @typedef {object} Part One question about a rule.
 * @property {(league?: League) => Typed} saved what its fields start with, for a league or for a new one
 * @property {(typed: Typed, saved: Typed) => Content} fields
 * @property {(typed: Typed) => Plan | undefined} plan its keys in a request, once it is filled in
 */

const PRESETS = {
  sqrt: 'More for a bigger night: 10 × √(players ÷ place)',
  linear: 'One for playing, and one for each player beaten',
  neau: 'Dr. Neau’s, which weighs the buy-in',
  pokerstars: 'PokerStars’, for the top 15%',
};

const OWN_POINTS = 'In a formula, n is the number of players, r the place, b the buy-in, e all that the player paid and k their knockouts.';

/** @type {Part} */
const POINTS = {
  saved(league) {
    const points = league?.points ?? Object.keys(PRESETS)[0];
    return points in PRESETS ? { preset: points, points: '' } : { preset: '', points };
  },
  fields: (typed, saved) => [
    choice('Points for a night', 'preset', [...Object.entries(PRESETS), ['', 'Our own list, or a formula']], { value: saved.preset }),
    !typed.preset && [
      field('For each place, or a formula', 'points', { value: saved.points, required: true, placeholder: '10, 6, 4, 2' }),
      h('p.small', OWN_POINTS),
    ],
  ],
  plan: ({ preset, points }) => (preset || points.trim() ? { points: preset || points } : undefined),
};

const COUNTED = { all: 'Every result', best: 'Each player’s best few', drop: 'All but the worst few' };

/** @type {Part} */
const COUNTING = {
  saved(league) {
    if (league?.best) return { counted: 'best', few: String(league.best) };
    return league?.drop ? { counted: 'drop', few: String(league.drop) } : { counted: 'all', few: '' };
  },
  fields(typed, saved) {
    const few = typed.counted === 'best' ? 'How many count' : 'How many are dropped';
    return h(
      '.pair.wide',
      choice('Results that count', 'counted', Object.entries(COUNTED), { value: saved.counted }),
      typed.counted !== 'all' && field(few, 'few', { type: 'number', min: 1, required: true, value: saved.few }),
    );
  },
  plan({ counted, few }) {
    if (counted === 'all') return { best: 0 };
    if (!Number.isInteger(Number(few)) || Number(few) < 1) return undefined;
    return counted === 'best' ? { best: Number(few) } : { drop: Number(few) };
  },
};

const GUESTS = { 'close-up': 'Members move up past them', count: 'Members keep the places that they played for' };

/** @type {Part} */
const TERMS = {
  saved: (league) => ({
    attendance: String(league?.attendance ?? ''),
    min_events: String(league?.min_events ?? ''),
    guests: league?.guests ?? 'close-up',
  }),
  fields: (_, saved) =>
    h(
      'details',
      { open: Boolean(saved.attendance || saved.min_events || saved.guests === 'count') },
      h('summary', 'Attendance, qualifying and guests'),
      h(
        '.pair.wide',
        field('Extra points for each night played', 'attendance', { type: 'number', min: 0, step: 0.01, value: saved.attendance }),
        field('Nights needed to qualify', 'min_events', { type: 'number', min: 0, value: saved.min_events }),
      ),
      choice('When guests finish ahead', 'guests', Object.entries(GUESTS), { value: saved.guests }),
    ),
  plan: ({ attendance, min_events: fewest, guests }) => ({ attendance: Number(attendance), min_events: Number(fewest), guests }),
};

/**
 * sources asks which leagues a table is over. A box that is not ticked is missing from what was
 * typed, so until something has been, the saved ones stand.
 * @param {Page} page
 * @param {League} [league]
 */
function sources({ view, games }, league) {
  const others = view.leagues.filter((name) => name !== league?.name);
  /** @type {[string, string][]} */
  const titles = Object.values(games).map(({ name, title }) => [name, title]);
  /** @param {Typed} typed */
  const ticked = (typed) => (typed.game === undefined ? (league?.of ?? []) : others.filter((name) => typed[`of ${name}`]));
  const offered = league ? Boolean(league.of) : others.length > 0;
  const boxes = others.map((name) => tick(name, `of ${name}`, league?.of?.includes(name)));
  return {
    fields:
      offered &&
      h(
        'details',
        { open: Boolean(league) },
        h('summary', 'A table over other seasons, such as all time'),
        h('div', boxes),
        choice('Counting', 'game', [['all', 'Every game'], ...titles], { value: league?.game ?? 'all' }),
      ),
    /** @type {(typed: Typed) => Plan | undefined} */
    plan(typed) {
      const of = ticked(typed);
      if (of.length > 0) return { of, game: typed.game };
      return league?.of ? undefined : {};
    },
  };
}

const PARTS = [POINTS, COUNTING, TERMS];

/**
 * ruleForm returns the fields of a league's rule, and the plan that they make once all are filled in.
 * @param {Page} page
 * @param {League} [league]
 */
function ruleForm(page, league) {
  /** @type {Typed} */
  const saved = Object.assign({}, ...PARTS.map((part) => part.saved(league)));
  const over = sources(page, league);
  return {
    over,
    /** @param {Typed} typed */
    fields: (typed) => PARTS.map((part) => h('.fields', part.fields({ ...saved, ...typed }, saved))),
    /** @type {(typed: Typed) => Plan | undefined} */
    plan(typed) {
      const plans = [...PARTS.map((part) => part.plan({ ...saved, ...typed })), over.plan(typed)];
      return plans.every(Boolean) ? Object.assign({}, ...plans) : undefined;
    },
  };
}

/** @param {Page} page */
export function createSeason(page) {
  const rule = ruleForm(page);
  const earlier = [...page.view.leagues].reverse();
  /** @param {Typed} typed */
  const fields = (typed) => [
    field('Name', 'name', { required: true, placeholder: 'Winter' }),
    earlier.length > 0 && choice('Copy the rule of', 'like', [['', 'None'], ...earlier]),
    h('.fields', !typed.like && rule.fields(typed)),
    rule.over.fields,
  ];

  form('New season', fields, 'Create', (typed, close) => {
    /** @param {League} league */
    function after(league) {
      close();
      go({ section: 'leagues', league: league.name });
    }
    const plan = typed.like ? { like: typed.like, ...rule.over.plan(typed) } : rule.plan(typed);
    return act('league/create', { name: typed.name, ...plan }, { what: `Creating ${typed.name}`, after });
  });
}

/**
 * changeRule asks how the league stands, since the page may not have heard yet of a change, and saving would take that back.
 * @param {Page} page
 * @param {string} name
 */
export function changeRule(page, name) {
  return attempt(async () => {
    const standings = await ask('screen/league', { name, trial: true });
    openRule(page, standings);
  });
}

/**
 * @param {Page} page
 * @param {LeagueTable} standings
 */
function openRule(page, standings) {
  const { name } = standings.league;
  const rule = ruleForm(page, standings.league);
  const trial = tryingOut(standings, rule.plan({}), () => opened.redraw());
  /** @param {Typed} typed */
  const fields = (typed) => h('.trial', h('.fields', rule.fields(typed), rule.over.fields), trial(rule.plan(typed)));
  const done = () => `${name} has been scored again, from its first night.`;

  /** @type {Submit} */
  const save = async (typed, after) => {
    const plan = rule.plan(typed);
    if (plan) await act('league/set', { name, ...plan }, { what: 'The new rule', done, after });
  };
  const opened = form(`The rule of ${name}`, fields, 'Save the rule', save, { look: 'rule-dialog' });
}

/** How long typing must pause before a rule is tried. */
const PAUSE = 200;

/**
 * tryingOut returns a function that draws the table that a plan would make.
 * @param {LeagueTable} standings
 * @param {Plan | undefined} current the plan that made them
 * @param {() => void} redraw
 */
function tryingOut(standings, current, redraw) {
  let wanted = JSON.stringify(current);
  /** @type {{plan: string, outcome: Grid | Trouble}} */
  let shown = { plan: wanted, outcome: standings.table };

  /** @param {Plan} plan */
  async function tryOut(plan) {
    const asked = wanted;
    await wait(PAUSE);
    if (asked !== wanted) return;
    const outcome = await preview('league/set', { name: standings.league.name, ...plan }).then(
      ({ grids }) => grids[0],
      (trouble) => trouble,
    );
    if (asked !== wanted) return;
    shown = { plan: asked, outcome };
    redraw();
  }

  /** @param {Plan | undefined} plan */
  return (plan) => {
    const changed = JSON.stringify(plan) !== wanted;
    wanted = JSON.stringify(plan);
    if (changed && plan) tryOut(plan);
    const { outcome } = shown;
    const heading = h(
      'p.small',
      plan ? 'The table, by this rule. Nothing changes until you save it.' : 'Fill the rule in to see its table.',
    );
    const table = outcome instanceof Trouble ? h('p.refusal', outcome.message) : seasonTable(outcome);
    return h('.outcome', { tabindex: 0 }, heading, h('div', { 'aria-busy': shown.plan !== wanted }, table));
  };
}
