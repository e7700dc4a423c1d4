// Choosing a move. Only what the server lists as legal is offered, and the
// game's verbs say how, so nothing here knows any game.

import { act } from './act.js';
import { card, spoken, UNKNOWN, written } from './cards.js';
import { button, h, primary } from './dom.js';

/**
 * @import { Content } from './dom.js'
 * @import { Game, Table, Verb } from './types.d.ts'
 */

/**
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

/** @typedef {{options?: Content, buttons: Content}} Rows */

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
  const pile = table.layout?.places.find((place) => place.seat === target)?.stacks?.[0];
  const top = size === 0 && pile?.cards.at(-1);
  return top ? `${verb.title} ${player}’s ${written(top)}` : `${verb.title} ${player}`;
}

const LETTERS_IN_A_ROW = 36;

/**
 * hasRoom reports whether moves can be worded in full. If not, each is only its seat's letter, so that the table stays in view.
 * @param {Table} table
 * @param {Move[]} moves
 */
function hasRoom(table, moves) {
  const rows = table.seats.length > 5 ? 1 : 2;
  return moves.map((move) => aim(table, move)).join('').length <= rows * LETTERS_IN_A_ROW;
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
   * draw returns three rows: what else there is to choose, the cards, and the
   * buttons that send. Cards and buttons never trade places.
   * @param {Offer} given
   */
  draw(given) {
    // Another seat's move keeps a choice, so long as the same things are on offer.
    const offered = JSON.stringify([given.table.hand, given.moves.map((move) => move.line), given.hand, given.hidden]);
    if (offered !== this.#offered) this.#chosen = {};
    this.#offered = offered;

    const offer = this.#isAnswered(given.table) ? { ...given, moves: [] } : given;
    // With real cards a show may be the only move, and needs no choosing.
    const only = offer.moves.length === 1 && offer.moves[0].size > 0 ? offer.moves[0] : undefined;
    const move = this.#chosen.move ?? only;
    const { options, buttons } = move ? this.#aimed(offer, move) : this.#unaimed(offer);
    return [h('.options', options), this.#hand(offer, move ? [] : offer.moves), h('.buttons', buttons)];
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
    return button('Back', this.#choose({}));
  }

  /**
   * @param {Offer} offer
   * @param {Move[]} moves
   */
  #hand({ hand, hidden }, moves) {
    const cards = hand.map((name, at) => {
      const face = hidden ? UNKNOWN : name;
      const pressed = this.#chosen.at === at;
      const disabled = hidden || !moves.some((move) => move.card === name);
      return button(card(face, 'full'), this.#choose(pressed ? {} : { at }), {
        'aria-label': spoken(face),
        'aria-pressed': pressed,
        disabled,
      });
    });
    const across = hand.length > 7 ? 5 : Math.max(hand.length, 6);
    return h('.hand', { role: 'group', 'aria-label': 'Cards', style: `--across: ${across}` }, cards);
  }

  /**
   * @param {Offer} offer
   * @returns {Rows}
   */
  #unaimed(offer) {
    const { at, verb } = this.#chosen;
    if (at !== undefined) return this.#laid(offer, offer.hand[at]);
    if (!verb) return this.#open(offer);
    const targets = offer.moves.filter((move) => move.verb === verb);
    return { options: this.#targets(offer.table, targets), buttons: this.#back() };
  }

  /**
   * Nothing is chosen yet.
   * @param {Offer} offer
   * @returns {Rows}
   */
  #open({ table, moves }) {
    const calls = moves.filter((move) => move.target && !move.size);
    const naming = verbsOf(moves.filter((move) => move.target && move.size));
    const reflexes = moves.filter((move) => !move.target && !move.card && !move.size);
    const buttons = [
      naming.map((verb) => button(`${verb.title}…`, this.#choose({ verb }))),
      reflexes.map(({ verb, line }) => button(verb.title, this.play(table, line), { class: verb.race ? 'bold' : 'primary' })),
    ];
    return { options: this.#targets(table, calls), buttons };
  }

  /**
   * @param {Table} table
   * @param {Move[]} moves
   */
  #targets(table, moves) {
    if (hasRoom(table, moves)) return moves.map((move) => button(aim(table, move), this.#choose({ move })));
    const letters = moves.map((move) => button(move.target, this.#choose({ move }), { 'aria-label': aim(table, move) }));
    return h('.named', `${moves[0].verb.title}:`, h('.keys', letters));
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
    return [h('.named', `Name ${move.size}: `, named), h('.keys', keys)];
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
    return { options: h('.keys', { role: 'group', 'aria-label': 'Declare it as' }, keys), buttons: [this.#back(), go] };
  }
}

/**
 * send reports whether every move landed. The prompt's id keeps each from answering any later one.
 * @param {Table} table
 * @param {string[]} lines
 */
async function send({ tournament, table, prompt_id }, lines) {
  for (const move of lines) {
    const { landed } = await act('table/move', { tournament, table, move, prompt_id }, { what: 'The move', done: () => '' });
    if (!landed) return false;
  }
  return true;
}
