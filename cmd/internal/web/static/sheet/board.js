// The table as the sheet has it: each player, their cards so far, and their score.

import { h } from '../lib/dom.js';
import { brief, signed } from '../lib/words.js';
import { nameButton } from '../parts/button.js';
import { card, UNKNOWN } from '../parts/card.js';
import { figure } from '../parts/panel.js';
import { runningScore } from '../phone/checks.js';
import { isInHand, pileOf } from './outlook.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Seat } from '../lib/types.d.ts'
 * @import { Scene, Step } from './steps.js'
 */

/** How many of a pile's top cards a row has room for. */
const TOP_CARDS = 4;

/** @type {(scene: Scene, step: Step) => Content} */
export function board(scene, step) {
  const rows = scene.table.seats.map((seat) => sitterRow(scene, step, seat));
  return h('ol.rows.board', { 'aria-label': 'The table' }, rows);
}

/** @type {(scene: Scene, step: Step, sitter: Seat) => Content} */
function sitterRow(scene, { instead, whose, faceDown }, sitter) {
  const { table, outlook, draft } = scene;
  const { seat, player } = sitter;
  const { laid, coming, place } = pileOf(table, outlook, seat);
  const faces = [...laid.map((name) => card(name)), ...coming.map((name) => card(name, { look: 'beside', remark: 'not sent yet' }))];
  const isAsked = whose === seat;
  const isHidden = faceDown && isAsked;
  const notYetIn = !isInHand(table, outlook, seat) && 'next hand';
  const remark = (!isHidden && place?.note) || (sitter.left && 'left') || notYetIn || sitter.fate;
  // Where cards are laid in any order, a tap on a name says whose comes next.
  const mayChoose = !isAsked && instead?.may(seat);
  const name = mayChoose ? nameButton(brief(player), () => instead?.tap(seat), { title: player, class: 'instead' }) : brief(player);
  const typed = draft.typed?.[seat];
  return h(
    'li.sitter',
    { key: seat, 'aria-current': isAsked },
    h('b.what', isAsked && h('span', { 'aria-hidden': true }, '▸ '), name),
    remark && h('span.tag', remark),
    typed && h('span.tag', typed),
    h('span.cards', isHidden ? card(UNKNOWN) : faces.slice(-TOP_CARDS)),
    scoreOf(scene, sitter),
  );
}

/**
 * scoreOf is a seat's running score or its coins, beside what the last hand did to that.
 * @type {(scene: Scene, sitter: Seat) => Content}
 */
function scoreOf({ table, game, outlook }, sitter) {
  const { seat, player } = sitter;
  const last = table.last?.players?.[seat] === player && !outlook.begun ? table.last.score?.[seat] : undefined;
  return [last !== undefined && h('small.figure', `last ${signed(last)}`), figure(runningScore(game, table, sitter))];
}
