// Typing a table's totals, for the scorekeeper's sheet and the desk.

import { newID } from './api.js';
import { button, h, kept, primary } from './dom.js';
import { signed } from './words.js';

// Totals holds what has been typed for one table. Given a name to keep it
// under, it survives a lost connection and a reload.
export class Totals {
  #readBack = false;
  #refusal;
  #busy;

  constructor({ name, seats, game, freezeout, redraw }) {
    Object.assign(this, { name, seats, game, freezeout, redraw });
    this.typed = (name && kept.get(name)) || { id: newID(), coins: freezeout, digits: {}, minus: {} };
  }

  fillIn() {
    for (const { seat, score, adjusted = 0 } of this.seats) [this.typed.digits[seat], this.typed.minus[seat]] = [String(Math.abs(score - adjusted)), score < adjusted];
    return this;
  }

  // A change makes it another request, and so it takes another id.
  #change(change) {
    change(this.typed);
    this.typed.id = newID();
    this.#refusal = undefined;
    if (this.name) kept.set(this.name, this.typed);
    this.redraw();
  }

  get #signs() {
    return this.game.coins > 0 && !this.typed.coins;
  }

  #number(seat) {
    const digits = this.typed.digits[seat] ?? '';
    return /^\d{1,9}$/.test(digits) ? Number(digits) * (this.#signs && this.typed.minus[seat] ? -1 : 1) : NaN;
  }

  #balance() {
    const numbers = this.seats.map(({ seat }) => this.#number(seat));
    const sum = numbers.reduce((total, n) => total + (n || 0), 0);
    const whole = numbers.every(n => !Number.isNaN(n));
    if (!this.game.coins || this.freezeout) return { good: whole, says: `Total ${sum}` };
    const off = sum - (this.typed.coins ? this.game.coins * this.seats.length : 0);
    return { good: whole && off === 0, says: off ? `Off by ${signed(off)}` : whole ? '✓ They balance' : 'Off by 0' };
  }

  #row({ seat, player }) {
    const { digits, minus } = this.typed;
    const type = ({ target }) => this.#change(() => {
      if (/^[-−+]/.test(target.value) && this.#signs) [minus[seat], target.value] = [target.value[0] !== '+', target.value.slice(1)];
      digits[seat] = target.value.trim();
    });
    return h('.total', { key: seat },
      h('span.letter', seat), h('b', player),
      this.#signs && button(minus[seat] ? '−' : '+', () => this.#change(() => (minus[seat] = !minus[seat])), { class: 'sign', 'aria-label': `${player} lost`, 'aria-pressed': !!minus[seat] }),
      h('input', { inputmode: 'numeric', autocomplete: 'off', 'aria-label': player, 'aria-invalid': !!digits[seat] && Number.isNaN(this.#number(seat)), value: digits[seat] ?? '', oninput: type }));
  }

  // draw shows the form, and then the read-back. Submit is given the request's fields and its id.
  draw(submit, verb = 'Send') {
    const { good, says } = this.#balance();
    const readBack = is => event => (event.preventDefault(), (this.#readBack = is), this.redraw());
    if (!this.#readBack || !good) {
      return h('form.totals', { key: 'typing', onsubmit: readBack(good) },
        this.game.coins > 0 && !this.freezeout && h('.tabs', [['Won or lost', false], ['Coins left', true]].map(([label, coins]) =>
          button(label, () => this.#change(typed => (typed.coins = coins)), { 'aria-pressed': !!this.typed.coins === coins }))),
        this.seats.map(seat => this.#row(seat)),
        h('p.balance', { role: 'status', class: good && 'good' }, says),
        h('.buttons', h('button.primary', { disabled: !good }, 'Read back')));
    }
    const totals = this.seats.map(({ seat }) => ({ who: seat, number: this.#number(seat) }));
    return h('.totals', { key: 'reading' },
      h('p', 'Read these out to the table:'),
      this.seats.map(({ seat, player }, i) => h('.total', h('span.letter', seat), h('b', player), h('output', this.#signs ? signed(totals[i].number) : totals[i].number))),
      h('p.refusal', { role: 'alert' }, this.#refusal),
      h('.buttons', button('Change', readBack(false)), primary(verb, () => this.#send(submit, totals))));
  }

  async #send(submit, totals) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await submit({ totals, coins: !!this.typed.coins }, this.typed.id);
      // What was typed stays, to be mended after an undo, but not under an id that has landed.
      this.#readBack = false;
      this.#change(typed => this.freezeout && (typed.digits = {}));
    } catch (error) {
      this.#refusal = error.message;
    }
    this.#busy = false;
    this.redraw();
  }
}
