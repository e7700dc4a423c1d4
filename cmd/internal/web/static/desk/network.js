// Letting phones in, and what to try when they cannot connect.

import { isRunning, quietly } from '../director/night.js';
import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { choice, form } from '../lib/form.js';
import { dotted } from '../lib/words.js';

/**
 * @import { Address, Network, Desk as View } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** letPhonesIn reports whether they now may come. */
export async function letPhonesIn() {
  const { landed } = await act('laptop/phones', { on: true }, { what: 'Letting phones in', done: quietly });
  return landed;
}

/** @param {View} view */
export function phoneSwitch({ network }) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault(); // it moves only once the laptop agrees
    if (network.on) act('laptop/phones', { on: false }, { what: 'Shutting phones out', done: quietly });
    else letPhonesIn();
  }
  const input = h('input', { type: 'checkbox', role: 'switch', checked: network.on, disabled: network.fixed, onclick });
  return [
    h('label.button.switch', input, 'Let phones in'),
    network.on && network.address && button(network.address, () => chooseAddress(network), { title: 'The address that phones are given' }),
  ];
}

/** @param {Network} network */
function chooseAddress({ address, addresses }) {
  /** @type {(option: Address) => [string, string]} */
  const described = ({ ip, name, virtual }) => [ip, dotted(ip, name, virtual && 'probably not the room’s')];
  const fields = () => [
    choice('The network that the phones are on', 'address', addresses.map(described), { value: address ?? addresses[0].ip }),
    h('p.small', 'Codes and slips that were given out before a change stop working.'),
  ];
  form('The address for phones', fields, 'Use this address', (typed, after) =>
    act('laptop/phones', { on: true, address: typed.address }, { what: 'The address', done: quietly, after }),
  );
}

/**
 * networkTrouble says why no phone can come, though they have been let in.
 * @param {View} view
 */
export function networkTrouble({ network, site }) {
  if (!network.on || site.lan) return null;
  const words = network.fault
    ? `Phones cannot be let in at ${network.address}: ${network.fault}.`
    : 'This laptop is on no network, so no phone can reach it. Join the room’s Wi-Fi, or a phone’s hotspot. It needs no internet.';
  const choose = Boolean(network.addresses.length) && button('Choose an address…', () => chooseAddress(network));
  return h('.trouble', { key: 'network' }, h('p', words), choose);
}

/** @type {Record<string, string>} */
const FIREWALLS = {
  windows:
    'Windows treats a new Wi-Fi as public, and keeps phones out. In Windows Security, open Firewall & network protection, ' +
    'then Allow an app through firewall, and tick both Private and Public for Cardroom.',
  darwin: 'The Mac’s firewall may be keeping them out. In System Settings, open Network, Firewall and Options, and allow cardroom.',
};

/** @param {Network} network */
const whyNoPhones = ({ system, addresses }) => [
  FIREWALLS[system] ?? 'This laptop’s firewall may be keeping them out. Allow the port that ends the address above.',
  ...(addresses.length > 1 ? ['This laptop is on several networks. Click its address, at the top, to try another.'] : []),
  'Guest Wi-Fi often keeps devices apart. Put the laptop and the phones on a hotspot instead.',
  'With no internet, a phone may slip back to mobile data. Switch that off.',
];

/**
 * noPhones is nothing on a night that does without them.
 * @param {Desk} desk
 */
export function noPhones({ view, night }) {
  if (night.state === 'finished' || night.state === 'cancelled') return null;
  const connected = view.visited || Object.values(view.tables ?? {}).some((table) => table.connected || table.scorekeeper);
  const needed = night.cards === 'dealt' && !night.rehearsal;
  if (!view.network.on && needed && !connected) {
    return h('.trouble', { key: 'phones' }, h('p', 'Tonight’s cards are dealt to phones.'), button('Let them in', letPhonesIn));
  }
  if (connected || !view.site.lan) return null;
  const reasons = whyNoPhones(view.network).map((reason) => h('li', reason));
  return h(
    'details.notice',
    { open: needed && isRunning(night) },
    h('summary', 'No phone has connected yet'),
    h('p', `Phones should open ${view.site.url}. If one has tried and failed:`),
    h('ul', reasons),
  );
}
