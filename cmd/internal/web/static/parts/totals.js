// Typing a table's totals, for the scorekeeper's sheet and the desk.

import { h } from '../lib/dom.js';
import { kept } from '../lib/storage.js';
import { signed } from '../lib/words.js';
import { button, compact, primary } from './button.js';
import { clearRefusals } from './tray.js';

/**
 * @import { Trouble } from '../lib/club.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Game, PutOut, Seat, Total } from '../lib/types.d.ts'
 * @typedef {{coins: boolean, extraHands?: number, digits: Record<string, string>, minus: Record<string, boolean>}} Digits
 *   The digits and signs go by boxOf. There are extra hands once a knockout's totals have been found to tie.
 * @typedef {{totals: Total[], coins: boolean, put_out?: PutOut[], play_off?: Total[][]}} Numbers
 * @typedef {(fields: Numbers) => Promise<{landed: boolean, trouble?: Trouble} | undefined>} SendTotals
 */

/** Extra hands are numbered from 1, and this stands for the totals themselves. */
const TOTALS = 0;

/**
 * boxOf names the box in which a seat's number is typed.
 * @type {(sitter: Seat, hand: number) => string}
 */
const boxOf = ({ seat }, hand) => (hand === TOTALS ? seat : `${seat}${hand}`);

/** Totals holds what has been typed for one table. */
export class Totals {
  #readingBack = false;
  #busy = false;
  #stored;
  /** The boxes whose sign has been chosen here, and did not come with an earlier figure. @type {Set<string>} */
  #signed = new Set();
  /** @type {Digits} */
  #typed;
  /** For each seat that is counted at 0, who is ticked as having put them out. @type {Map<string, Set<string>>} */
  #winners = new Map();
  /** For each extra hand, who the club said was tied. @type {Map<number, string>} */
  #ties = new Map();

  /** What a count must add up to, if the club knows. @type {number | undefined} */
  shouldReach;
  /** The club would refuse any other count. */
  mustReach = false;
  /** What is asked above the numbers, and sent with them. @type {Content} */
  preface;

  /**
   * @param {object} table
   * @param {string} [table.name] to keep what is typed under, through a lost connection and a reload
   * @param {Seat[]} table.seats
   * @param {Game} table.game
   * @param {boolean} [table.counting] the numbers are a count of coins, and the table plays on
   * @param {boolean} [table.asksWho] it earns something to put a player out, so a count of 0 asks who did
   * @param {boolean} [table.readsBack] the numbers are read out to the table before they are sent
   * @param {() => void} table.redraw
   */
  constructor({ name, seats, game, counting = false, asksWho = false, readsBack = false, redraw }) {
    this.name = name;
    this.seats = seats;
    this.game = game;
    this.counting = counting;
    this.asksWho = asksWho;
    this.readsBack = readsBack;
    this.redraw = redraw;
    /** @type {Digits} */
    const blank = { coins: counting, digits: {}, minus: {} };
    this.#stored = name ? kept(`totals ${name}`, blank) : undefined;
    this.#typed = this.#stored?.get() ?? blank;
  }

