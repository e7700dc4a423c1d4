// Closing a season: its playoff, its pot, and who would be champion.

import { act, preview, sendRemedy } from '../lib/act.js';
import { Trouble } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { remedyButtons } from '../lib/remedies.js';
import { and, money } from '../lib/words.js';
import { choice, field, form } from '../parts/form.js';
import { figure, row } from '../parts/panel.js';
import { reviewed } from './changes.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Actions, League, Rescored } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 * @typedef {Actions['league/close']['request']} Plan
 * @typedef {object} Questions What a form asks. It leaves out the playoff if there are no playoffs, and the pot if that is empty.
 * @property {string[]} playoffs
 * @property {number} pot
 * @property {string[]} others the open seasons that the pot could go to
 */

/** @param {League | undefined} league */
export function crowned(league) {
  const champions = league?.champions ?? [];
  if (champions.length > 1) return `${and(champions)} are joint champions`;
  if (champions.length === 1) return `${champions[0]} is the champion`;
  return league?.playoff ? 'Its playoff has no winner, so there is no champion' : 'Nobody has qualified, so there is no champion';
}

const forGood = () =>
  h('p.small', 'No night joins a closed season. Any later change to its table needs a reason, which everyone will see.');

/** @type {(name: string, questions: Questions) => unknown} */
export function closeSeason(name, questions) {
  const verb = 'Close the season';
  if (questions.playoffs.length > 0 || questions.pot > 0) return ask(name, questions, { title: `Close ${name}`, verb, closing: true });
  /** @param {Rescored} rescored */
  const lead = ({ league }) => [h('h3', crowned(league)), forGood()];
  return act('league/close', { name }, { what: `Closing ${name}`, review: reviewed(verb, lead) });
}

/** @type {(name: string, questions: Questions) => unknown} */
export const namePlayoff = (name, questions) => ask(name, { ...questions, pot: 0 }, { title: `The playoff of ${name}`, verb: 'Name it' });

/** @type {(name: string, questions: Questions) => unknown} */
export const settlePot = (name, questions) => ask(name, { ...questions, playoffs: [] }, { title: `The pot of ${name}`, verb: 'Settle it' });

/**
 * ask opens a form that shows, as it is filled in, who would be champion and who would get what.
 * @param {string} name
 * @param {Questions} questions
 * @param {{title: string, verb: string, closing?: boolean}} purpose Only a season that is being closed may go without either.
 */
function ask(name, { playoffs, pot, others }, { title, verb, closing }) {
  const outcome = tryingOut(() => opened.redraw());
  const first = { playoff: closing ? '' : (playoffs[0] ?? ''), pot: pot > 0 ? 'payout' : '', payout: USUAL_PAYOUT, carry: others[0] };

  /** @type {(typed: Typed) => Plan} */
  function planOf(typed) {
    const { playoff, pot, payout, carry } = { ...first, ...typed };
    return {
      name,
      playoff: playoff || undefined,
      payout: pot === 'payout' ? sharesIn(payout) : undefined,
      carry: pot === 'carry' ? carry : undefined,
    };
  }

  /** @param {Typed} typed */
  function fields(typed) {
    const plan = planOf(typed);
    /** @type {[string, string][]} */
    const noPlayoff = closing ? [['', 'None: the table decides']] : [];
    return [
      playoffs.length > 0 && choice('Playoff', 'playoff', [...noPlayoff, ...playoffs]),
      pot > 0 && choice(`The ${money(pot)} in the pot`, 'pot', potChoices(others, closing)),
      plan.payout && payoutField(),
      plan.carry && carryField(others),
      pot > 0 && others.length === 0 && h('p.small', 'To carry the pot over, create the next season first.'),
      outcome.draw(plan),
      closing && forGood(),
    ];
  }

  /** @type {Submit} */
  function send(typed, after) {
    // Its cause may have gone since, and no season is closed before its champion and its prizes have been shown.
    if (outcome.isRefused()) return outcome.again(planOf(typed));
    return act('league/close', planOf(typed), { what: closing ? `Closing ${name}` : title, after });
  }
  const opened = form(title, fields, verb, send);
}

/**
 * @param {string[]} others
 * @param {boolean} [closing]
 */
function potChoices(others, closing) {
  /** @type {[string, string][]} */
  const choices = [['payout', 'Pay it out']];
  if (others.length > 0) choices.push(['carry', 'Carry it to another season']);
  if (closing) choices.push(['', 'Decide later']);
  return choices;
}

const USUAL_PAYOUT = '50, 30, 20';

export const payoutField = () => field('Each place’s percentage', 'payout', { required: true, value: USUAL_PAYOUT });

/** @param {string[]} seasons */
export const carryField = (seasons) => choice('Carry it to', 'carry', seasons, { required: true });

/** @param {string} typed */
export const sharesIn = (typed) => typed.split(/[\s,]+/).filter(Boolean);

/**
 * tryingOut draws what a plan would come to, and knows whether it was last seen to be refused.
 * @param {() => void} redraw
 */
function tryingOut(redraw) {
  let wanted = '';
  let isRefused = false;
  /** @type {{plan: string, content: Content}} */
  let shown = { plan: '', content: h('p.small', 'Looking…') };

  /**
   * refusal offers what would let the season be closed, and looks again once that has been done.
   * @type {(plan: Plan, trouble: Trouble) => Content}
   */
  function refusal(plan, { message, remedies }) {
    const after = () => tryOut(plan);
    const others = remedies.filter(({ kind }) => kind !== 'retry');
    return [h('p.refusal', message), remedyButtons(others, (remedy, values) => sendRemedy(remedy, values, after))];
  }

  /** @param {Plan} plan */
  async function tryOut(plan) {
    const asked = wanted;
    const outcome = await preview('league/close', plan).catch((trouble) => trouble);
    if (asked !== wanted) return;
    shown = { plan: asked, content: outcome instanceof Trouble ? refusal(plan, outcome) : ending(outcome.result.league) };
    isRefused = outcome instanceof Trouble;
    redraw();
  }

  /** @param {Plan} plan */
  function draw(plan) {
    if (JSON.stringify(plan) !== wanted) {
      wanted = JSON.stringify(plan);
      tryOut(plan);
    }
    return h('.ending', { key: 'ending', role: 'status', 'aria-busy': shown.plan !== wanted }, shown.content);
  }
  return { draw, isRefused: () => isRefused && shown.plan === wanted, again: tryOut };
}

/** @param {League} league */
function ending(league) {
  const { playoff, leaders, prizes, settlement } = league;
  const won = prizes?.map(({ player, prize }) => row(player, figure(money(prize))));
  return [
    h('h3', crowned(league)),
    playoff && h('p', `${playoff} gives no points in this season.`),
    leaders && h('p', `${and(leaders)} ${leaders.length > 1 ? 'are the table’s joint leaders' : 'is the table’s leader'}.`),
    won ? h('ul.rows', won) : settlement?.map((says) => h('p', says)),
  ];
}
