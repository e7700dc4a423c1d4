// Drawing. A view is a tree made by h, and text only ever becomes a text node,
// so no name or claim can be taken for markup.

const SVG = 'http://www.w3.org/2000/svg';

// h('p.note', {role: 'status'}, 'text') describes an element. A child that is
// false or missing keeps its place, so that its neighbours keep their focus.
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const given = children[0]?.constructor === Object && !children[0].tag ? children.shift() : {};
  const props = { ...given, class: [...classes, given.class].flat().filter(Boolean).join(' ') || undefined };
  return { tag: tag || 'div', props, children };
}

// draw makes an element's children match, and touches only what differs.
export function draw(parent, ...children) {
  const wanted = children.flat(Infinity).map(child => (child || child === 0 ? child : ''));
  wanted.forEach((child, i) => {
    let node = parent.childNodes[i];
    if (!fits(node, child)) {
      const fresh = create(child, parent);
      node ? node.replaceWith(fresh) : parent.append(fresh);
      node = fresh;
    }
    if (child.tag) update(node, child);
    else if (node.drawn !== child) [node.drawn, node.data] = [child, isolate(String(child))];
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

// A name that is written from right to left would otherwise drag the score beside it along.
const isolate = text => text.replace(/[\p{sc=Arabic}\p{sc=Hebrew}][\p{sc=Arabic}\p{sc=Hebrew}\p{M}]*( [\p{sc=Arabic}\p{sc=Hebrew}\p{M}]+)*/gu, '\u2068$&\u2069');

// redrawn is draw for a whole page or dialog. If the control that had the focus
// has gone, the keyboard carries on from where it was, and not from the top.
export function redrawn(parent, ...children) {
  const path = [];
  for (let node = document.activeElement; node !== parent && parent.contains(node); node = node.parentNode) path.push(node);
  draw(parent, children);
  if (path.length === 0 || (path[0].isConnected && !path[0].disabled)) return;
  const near = path.slice(1).find(node => node.isConnected) ?? parent;
  near.tabIndex = -1;
  near.focus({ preventScroll: true });
}

const fits = (node, child) =>
  child.tag ? node?.localName === child.tag && node.drawn.key === child.props.key : node?.nodeType === Node.TEXT_NODE;

function create(child, parent) {
  if (!child.tag) return document.createTextNode('');
  const svg = child.tag === 'svg' || parent.namespaceURI === SVG;
  return Object.assign(svg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag), { drawn: {} });
}

function update(node, { props, children }) {
  draw(node, children);
  for (const name of Object.keys({ ...node.drawn, ...props })) {
    const value = props[name];
    if (name === 'key' || value === node.drawn[name]) continue;
    if (name.startsWith('on') || name === 'checked') node[name] = value;
    else if (name === 'value') node.value = value ?? '';
    else if (value === undefined || (value === false && !name.startsWith('aria-'))) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  node.drawn = props;
}

export const page = document.getElementById('page');

export const button = (label, onclick, props = {}) => h('button', { type: 'button', onclick, ...props }, label);

export const primary = (label, onclick, props = {}) => button(label, onclick, { class: 'primary', ...props });

export const link = (label, href, props = {}) => h('a', { href, target: '_blank', ...props }, label);

let toasting;

export function toast(text) {
  const element = document.getElementById('toast');
  element.textContent = text;
  clearTimeout(toasting);
  toasting = setTimeout(() => (element.textContent = ''), 3000 + 50 * text.length);
}

// Storage can be switched off, and a page must work without it.
export const kept = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      value === null ? localStorage.removeItem(name) : localStorage.setItem(name, JSON.stringify(value));
    } catch {}
  },
};