  get untouched() {
    return Object.keys(this.#typed.digits).length === 0;
  }

  /** What has been typed, as each seat's score, once it all has. */
  get scores() {
    const began = this.#typed.coins ? this.game.coins : 0;
    const scores = this.seats.map((seat) => this.#number(seat) - began);
    return scores.some(Number.isNaN) ? undefined : scores;
  }

  /** fillIn starts from the table's scores, less what the director gave, and from any extra hands that came with them. */
  fillIn() {
    for (const sitter of this.seats) {
      const { score, adjusted = 0, play_off: playOff = [] } = sitter;
      for (const [hand, number] of [score - adjusted, ...playOff].entries()) {
        this.#typed.digits[boxOf(sitter, hand)] = String(Math.abs(number));
        this.#typed.minus[boxOf(sitter, hand)] = number < 0;
      }
      this.#typed.extraHands = Math.max(this.#extraHands.length, playOff.length);
    }
    return this;
  }

  /**
   * draw shows the form, and then any read-back.
   * @param {SendTotals} submit
   */
  draw(submit, verb = 'Send') {
    return this.#readingBack && this.#balance().good ? this.#readBack(submit, verb) : this.#form(submit, verb);
  }

  #save() {
    this.#stored?.set(this.#typed);
    this.redraw();
  }

  /** An extra hand's scores are what was won or lost, even where the totals are the coins left. */
  #hasSigns(hand = TOTALS) {
    return this.game.coins > 0 && (hand !== TOTALS || !this.#typed.coins);
  }

  /** @param {Seat} sitter */
  #number(sitter, hand = TOTALS) {
    const box = boxOf(sitter, hand);
    const digits = this.#typed.digits[box] ?? '';
    if (!/^\d{1,9}$/.test(digits)) return Number.NaN;
    return this.#hasSigns(hand) && this.#typed.minus[box] ? -Number(digits) : Number(digits);
  }

  /** The numbers of the extra hands that the form has. */
  get #extraHands() {
    return Array.from({ length: this.#typed.extraHands ?? 0 }, (_, at) => at + 1);
  }

  /**
   * #givenIn returns the seats for which something is typed in an extra hand.
   * @param {number} hand
   */
  #givenIn(hand) {
    return this.seats.filter((sitter) => this.#typed.digits[boxOf(sitter, hand)]);
  }

  /** Each extra hand has some scores, and all that is typed there is a number. */
  get #isPlayOffTyped() {
    return this.#extraHands.every((hand) => {
      const given = this.#givenIn(hand);
      return given.length > 0 && given.every((sitter) => !Number.isNaN(this.#number(sitter, hand)));
    });
  }

