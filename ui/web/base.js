// Helpers that every component's script starts with.

// Components load in any order, so they meet the courier through a promise.
window.cascadiaCourier ??= new Promise((resolve) => (window.cascadiaCourierReady = resolve));
const withCourier = (use) => window.cascadiaCourier.then(use);
const send = (request) => withCourier((courier) => courier.send(request));
const scroller = () => document.querySelector('[data-testid="stMain"]');

/** An element. Children that are strings stay text, whatever a player's name holds. */
function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

const button = (onclick, attributes, ...children) =>
  el("button", { type: "button", onclick, ...attributes }, ...children);

/** An SVG picture. Its markup comes from our own drawing code and never holds a name. */
function picture(box, markup, className = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  node.setAttribute("viewBox", box.join(" "));
  node.setAttribute("class", className);
  node.innerHTML = markup;
  return node;
}

const badge = (kind) => picture([-106, -106, 212, 212], `<use href="#badge-${kind}"/>`, "badge");

/**
 * Make `old`'s children like `fresh`, keeping the nodes that are already there. A button that
 * was replaced while a finger is on it would lose the tap.
 */
function patch(old, fresh) {
  fresh.forEach((node, index) => {
    const kept = old.childNodes[index];
    if (!kept) old.append(node);
    else if (kept.nodeName !== node.nodeName) kept.replaceWith(node);
    else if (kept.nodeType === Node.TEXT_NODE) kept.data === node.data || (kept.data = node.data);
    else {
      for (const { name } of [...kept.attributes]) node.hasAttribute(name) || kept.removeAttribute(name);
      for (const { name, value } of node.attributes) {
        if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
      }
      kept.onclick = node.onclick;
      // Nothing inside a drawing has a handler to renew.
      if (!(kept instanceof SVGElement && kept.isEqualNode(node))) patch(kept, [...node.childNodes]);
    }
  });
  while (old.childNodes.length > fresh.length) old.lastChild.remove();
}

/**
 * A component drawn by `draw(data, state, update)`. `state` belongs to this phone and starts
 * afresh when `identity(data)` changes; `update(changes)` alters it and draws again.
 */
function component(draw, identity = () => "") {
  return ({ parentElement: host, data }) => {
    const view = (host.view ??= { root: host.appendChild(el("div", { class: "root" })) });
    if (view.identity !== identity(data)) Object.assign(view, { identity: identity(data), state: {} });
    view.data = data;
    const update = (changes) => {
      Object.assign(view.state, changes);
      patch(view.root, draw(view.data, view.state, update).flat().filter(Boolean));
      return view.root;
    };
    update({});
  };
}
