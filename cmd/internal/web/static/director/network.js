// Letting phones in, and what to try when they cannot connect.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { dotted } from '../lib/words.js';
import { isOver, isRunning } from '../night/desk.js';
import { button, compact, primary } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { choice, form } from '../parts/form.js';
import { alarm, notice } from '../parts/notice.js';
import { row } from '../parts/panel.js';
import { may } from './rights.js';

/**
 * @import { Address, Desk as View, Network } from '../lib/types.d.ts'
 * @import { Desk } from '../night/desk.js'
 */

/** @param {View} view */
export const maySwitchPhones = (view) => may(view, 'POST laptop/phones');

/**
 * mindsTheLaptop reports whether this link is told how phones reach the laptop, even if it may not change that.
 * @param {View} view
 */
export const mindsTheLaptop = (view) => may(view, 'GET laptop/health');

/** letPhonesIn reports whether they now may come. */
export async function letPhonesIn() {
  const { landed } = await act('laptop/phones', { on: true }, { what: 'Letting phones in' });
  return landed;
}

/**
 * showPhones says whether phones can reach the laptop, and changes that.
 * @param {View} view
 */
export function showPhones(view) {
  const { network, site } = view;
  const hasSwitch = maySwitchPhones(view) && !network.fixed;
  dialog('Phones', ({ close }) => {
    /** @param {boolean} on */
    const turn = (on) => () => act('laptop/phones', { on }, { what: on ? 'Letting phones in' : 'Shutting phones out', after: close });
    if (!network.on) {
      const about = h(
        'p',
        'Only this laptop can reach the club now. Phones need to be on the same Wi-Fi or hotspot, and need no internet.',
      );
      return [about, hasSwitch && h('.buttons', primary('Let phones in', turn(true)))];
    }
    function another() {
      close();
      chooseAddress(network);
    }
    const changes = [hasAddresses(view) && button('Change the address…', another), hasSwitch && button('Shut phones out', turn(false))];
    return [
      site.lan && h('p', 'Phones open ', h('b', site.url)),
      h('h3', 'If one cannot connect'),
      whyNoPhones(network),
      h('.buttons', changes),
    ];
  });
}

/** @param {View} view */
const hasAddresses = (view) => maySwitchPhones(view) && view.network.addresses.length > 0;

/** @param {Network} network */
function chooseAddress({ address, addresses }) {
  /** @type {(option: Address) => [string, string]} */
  const described = ({ ip, name, virtual }) => [ip, dotted(ip, name, virtual && 'probably not the room’s')];
  const fields = [
    choice('The network that the phones are on', 'address', addresses.map(described), { value: address ?? addresses[0].ip }),
    h('p.small', 'Codes and slips that were given out before a change stop working.'),
  ];
  form('The address for phones', fields, 'Use this address', (typed, after) =>
    act('laptop/phones', { on: true, address: typed.address }, { what: 'The address', after }),
  );
}

/**
 * networkTrouble says why no phone can come, though they have been let in.
 * @param {View} view
 */
export function networkTrouble(view) {
  const { network, site } = view;
  if (!network.on || site.lan) return null;
  const says = network.fault
    ? `Phones cannot be let in at ${network.address}: ${network.fault}.`
    : 'This laptop is on no network, so no phone can reach it. Join the room’s Wi-Fi, or a phone’s hotspot. It needs no internet.';
  const choose = hasAddresses(view) && compact('Choose an address…', () => chooseAddress(network));
  return alarm(says, choose, { key: 'network' });
}

/** @type {Record<string, string>} */
const FIREWALLS = {
  windows:
    'Windows treats a new Wi-Fi as public, and keeps phones out. In Windows Security, open Firewall & network protection, ' +
    'then Allow an app through firewall, and tick both Private and Public for Cardroom.',
  darwin: 'The Mac’s firewall may be keeping them out. In System Settings, open Network, Firewall and Options, and allow cardroom.',
};

/** @param {Network} network */
function whyNoPhones({ system, addresses }) {
  const reasons = [
    'Each night has its own links. Open its door, or print its slips: both are under More.',
    FIREWALLS[system] ?? 'This laptop’s firewall may be keeping them out. Allow the port that ends the address.',
    addresses.length > 1 && 'This laptop is on several networks. Change the address to try another.',
    'Guest Wi-Fi often keeps devices apart. Put the laptop and the phones on a hotspot instead.',
    'With no internet, a phone may slip back to mobile data. Switch that off.',
  ];
  return h(
    'ul.rows.roomy',
    reasons.map((reason) => reason && row(reason)),
  );
}

/**
 * noPhones is for a night whose cards are dealt, and to which no phone has come.
 * @param {Desk} desk
 */
export function noPhones({ view, night }) {
  const needed = night.cards === 'dealt' && !night.rehearsal && !isOver(night);
  const connected = view.visited || Object.values(view.tables ?? {}).some((table) => table.connected);
  if (!needed || connected || !mindsTheLaptop(view)) return null;
  const letIn = maySwitchPhones(view) && compact('Let them in', letPhonesIn);
  if (!view.network.on) return notice('Tonight’s cards are dealt to phones.', letIn, { key: 'phones' });
  const help = compact('What to try…', () => showPhones(view));
  return view.site.lan && isRunning(night) && notice('No phone has connected yet.', help, { key: 'phones' });
}