  #balance() {
    const numbers = this.seats.map((seat) => this.#number(seat));
    const sum = numbers.reduce((total, n) => total + (n || 0), 0);
    const whole = !numbers.some(Number.isNaN);
    if (this.counting && this.shouldReach) {
      const off = sum !== this.shouldReach;
      return {
        good: whole && !(off && this.mustReach),
        off,
        isStuck: whole && off && this.mustReach,
        says: towards(sum, this.shouldReach),
      };
    }
    if (!this.game.coins || this.counting) return { good: whole, says: `Total ${sum}` };
    const off = sum - (this.#typed.coins ? this.game.coins * this.seats.length : 0);
    const good = whole && off === 0;
    if (off !== 0) return { good, says: `Off by ${signed(off)}` };
    return { good, says: good ? '✓ They balance' : 'Each seat needs a number' };
  }

  /**
   * @param {SendTotals} submit
   * @param {string} verb
   */
  #form(submit, verb) {
    const { good, off, isStuck, says } = this.#balance();
    const isReady = good && this.#isPlayOffTyped && !this.#busy;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (!isReady) return;
      if (!this.readsBack) return this.#send(submit);
      this.#readingBack = true;
      this.redraw();
    };
    return h(
      'form.fields.totals',
      // A refusal was of other numbers, once any is typed.
      { key: 'typing', onsubmit, oninput: clearRefusals, onkeydown: onToNextBlank },
      this.preface,
      this.game.coins > 0 && !this.counting && h('.tabs', this.#way('Won or lost', false), this.#way('Coins left', true)),
      this.seats.map((seat) => this.#row(seat)),
      h('p.balance', { role: 'status', class: good && !off && 'good' }, says),
      isStuck && h('p.small', 'Count again. If coins really have come or gone, click a name and give a penalty or a bonus first.'),
      this.#extraHands.map((hand) => this.#extraHand(hand)),
      !this.readsBack && this.#whoWon(),
      h('.buttons', h('button.primary', { disabled: !isReady }, this.readsBack ? 'Read back' : verb)),
    );
  }

  /** @param {number} hand */
  #extraHand(hand) {
    const remove = () => {
      for (const sitter of this.seats) {
        delete this.#typed.digits[boxOf(sitter, hand)];
        delete this.#typed.minus[boxOf(sitter, hand)];
      }
      this.#typed.extraHands = hand - 1;
      clearRefusals();
      this.#save();
    };
    return h(
      'fieldset.fields.extra-hand',
      { key: hand, mounted: focusFirstBlank },
      h('legend', `Extra hand ${hand}`),
      h('p.small', this.#ties.get(hand), ' Type the tied players’ scores in this hand alone.'),
      this.seats.map((sitter) => this.#row(sitter, hand)),
      hand === this.#extraHands.length && h('.tools', compact(`Remove extra hand ${hand}`, remove, { class: 'quiet' })),
    );
  }

  /** The seats that are counted at 0, on a night when it matters who put them out. */
  get #broke() {
    return this.asksWho ? this.seats.filter((seat) => this.#number(seat) === 0) : [];
  }

  /**
   * @param {string} label
   * @param {boolean} coins
   */
  #way(label, coins) {
    const choose = () => {
      this.#typed.coins = coins;
      this.#save();
    };
    return button(label, choose, { 'aria-pressed': this.#typed.coins === coins });
  }

  /** @param {Seat} sitter */
  #row(sitter, hand = TOTALS) {
    const { seat, player } = sitter;
    const box = boxOf(sitter, hand);
    const where = hand === TOTALS ? '' : ` in extra hand ${hand}`;
    const { digits, minus } = this.#typed;
    /** @param {InputEvent} event */
    const oninput = (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const typedOver = digits[box] && input.value === (event.data ?? '');
      if (typedOver && !this.#signed.has(box)) minus[box] = false;
      if (this.#hasSigns(hand) && /^[-−+]/.test(input.value)) {
        minus[box] = input.value[0] !== '+';
        input.value = input.value.slice(1);
        this.#signed.add(box);
      }
      digits[box] = input.value.trim();
      this.#save();
    };
    const flip = () => {
      minus[box] = !minus[box];
      this.#signed.add(box);
      this.#save();
    };
    // The keyboard passes the sign by, since it types a minus.
    const sign = button(minus[box] ? '−' : '+', flip, {
      class: 'sign',
      tabindex: -1,
      'aria-label': `${player} lost${where}`,
      'aria-pressed': !!minus[box],
    });
    const invalid = !!digits[box] && Number.isNaN(this.#number(sitter, hand));
    const input = h('input', {
      inputmode: 'numeric',
      autocomplete: 'off',
      'aria-label': player + where,
      'aria-invalid': invalid,
      value: digits[box],
      oninput,
    });
    return h('.total', { key: seat }, h('span.letter', seat), h('b', player), this.#hasSigns(hand) && sign, input);
  }

  /**
   * @param {SendTotals} submit
   * @param {string} verb
   */
  #readBack(submit, verb) {
    /** @type {(seat: Seat, hand: number) => Content} */
    const row = (seat, hand) => {
      const number = this.#number(seat, hand);
      return h('.total', h('span.letter', seat.seat), h('b', seat.player), h('output', this.#hasSigns(hand) ? signed(number) : number));
    };
    /** @param {number} hand */
    const extraHand = (hand) => [h('p', `Extra hand ${hand}:`), this.#givenIn(hand).map((seat) => row(seat, hand))];
    const change = () => {
      this.#readingBack = false;
      this.redraw();
    };
    const idle = { disabled: this.#busy };
    const send = primary(verb, () => this.#send(submit), idle);
    return h(
      '.fields.totals',
      { key: 'reading' },
      h('p', 'Read these out to the table:'),
      this.seats.map((seat) => row(seat, TOTALS)),
      this.#extraHands.map(extraHand),
      this.#whoWon(),
      h('.buttons', button('Change', change, idle), send),
    );
  }

  #whoWon() {
    return this.#broke.map((loser) => this.#whoPutOut(loser));
  }

  /** @param {Seat} loser */
  #whoPutOut(loser) {
    const winners = this.#winners.get(loser.seat) ?? new Set();
    this.#winners.set(loser.seat, winners);
    /** @param {Seat} rival */
    const box = (rival) => {
      const onchange = () => {
        if (winners.has(whoIs(rival))) winners.delete(whoIs(rival));
        else winners.add(whoIs(rival));
        this.redraw();
      };
      return h('label.tick', h('input', { type: 'checkbox', checked: winners.has(whoIs(rival)), onchange }), rival.player);
    };
    const rivals = this.seats.filter((seat) => seat !== loser);
    return h('fieldset', h('legend', `${loser.player} is out. Who won the hand?`), rivals.map(box));
  }

  /** @param {SendTotals} submit */
  async #send(submit) {
    /** @type {(seats: Seat[], hand: number) => Total[]} */
    const numbersOf = (seats, hand) => seats.map((seat) => ({ who: whoIs(seat), number: this.#number(seat, hand) }));
    const playOff = this.#extraHands.map((hand) => numbersOf(this.#givenIn(hand), hand));
    const putOut = this.#broke.map((loser) => ({ player: whoIs(loser), by: [...(this.#winners.get(loser.seat) ?? [])] }));
    this.#busy = true;
    this.redraw();
    const fate = await submit({
      totals: numbersOf(this.seats, TOTALS),
      coins: this.#typed.coins,
      put_out: putOut.length > 0 ? putOut : undefined,
      play_off: playOff.length > 0 ? playOff : undefined,
    });
    this.#busy = false;
    if (fate?.trouble?.remedies.some(({ needs }) => needs?.includes('play_off'))) {
      // The club has found a tie that these numbers do not break.
      this.#typed.extraHands = playOff.length + 1;
      this.#ties.set(this.#typed.extraHands, fate.trouble.brief);
      this.#readingBack = false;
    }
    if (fate?.landed) {
      // Totals stay, to be mended after an undo. A count is soon out of date.
      this.#readingBack = false;
      this.#winners.clear();
      if (this.counting) this.#typed.digits = {};
    }
    this.#save();
  }
}

/** @param {HTMLElement} extraHand */
function focusFirstBlank(extraHand) {
  const boxes = [...extraHand.querySelectorAll('input')];
  if (boxes.every((input) => input.value === '')) requestAnimationFrame(() => boxes[0].focus());
}

/**
 * onToNextBlank has Enter go on to the next number that is missing, and send only when none is.
 * It never goes back for a blank in an extra hand, where only the tied players need a score.
 * @param {KeyboardEvent} event
 */
function onToNextBlank(event) {
  const { key, target, currentTarget } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement) || !(currentTarget instanceof Element)) return;
  const numbers = [.../** @type {NodeListOf<HTMLInputElement>} */ (currentTarget.querySelectorAll('.total input'))];
  const at = numbers.indexOf(target);
  const earlier = numbers.slice(0, at).filter((input) => !input.closest('.extra-hand'));
  const blank = [...numbers.slice(at + 1), ...earlier].find((input) => input.value === '');
  if (!blank) return;
  event.preventDefault();
  blank.focus();
}

/**
 * towards says how a count stands against what it must add up to.
 * @param {number} sum
 * @param {number} target
 */
function towards(sum, target) {
  if (sum === target) return `✓ Total ${sum} of ${target}`;
  return `Total ${sum} of ${target}: ${Math.abs(sum - target)} too ${sum < target ? 'few' : 'many'}`;
}

/**
 * whoIs names a player, so that a swap cannot credit someone else. At a table a single
 * letter is always a seat, so a name that short has to go by its seat.
 * @param {Seat} sitter
 */
export const whoIs = ({ player, seat }) => (/^[a-z]$/i.test(player) ? seat : player);
