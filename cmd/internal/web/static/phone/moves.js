// Choosing a move. Only what the server lists as legal is offered, and the
// game's verbs say how, so nothing here knows any game.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { brief } from '../lib/words.js';
import { button, primary, quiet } from '../parts/button.js';
import { card, spoken, UNKNOWN, written } from '../parts/card.js';
import { pileAt, placeOf } from '../parts/felt.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Table, Verb } from '../lib/types.d.ts'
 * @typedef {object} Move
 * @property {string} line in the notation
 * @property {string} seat
 * @property {Verb} verb
 * @property {string} [target]
 * @property {string} [card]
 * @property {string} [as] the rank that its card is declared as
 * @property {number} size how many cards must be named
 */

/**
 * @typedef {object} Offer
 * @property {Table} table
 * @property {Game} game
 * @property {Move[]} moves
 * @property {string[]} hand the cards to choose from
 * @property {boolean} [hidden] they are drawn face down, and cannot be chosen
 */

/**
 * @typedef {object} Chosen
 * @property {number} [at] which card of the hand
 * @property {Verb} [verb]
 * @property {Move} [move] that is aimed at a seat, or names cards
 * @property {string[]} [cards] that it names so far
 * @property {Move} [declared]
 */

/**
 * @typedef {{options?: Content, buttons: Content}} Rows
 * @typedef {{verb: string, label: string, chosen: boolean, choose: () => void}} Call One that is made by tapping a top card.
 */

/**
 * @param {string} line
 * @param {Game} game
 * @returns {Move}
 */
function parse(line, game) {
  const [seat, name, ...rest] = line.split(' ');
  const verb = /** @type {Verb} */ (game.verbs.find((verb) => verb.name === name));
  const target = verb.target ? rest.shift() : undefined;
  return {
    line,
    seat,
    verb,
    target,
    card: verb.card ? rest[0] : undefined,
    as: verb.as ? rest[2] : undefined,
    size: verb.cards ? rest.length : 0,
  };
}

/** @type {(table: Table, game: Game) => Move[]} */
export const legalMoves = (table, game) => table.legal.map((line) => parse(line, game));

/** @param {Move[]} moves */
export const verbsOf = (moves) => [...new Set(moves.map((move) => move.verb))];

/**
 * aim words a move with whom it is aimed at: "Call Bo’s 5".
 * @param {Table} table
 * @param {Move} move
 */
function aim(table, { verb, target, size }) {
  const player = table.seats.find((seat) => seat.seat === target)?.player;
  if (!player) return verb.title;
  const top = size === 0 && pileAt(placeOf(table.layout, target ?? '')).at(-1);
  return top ? `${verb.title} ${brief(player)}’s ${written(top)}` : `${verb.title} ${brief(player)}`;
}

