// Choosing a move. Only what the server lists as legal is offered, and the
// game's verbs say how, so nothing here knows any game.

import { attempt, send } from './api.js';
import { card, spoken, written } from './cards.js';
import { button, h, primary } from './dom.js';

function parse(line, game) {
  const [seat, name, ...rest] = line.split(' ');
  const verb = game.verbs.find(v => v.name === name);
  const target = verb.target ? rest.shift() : undefined;
  return { line, seat, verb, target, card: verb.card ? rest[0] : undefined, as: rest[2], size: verb.cards ? rest.length : 0 };
}

const distinct = items => [...new Set(items)];

export const legalMoves = (table, game) => table.legal.map(line => parse(line, game));

// A Chooser holds a move while it is being put together.
export class Chooser {
  #offered;
  #chosen = {};
  #answered;

  constructor(redraw) {
    this.redraw = redraw;
  }

  #choose = chosen => () => {
    this.#chosen = chosen;
    this.redraw();
  };

  // play answers the prompt on the screen, once however often it is tapped.
  play = (table, ...lines) => () => {
    if (this.#answered === table) return;
    this.#answered = table;
    this.#choose({})();
    attempt(async () => {
      try {
        for (const move of lines) await send('table/move', { tournament: table.tournament, table: table.table, move, prompt_id: table.prompt_id });
      } catch (error) {
        this.#answered = undefined;
        throw error;
      }
    });
  };

  // draw returns three rows: what else there is to choose, the cards, and the
  // buttons that send. Cards and buttons never trade places.
  draw({ table, game, moves, hand, hidden }) {
    // Another seat's move keeps a choice, so long as the same things are on offer.
    const offered = table.hand + moves.map(move => move.line) + hand;
    if (offered !== this.#offered) [this.#offered, this.#chosen] = [offered, {}];
    if (this.#answered === table) moves = [];

    const context = { table, game, moves, nameOf: letter => table.seats.find(seat => seat.seat === letter).player };
    // With real cards a show may be the only move, and needs no choosing.
    const move = this.#chosen.move ?? (moves.length === 1 && moves[0].size ? moves[0] : undefined);
    const [options, buttons] = move ? this.#aimed(context, move) : this.#chosen.card ? this.#laid(context) : this.#open(context);
    return [h('.options', options), this.#hand(hand, move ? [] : moves, hidden), h('.buttons', buttons)];
  }

  #hand(hand, moves, hidden) {
    return h('.hand', { role: 'group', 'aria-label': 'Cards', style: `--across: ${hand.length > 7 ? 5 : Math.max(hand.length, 6)}` },
      hand.map((name, at) =>
        button(card(hidden ? '?' : name, 'full'), this.#choose(this.#chosen.at === at ? {} : { at, card: name }), {
          'aria-label': spoken(hidden ? '?' : name), 'aria-pressed': this.#chosen.at === at, disabled: hidden || !moves.some(move => move.card === name),
        })));
  }

  // Nothing is chosen yet.
  #open(context) {
    const { table, moves } = context;
    const aimed = moves.filter(move => move.target);
    if (this.#chosen.verb) {
      return [aimed.filter(move => move.verb === this.#chosen.verb).map(move => this.#target(context, move)), button('Back', this.#choose({}))];
    }
    const naming = distinct(aimed.filter(move => move.size).map(move => move.verb));
    const reflexes = moves.filter(move => !move.target && !move.card && !move.size);
    const calls = aimed.filter(move => !move.size);
    // With many to choose from, each is only its seat's letter, so that the table stays in view.
    const brief = move => button(move.target, this.#choose({ move, cards: [] }), { 'aria-label': this.#aim(context, move) });
    return [calls.length > 4 ? h('.named', `${calls[0].verb.title}:`, h('.keys', calls.map(brief))) : calls.map(move => this.#target(context, move)), [
      naming.map(verb => button(`${verb.title}…`, this.#choose({ verb }))),
      reflexes.map(move => button(move.verb.title, this.play(table, move.line), { class: move.verb.race ? 'bold' : 'primary' })),
    ]];
  }

  #target(context, move) {
    return button(this.#aim(context, move), this.#choose({ move, cards: [] }));
  }

  #aim({ table, nameOf }, { verb, target, size }) {
    const top = !size && table.layout.places.find(place => place.seat === target).stacks[0].cards?.at(-1);
    return [verb.title, target && (top ? `${nameOf(target)}’s ${written(top)}` : nameOf(target))].filter(Boolean).join(' ');
  }

  // A move at another seat, or one that names cards.
  #aimed(context, move) {
    const { cards = [] } = this.#chosen;
    const naming = names => this.#choose({ move, cards: names });
    const line = move.size ? [move.seat, move.verb.name, move.target, ...cards].filter(Boolean).join(' ') : move.line;
    const options = move.size > 0 && [
      h('.named', `Name ${move.size}: `, cards.map((name, at) => button(card(name), naming(cards.filter((_, i) => i !== at)), { 'aria-label': `Take back ${spoken(name)}` }))),
      h('.keys', context.game.cards.map(name => button(written(name), naming([...cards, name]), { disabled: cards.length === move.size }))),
    ];
    return [options, [button('Back', this.#choose({})), primary(this.#aim(context, move), this.play(context.table, line), { disabled: cards.length < move.size })]];
  }

  // A card is chosen.
  #laid({ table, moves }) {
    const chosen = this.#chosen;
    const ways = moves.filter(move => move.card === chosen.card);
    const verbs = distinct(ways.map(move => move.verb));
    const declaring = chosen.verb ?? (verbs.length === 1 && verbs[0].as && verbs[0]);
    if (!declaring) {
      return [null, verbs.map(verb => verb.as
        ? button(`${verb.title}…`, this.#choose({ ...chosen, verb }))
        : primary(`${verb.title} ${written(chosen.card)}`, this.play(table, ways.find(move => move.verb === verb).line)))];
    }
    const ranks = ways.filter(move => move.verb === declaring);
    return [
      h('.keys', { role: 'group', 'aria-label': 'Declare it as' }, ranks.map(move => button(move.as, this.#choose({ ...chosen, as: move }), { 'aria-pressed': chosen.as?.as === move.as }))),
      [button('Back', this.#choose({})), primary(`${declaring.title} as ${chosen.as?.as ?? '…'}`, this.play(table, chosen.as?.line), { disabled: !chosen.as })],
    ];
  }
}
