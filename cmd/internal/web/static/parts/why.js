// The proof of a hand: its rules, its odds and its receipt. They are kept one tap away.

import { h } from '../lib/dom.js';
import { replayOf } from '../lib/hands.js';
import { cited, textOf } from '../lib/sentence.js';
import { stopped } from '../lib/words.js';
import { link } from './button.js';
import { dialog } from './dialog.js';

/** @import { Step } from '../lib/types.d.ts' */

/**
 * showWhy explains some of a hand's steps.
 * @param {object} proof
 * @param {string} [proof.id] of the hand, to lead to its replay
 * @param {Step[]} proof.steps
 * @param {string} [proof.receipt]
 * @param {string} [proof.reader]
 */
export function showWhy({ id, steps, receipt, reader }) {
  /** @param {Step} step */
  function explain({ deed, told = [] }) {
    const notes = told.filter(({ about }) => about !== 'cards').map(({ parts }) => h('p', cited(parts, reader)));
    return [deed && h('p', h('b', stopped(textOf(deed, reader)))), notes];
  }
  dialog('Why?', () => [
    steps.map(explain),
    receipt && h('p.small', 'Receipt ', h('code', receipt)),
    id && h('.buttons', link('Replay the hand', replayOf(id), { class: 'button' })),
  ]);
}
