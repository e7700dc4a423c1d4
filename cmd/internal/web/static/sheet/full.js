// The steps of a hand that is recorded card by card.

import { briefTextOf } from '../lib/sentence.js';
import { brief } from '../lib/words.js';
import { card, UNKNOWN } from '../parts/card.js';
import { pileOf, showsACard, verbOf } from './outlook.js';
import { heldLine, line, nameAt, who, whoHeld } from './steps.js';

/**
 * @import { Game, Turn, Verb } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 * @import { Scene, Step } from './steps.js'
 */

/**
 * fullVerbs returns those that have a key of their own: all that a turn can be, but for laying a card.
 * @param {View} view
 * @param {Game} game
 */
export function fullVerbs(view, game) {
  /** @param {Verb} verb */
  const inPlay = (verb) => !verb.gist || view.gists?.includes(verb.name);
  return game.verbs.filter((verb) => (verb.target && inPlay(verb)) || verb.as || verb.race || showsACard(verb));
}

/**
 * @param {Scene} scene
 * @returns {Step}
 */
export function fullStep(scene) {
  const { game, draft, outlook } = scene;
  const verb = verbOf(game, ({ name }) => name === (draft.verb ?? outlook.turns.at(0)?.verb));
  const step = verb?.target ? call(scene, verb) : oneCard(scene, verb);
  return { ...step, offers: (other) => other.name === draft.verb || (!draft.target && isOpen(scene, other)) };
}

/**
 * isOpen rules a verb out only when the club has. The next card lets a bluff stand, so what it lists then is not all.
 * @param {Scene} scene
 * @param {Verb} verb
 */
function isOpen({ table, game, outlook }, verb) {
  const next = outlook.turns.at(0);
  if (next?.trick && verb.card) return verb.name === next.verb; // a card that has been turned over comes before the next lead
  if (!outlook.current) return true;
  if (showsACard(verb)) return false;
  /** @param {Verb | undefined} wanted */
  const listed = (wanted) => table.legal.some((move) => move.split(' ')[1] === wanted?.name);
  return listed(verb) || (verb.card && listed(verbOf(game, (other) => other.unwritten)));
}

/**
 * @param {Scene} scene
 * @param {Verb | undefined} verb
 * @returns {Step}
 */
function oneCard(scene, verb) {
  const { table, draft, outlook, choose, enter } = scene;
  const next = outlook.turns.at(0);
  if (verb?.race) {
    /** @param {string} seat */
    const tap = (seat) => enter({ kind: 'challenge', seat, lines: [line(seat, verb.name)], says: `${nameAt(table, seat)}’s ${verb.name}` });
    return { asks: 'Who challenged?', seats: { may: (seat) => !outlook.current || table.to_act.includes(seat), tap } };
  }
  if (verb && showsACard(verb)) return shown(scene, verb);

  const seat = draft.by ?? next?.seat;
  const name = nameAt(table, seat);
  const short = brief(name, 14);
  if (verb?.as) {
    /** @param {string} rank */
    const tap = (rank) =>
      enter({
        kind: 'card',
        seat,
        card: UNKNOWN,
        lines: [line(seat, verb.name, UNKNOWN, 'as', rank)],
        says: whose(name, `${verb.name} as ${rank}`),
      });
    return { soFar: 'Face down', asks: `What did ${short || 'they'} say it is?`, whose: seat, keys: { look: 'declared', tap } };
  }
  if (next && !verb) return { asks: `${short} has no card to play.`, whose: seat };

  /** @param {string} card */
  const tap = (card) => enter({ kind: 'card', seat, card, lines: [verb ? line(seat, verb.name, card) : card], says: whose(name, card) });
  return {
    soFar: verb ? lastMove(scene) : 'Whose it is shows once it is sent',
    asks: verb ? whichCard(short, verb) : anyCard(scene.game),
    whose: seat,
    keys: { look: 'laid', tap },
    instead: next?.together ? { may: (other) => isAsked(scene, other), tap: (by) => choose({ by }) } : undefined,
  };
}

/** @param {Game} game */
const anyCard = (game) => (verbOf(game, showsACard) ? 'Which card was laid, or turned over, next?' : 'Which card was played next?');

/** @type {(name: string, verb: Verb) => string} */
const whichCard = (name, { title }) =>
  title.endsWith(' card') ? `What is ${name}’s ${title.toLowerCase()}?` : `What did ${name} ${title.toLowerCase()}?`;

/**
 * lastMove says what the club last had, if nothing is still on its way there.
 * @param {Scene} scene
 */