/** A Chooser holds a move while it is being put together. */
export class Chooser {
  #redraw;
  #offered = '';
  /** @type {Chosen} */
  #chosen = {};
  /** The view that was last answered. @type {Table | undefined} */
  #answered;
  #sending = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * play returns a handler that answers the prompt on the screen, once however often it is tapped.
   * @param {Table} table
   * @param {...string} lines
   */
  play(table, ...lines) {
    return async () => {
      if (this.#isAnswered(table)) return;
      this.#answered = table;
      this.#sending = true;
      this.#choose({})();
      const landed = await send(table, lines);
      if (this.#answered !== table) return;
      this.#sending = false;
      if (!landed) this.#answered = undefined;
      this.#redraw();
    };
  }

  /**
   * consider returns what is on offer now, which is nothing once the prompt has been answered.
   * @param {Offer} given
   */
  consider(given) {
    // Another seat's move keeps a choice, so long as the same things are on offer.
    const offered = JSON.stringify([given.table.hand, given.moves.map((move) => move.line), given.hand, given.hidden]);
    if (offered !== this.#offered) this.#chosen = {};
    this.#offered = offered;
    return this.#isAnswered(given.table) ? { ...given, moves: [] } : given;
  }

  /**
   * calls returns those that are open, by the seat whose top card each is aimed at.
   * @param {Offer} offer
   */
  calls({ table, moves }) {
    /** @type {Map<string, Call>} */
    const open = new Map();
    for (const move of moves.filter(({ target, size }) => target && size === 0)) {
      const chosen = this.#chosen.move?.line === move.line;
      open.set(move.target ?? '', { verb: move.verb.title, label: aim(table, move), chosen, choose: this.#choose(chosen ? {} : { move }) });
    }
    return open;
  }

  /**
   * draw returns three rows: what else there is to choose, the cards, and the
   * buttons that send. Cards and buttons never trade places.
   * @param {Offer} offer
   * @param {string} hint stands in the last row until something is chosen
   */
  draw(offer, hint) {
    const { move } = this.#chosen;
    const { options, buttons } = move ? this.#aimed(offer, move) : this.#unaimed(offer, hint);
    return [h('.options', options), this.#hand(offer), h('.buttons', buttons)];
  }

  /** Whether a move has been begun that has a row of its own to choose from: a seat, a rank or some cards. */
  get hasOptions() {
    const { verb, move } = this.#chosen;
    return Boolean(verb || move?.size);
  }

  /** @param {Table} table */
  #isAnswered(table) {
    return table === this.#answered || (this.#sending && table.prompt_id === this.#answered?.prompt_id);
  }

  /** @param {Chosen} chosen */
  #choose(chosen) {
    return () => {
      this.#chosen = chosen;
      this.#redraw();
    };
  }

  #back() {
    return button('Back', this.#choose({}), { class: 'narrow' });
  }

  /** @param {Offer} offer */
  #hand({ hand, hidden, moves }) {
    const cards = hand.map((name, at) => {
      const face = hidden ? UNKNOWN : name;
      const pressed = this.#chosen.at === at;
      const disabled = hidden || !moves.some((move) => move.card === name);
      return button(card(face, { size: 'full' }), this.#choose(pressed ? {} : { at }), {
        'aria-label': spoken(face),
        'aria-pressed': pressed,
        disabled,
      });
    });
    return h('.hand', { role: 'group', 'aria-label': 'Your cards' }, cards);
  }

  /**
   * @param {Offer} offer
   * @param {string} hint
   * @returns {Rows}
   */
  #unaimed(offer, hint) {
    const { at, verb } = this.#chosen;
    if (at !== undefined) return this.#laid(offer, offer.hand[at]);
    if (!verb) return this.#open(offer, hint);
    /** @param {Move} move */
    const targetKey = (move) => {
      const player = offer.table.seats.find(({ seat }) => seat === move.target)?.player ?? '';
      const short = brief(player, 10);
      return button(short, this.#choose({ move }), { 'aria-label': `${verb.title} ${short}`, title: player });
    };
    const targets = offer.moves.filter((move) => move.verb === verb).map(targetKey);
    return { options: targets, buttons: this.#back() };
  }

  /**
   * Nothing is chosen yet.
   * @param {Offer} offer
   * @param {string} hint
   * @returns {Rows}
   */
  #open({ table, moves }, hint) {
    const naming = verbsOf(moves.filter((move) => move.target && move.size));
    const reflexes = moves.filter((move) => !move.target && !move.card && !move.size);
    if (reflexes.length === 0)
      return { buttons: [h('p.hint', hint), naming.map((verb) => quiet(`${verb.title}…`, this.#choose({ verb })))] };
    const buttons = reflexes.map(({ verb, line }) =>
      button(verb.title, this.play(table, line), { class: verb.race ? 'danger' : 'primary' }),
    );
    return { options: h('p.hint', hint), buttons };
  }

  /**
   * A move at another seat, or one that names cards.
   * @param {Offer} offer
   * @param {Move} move
   * @returns {Rows}
   */
  #aimed({ table, game }, move) {
    const { cards = [] } = this.#chosen;
    const line = move.size ? [move.seat, move.verb.name, move.target, ...cards].filter(Boolean).join(' ') : move.line;
    const go = primary(aim(table, move), this.play(table, line), { disabled: cards.length < move.size });
    return { options: move.size > 0 && this.#naming(game, move, cards), buttons: [this.#back(), go] };
  }

  /**
   * @param {Game} game
   * @param {Move} move
   * @param {string[]} cards
   */
  #naming(game, move, cards) {
    const named = cards.map((name, at) => {
      const rest = cards.filter((_, i) => i !== at);
      return button(card(name), this.#choose({ move, cards: rest }), { 'aria-label': `Take back ${spoken(name)}` });
    });
    const disabled = cards.length === move.size;
    const keys = game.cards.map((name) => button(written(name), this.#choose({ move, cards: [...cards, name] }), { disabled }));
    return [h('.named', `Name ${move.size}: `, named), h('.keys', { style: `--across: ${keys.length}` }, keys)];
  }

  /**
   * A card is chosen.
   * @param {Offer} offer
   * @param {string} name
   * @returns {Rows}
   */
  #laid({ table, moves }, name) {
    const ways = moves.filter((move) => move.card === name);
    const verbs = verbsOf(ways);
    const declaring = this.#chosen.verb ?? (verbs.length === 1 && verbs[0].as ? verbs[0] : undefined);
    if (declaring) {
      const ranks = ways.filter((move) => move.verb === declaring);
      return this.#declaring(table, declaring, ranks);
    }
    const buttons = verbs.map((verb) => {
      if (verb.as) return button(`${verb.title}…`, this.#choose({ ...this.#chosen, verb }));
      const [{ line }] = ways.filter((move) => move.verb === verb);
      return primary([verb.title, written(name), verb.where].filter(Boolean).join(' '), this.play(table, line));
    });
    return { buttons };
  }

  /**
   * The card is to be laid face down, as some rank.
   * @param {Table} table
   * @param {Verb} verb
   * @param {Move[]} ranks
   * @returns {Rows}
   */
  #declaring(table, verb, ranks) {
    const { declared } = this.#chosen;
    const keys = ranks.map((move) =>
      button(move.as, this.#choose({ ...this.#chosen, declared: move }), { 'aria-pressed': declared?.as === move.as }),
    );
    const go = primary(`${verb.title} as ${declared?.as ?? '…'}`, this.play(table, declared?.line ?? ''), { disabled: !declared });
    return {
      options: h('.keys', { role: 'group', 'aria-label': 'Declare it as', style: `--across: ${Math.ceil(keys.length / 2)}` }, keys),
      buttons: [this.#back(), go],
    };
  }
}

/**
 * send reports whether every move landed. The prompt's id keeps each from answering any later one.
 * @param {Table} table
 * @param {string[]} lines
 */
async function send({ tournament, table, prompt_id }, lines) {
  for (const move of lines) {
    const { landed } = await act('table/move', { tournament, table, move, prompt_id }, { what: 'The move' });
    if (!landed) return false;
  }
  return true;
}
