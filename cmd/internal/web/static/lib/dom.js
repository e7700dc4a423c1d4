// Drawing. A view is a tree made by h, and text only ever becomes a text node,
// so no name or claim can be taken for markup.

/**
 * @typedef {{key?: unknown, class?: unknown, live?: () => Content, mounted?: (element: HTMLElement) => void, [name: string]: unknown}} Props
 *   Attributes, and handlers such as onclick. An element whose key changes is made afresh.
 *   Its `mounted` is called once, when it has first been drawn.
 * @typedef {{tag: string, props: Props, children: Content[]}} View
 * @typedef {View | string | number | boolean | null | undefined | Contents} Content
 * @typedef {{[index: number]: Content, length: number, flat: unknown}} Contents An array of them, to any depth.
 */

const SVG = 'http://www.w3.org/2000/svg';

const NO_ATTRIBUTES = new Set(['key', 'live', 'mounted']);

/** What each element was last drawn with. @type {WeakMap<Node, Props>} */
const drawnWith = new WeakMap();

/**
 * h('p.note', {role: 'status'}, 'text') describes an element. A child that is
 * false or missing keeps its place, so that its neighbours keep their focus.
 * @param {string} selector
 * @param {...(Props | Content)} rest
 * @returns {View}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const given = isProps(rest[0]) ? /** @type {Props} */ (rest.shift()) : {};
  const names = [...classes, given.class].flat(2).filter(Boolean).join(' ');
  return { tag: tag || 'div', props: { ...given, class: names || undefined }, children: /** @type {Content[]} */ (rest) };
}

/** @param {unknown} value */
const isProps = (value) => value instanceof Object && value.constructor === Object && !('tag' in value);

/**
 * draw makes an element's children match, and touches only what differs. A child
 * with a key keeps its element wherever it now stands. The others go by position.
 * @param {Element} parent
 * @param {Content} content
 */
export function draw(parent, content) {
  const wanted = flatten(content);
  const matches = matchByKey(parent, wanted);
  const spokenFor = new Set(matches);
  let next = parent.firstChild;
  wanted.forEach((child, at) => {
    // What has gone from before a match is removed, since moving the match would cost it its focus.
    while (matches[at] && next && !spokenFor.has(next)) next = remove(next);
    const spare = next && !spokenFor.has(next) ? next : undefined;
    const node = matches[at] ?? (spare && fits(spare, child) ? spare : create(child, parent));
    if (spare && spare !== node) next = remove(spare);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);

    if (typeof child !== 'string') update(/** @type {Element} */ (node), child);
    else if (node.textContent !== child) node.textContent = child;
  });
  while (next) next = remove(next);
}

/**
 * matchByKey returns, for each wanted child, any element that was drawn with its key.
 * @param {Element} parent
 * @param {(View | string)[]} wanted
 * @returns {(ChildNode | undefined)[]}
 */
function matchByKey(parent, wanted) {
  const keys = wanted.map((child) => (typeof child === 'string' ? undefined : child.props.key));
  if (keys.every((key) => key === undefined)) return [];
  /** Siblings may share a key, and are then matched in order. @type {Map<unknown, Element[]>} */
  const drawn = new Map();
  for (const element of parent.children) {
    const key = drawnWith.get(element)?.key;
    if (key !== undefined) drawn.set(key, [...(drawn.get(key) ?? []), element]);
  }
  return wanted.map((child, at) => {
    const element = drawn.get(keys[at])?.shift();
    return element && fits(element, child) ? element : undefined;
  });
}

/**
 * remove takes a node away, and returns the one that followed it.
 * @param {ChildNode} node
 */
function remove(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

/**
 * @param {Content} content
 * @returns {(View | string)[]}
 */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === 'string' || typeof content === 'number') return [isolate(String(content))];
  return [content instanceof Object ? /** @type {View} */ (content) : ''];
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}][\p{sc=Arabic}\p{sc=Hebrew}\p{M}]*( [\p{sc=Arabic}\p{sc=Hebrew}\p{M}]+)*/gu;

/**
 * A name that is written from right to left would otherwise drag the score beside it along.
 * @param {string} text
 */
const isolate = (text) => text.replace(RIGHT_TO_LEFT, '\u2068$&\u2069');

/**
 * @param {Node} node
 * @param {View | string} child
 */
function fits(node, child) {
  if (typeof child === 'string') return node instanceof Text;
  const was = drawnWith.get(node);
  return node instanceof Element && node.localName === child.tag && was?.key === child.props.key && was?.mounted === child.props.mounted;
}

/**
 * @param {View | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === 'string') return document.createTextNode('');
  const svg = child.tag === 'svg' || parent.namespaceURI === SVG;
  return svg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {Element} element
 * @param {View} view
 */
function update(element, { props, children }) {
  draw(element, props.live ? props.live() : children);
  if (props.live) ticking.set(element, props.live);
  else ticking.delete(element);

  const isNew = !drawnWith.has(element);
  const was = drawnWith.get(element) ?? {};
  for (const name of Object.keys({ ...was, ...props })) {
    if (!NO_ATTRIBUTES.has(name) && props[name] !== was[name]) setProp(element, name, props[name]);
  }
  drawnWith.set(element, props);
  if (isNew) props.mounted?.(/** @type {HTMLElement} */ (element));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  const absent = value === undefined || value === null || (value === false && !name.startsWith('aria-'));
  if (name.startsWith('on') || name === 'checked') Reflect.set(element, name, value);
  else if (name === 'value') Reflect.set(element, name, value ?? '');
  else if (absent) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * redraw is draw for a whole page or dialog. If the control that had the focus
 * has gone, the keyboard carries on from where it was, and not from the top.
 * @param {HTMLElement} parent
 * @param {Content} content
 */
export function redraw(parent, content) {
  const path = [];
  for (let node = document.activeElement; node instanceof HTMLElement && node !== parent && parent.contains(node); ) {
    path.push(node);
    node = node.parentElement;
  }
  draw(parent, content);
  const [focused, ...around] = path;
  if (!focused) return;
  if (focused.isConnected && !focused.matches(':disabled')) {
    if (document.activeElement === document.body) focused.focus({ preventScroll: true }); // Its row has moved.
    return;
  }
  const near = around.find((node) => node.isConnected) ?? parent;
  near.tabIndex = -1;
  near.focus({ preventScroll: true });
}

/** The elements whose content changes with time alone. @type {Map<Element, () => Content>} */
const ticking = new Map();

setInterval(() => {
  for (const [element, content] of ticking) {
    if (element.isConnected) draw(element, content());
    else ticking.delete(element);
  }
}, 250);

/**
 * live describes an element, such as a clock, whose content is drawn again a few
 * times a second. Nothing else on the page is.
 * @param {string} selector
 * @param {() => Content} content
 * @param {Props} [props]
 */
export const live = (selector, content, props) => h(selector, { ...props, live: content });

/**
 * byID returns one of the shell's elements.
 * @param {'page' | 'line' | 'tray'} id
 */
export const byID = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Event} event of a field */
export const valueIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;
