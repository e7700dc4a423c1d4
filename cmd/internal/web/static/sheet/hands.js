// Recording hands, as summaries or card by card.

import { h } from '../lib/dom.js';
import { numberOf } from '../lib/hands.js';
import { textOf } from '../lib/sentence.js';
import { kept } from '../lib/storage.js';
import { undo } from '../lib/undo.js';
import { notice } from '../parts/notice.js';
import { board } from './board.js';
import { fullStep, fullVerbs } from './full.js';
import { holdingUp, refusal, unsent } from './news.js';
import { verbOf } from './outlook.js';
import { pad } from './pad.js';
import { seatingOf } from './queue.js';
import { lastHand } from './result.js';
import { awaitsHolders, nameAt, whoHeld } from './steps.js';
import { summaryStep, summaryVerbs } from './summary.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Verb } from '../lib/types.d.ts'
 * @import { Queue } from './queue.js'
 * @import { View } from './sheet.js'
 * @import { Draft, Scene, Step } from './steps.js'
 */

export class Hands {
  /** The draft after each of its taps, so that they can be taken back in turn. */
  #trail = kept('draft', /** @type {Draft[]} */ ([]));
  #queue;
  #redraw;

  /**
   * @param {Queue} queue
   * @param {() => void} redraw
   */
  constructor(queue, redraw) {
    this.#queue = queue;
    this.#redraw = redraw;
  }

  /** forget drops whatever has been chosen and not yet entered. */
  forget() {
    this.#trail.set(null);
  }

  /**
   * tableChanged keeps a summary that has been begun, while its names mean what they did.
   * It is still for the hand that it was begun in, so the club can tell if that is in already.
   * @param {View} [view]
   */
  tableChanged(view) {
    const seating = this.#trail.get().at(-1)?.seating;
    if (!view || view.table?.unfinished || seating !== seatingOf(view)) this.forget();
  }

  /**
   * @param {Pick<Scene, 'view' | 'table' | 'game' | 'outlook'>} given
   * @param {boolean} wantsSummary
   * @param {Content} notices
   * @param {Content} ways of recording, to choose from between hands
   */
  draw(given, wantsSummary, notices, ways) {
    const { view, table, game, outlook } = given;
    const begunAsSummary = !!view.summary && outlook.ended === 0;
    const summary = outlook.begun ? begunAsSummary : wantsSummary;
    const scene = this.#scene(given, summary && !outlook.begun);
    const { stop } = this.#queue;
    const refused = stop && !stop.mending;
    const step = refused ? { asks: 'Nothing more is taken until that is settled.' } : stepOf(scene, summary);
    const verbs = summary ? summaryVerbs(view, game).slice(1) : fullVerbs(view, game);
    const keys = {
      takeBack: refused ? undefined : () => this.#takeBack(scene),
      toggle: (/** @type {Verb} */ verb) => this.#toggle(scene, verb, summary),
      hasDone: summary || !!verbOf(game, (verb) => verb.target),
    };
    const isBetweenHands = !outlook.begun && this.#trail.get().length === 0;
    const sheet = [
      unsent(this.#queue),
      enteredMeanwhile(scene),
      summary !== wantsSummary && notice('This hand was begun the other way. Finish it, or drop it from the menu.'),
      isBetweenHands && outlook.ended === 0 && lastHand(view),
      holdingUp(view, table),
      table.plain_waiting && notice(table.plain_waiting),
      notices,
      h('section.panel.plain', board(scene, step)),
      outlook.current && outlook.begun && lastNotes(view),
      ways,
    ];
    const mending = { awaited: nameAt(table, outlook.turns.at(0)?.seat), reopen: (/** @type {Draft[]} */ trail) => this.#setTrail(trail) };
    // The key brings the top back into view as a hand ends, since that is where its coins are.
    const key = `${table.last?.id} ${isBetweenHands}`;
    return [
      h('main', { key, tabindex: 0 }, h('.stack.sheets', refused ? refusal(this.#queue, stop, mending) : sheet)),
      pad(scene, step, verbs, keys),
    ];
  }

  /**
   * @param {Pick<Scene, 'view' | 'table' | 'game' | 'outlook'>} given
   * @param {boolean} wholeHand the next entry is a summary of one
   * @returns {Scene}
   */
  #scene(given, wholeHand) {
    const { view, table, outlook } = given;
    const trail = this.#trail.get();
    const hand = table.hand ? numberOf(table.hand) + outlook.ended : undefined;
    const draft = trail.at(-1) ?? { hand, seating: wholeHand ? seatingOf(view) : undefined };
    return {
      ...given,
      draft,
      choose: (change) => this.#setTrail([...trail, { ...draft, ...change }]),
      enter: (entry) => {
        this.forget();
        this.#queue.add({ ...entry, trail, hand: draft.hand ?? hand });
      },
    };
  }

  /** @param {Draft[]} trail */
  #setTrail(trail) {
    this.#trail.set(trail);
    this.#redraw();
  }

  /**
   * A summary's names hold for either kind of call. Card by card, a verb starts afresh.
   * @param {Scene} scene
   * @param {Verb} verb
   * @param {boolean} summary
   */
  #toggle({ draft, choose }, { name }, summary) {
    const verb = draft.verb === name ? undefined : name;
    if (summary) choose({ verb });
    else this.#setTrail(verb ? [{ verb }] : []);
  }

  /**
   * A hand that has been settled is taken back only after a look, since coins have moved. So is somebody else's card.
   * @param {Scene} scene
   */
  #takeBack({ view, outlook }) {
    const trail = this.#trail.get();
    const ownCard = outlook.begun && (this.#queue.enteredLast || this.#queue.entries.length > 0);
    if (trail.length > 0) this.#setTrail(trail.slice(0, -1));
    else if (this.#queue.stop) this.#queue.mend(false);
    else if (ownCard || outlook.waiting.length > 0) this.#queue.takeBack();
    else undo(view.tournament);
  }
}

/**
 * lastNotes says what followed from the last move, such as who took a trick.
 * @param {View} view
 */
function lastNotes({ step }) {
  const notes = step?.told?.map(({ parts }) => textOf(parts));
  return notes && h('p.aside', { role: 'log' }, notes.join(' '));
}

/**
 * enteredMeanwhile says that the hand which is being tapped in here has come from somewhere else.
 * @param {Scene} scene
 */
function enteredMeanwhile({ table, draft }) {
  if (!table.last || !draft.hand || numberOf(table.last.id) < draft.hand) return null;
  return notice(`Somebody else has entered hand ${draft.hand}. Finish yours to compare them, or take it back.`);
}

/**
 * @param {Scene} scene
 * @param {boolean} summary
 * @returns {Step}
 */
function stepOf(scene, summary) {
  const { table, outlook, enter } = scene;
  if (table.paused_by) return { asks: 'The table is paused until the director rules.' };
  if (table.plain_waiting) return { asks: 'No hand can be entered now.' };
  if (outlook.ended > 0 && table.hands > 0 && table.played + outlook.ended >= table.hands) return { asks: 'That was the last hand.' };
  if (awaitsHolders(scene)) return whoHeld(scene, undefined, (held, says) => enter({ kind: 'ending', lines: [held], says }));
  return summary ? summaryStep(scene) : fullStep(scene);
}