function lastMove({ view, outlook }) {
  const deed = outlook.current && outlook.begun && view.step?.deed;
  return deed && briefTextOf(deed);
}

/** @type {(name: string, what: string) => string} */
const whose = (name, what) => (name ? `${name}’s ${what}` : what);

/** @type {(scene: Scene, seat: string) => boolean} */
const isAsked = ({ outlook }, seat) => outlook.turns.some((turn) => turn.seat === seat);

/**
 * A card that was laid face down is named only now.
 * @param {Scene} scene
 * @param {Verb} verb
 * @returns {Step}
 */
function shown(scene, verb) {
  const { table, draft, outlook, choose, enter } = scene;
  const next = outlook.turns.at(0);
  const awaited = next?.verb === verb.name;
  const seat = draft.by ?? (awaited ? next.seat : undefined);
  /** @param {string} [who] */
  const turnOf = (who) => outlook.turns.find((turn) => turn.seat === who && turn.verb === verb.name);
  const seats = {
    may: (/** @type {string} */ other) => !awaited || turnOf(other),
    tap: (/** @type {string} */ by) => choose({ by }),
  };
  if (!seat && !awaited) return { asks: 'Who is turning a card over?', seats };
  const name = nameAt(table, seat);
  const turn = turnOf(seat);
  const fromTrick = turn?.trick ? `from trick ${turn.trick}` : undefined;
  /** @param {string} card */
  const tap = (card) =>
    enter({ kind: 'card', seat, lines: [line(seat, verb.name, card, fromTrick)], says: whose(name, `${card}, turned over`) });
  return {
    soFar: whichHidden(turn),
    asks: `What is ${name ? `${brief(name, 14)}’s` : 'the'} card really?`,
    whose: seat,
    faceDown: true,
    keys: { look: 'shown', tap },
    instead: seats,
  };
}

/**
 * whichHidden says which hidden card is meant, as far as the club has said.
 * @param {Partial<Turn>} [turn]
 */
function whichHidden(turn) {
  if (turn?.trick) return `Trick ${turn.trick}, declared ${turn.declared}`;
  return turn ? 'Challenged' : 'At the end, give their earliest first';
}

/**
 * A call goes to the club together with its showdown.
 * @param {Scene} scene
 * @param {Verb} verb
 * @returns {Step}
 */
function call(scene, verb) {
  const { table, draft, outlook, choose, enter } = scene;
  const by = outlook.turns.at(0)?.seat;
  const { target } = draft;
  const title = verb.title.toLowerCase();
  if (!target) {
    return {
      soFar: by && [who(table, by), ` ${title}ed`],
      asks: `Who was ${title}ed?`,
      whose: by,
      seats: { may: (seat) => seat !== by, tap: (seat) => choose({ target: seat }) },
    };
  }
  const opening = line(by, verb.name, target);
  const says = whose(nameAt(table, by), `${title} of ${nameAt(table, target)}`);
  if (verb.cards) return naming(scene, target, opening, says);
  const { laid, coming } = pileOf(table, outlook, target);
  const top = by && [...laid, ...coming].at(-1);
  const soFar = by && [who(table, by), ` ${title}ed `, who(table, target), top && ['’s ', card(top)]];
  return {
    soFar,
    ...whoHeld(scene, top, (held, holders) => enter({ kind: 'ending', lines: [opening, held], says: `${says}, ${holders}` })),
  };
}

/**
 * The caller names a whole hand, and then as many cards are shown.
 * @param {Scene} scene
 * @param {string} target
 * @param {string} opening
 * @param {string} says
 * @returns {Step}
 */
function naming({ table, game, draft: { named = [], shown }, choose, enter }, target, opening, says) {
  if (!shown) {
    return {
      soFar: named.map((name) => card(name)),
      asks: 'Which cards were named?',
      whose: target,
      keys: { look: 'declared', tap: (card) => choose({ named: [...named, card] }) },
      done: named.length > 0 ? { label: 'Done', tap: () => choose({ shown: [] }) } : undefined,
    };
  }
  const show = verbOf(game, (verb) => verb.report && verb.cards && verb.name !== 'holds');
  /** @param {string} card */
  function tap(card) {
    const cards = [...(shown ?? []), card];
    if (cards.length < named.length) choose({ shown: cards });
    else enter({ kind: 'ending', lines: [line(opening, ...named), line(target, show?.name, ...cards), heldLine(game, [])], says });
  }
  return {
    soFar: shown.map((name) => card(name)),
    asks: `What does ${brief(nameAt(table, target), 14)} really hold?`,
    whose: target,
    keys: { look: 'shown', tap },
  };
}
