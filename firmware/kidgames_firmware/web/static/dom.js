// Elements are built from values and never from markup, so a name is always text.

import { language } from "./words.js";

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// Changes only what differs, so that focus, typing and pictures survive news from the box.
export function patch(parent, children) {
  children.forEach((fresh, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) old.replaceWith(fresh);
    else if (old.nodeType !== Node.TEXT_NODE) update(old, fresh);
    else if (old.data !== fresh.data) old.data = fresh.data;
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function update(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const handler of ["onclick", "onchange", "oninput", "onsubmit"]) old[handler] = fresh[handler];
  if (old.type === "radio" || old.type === "checkbox") old.checked = fresh.checked;
  if (old.type === "text" && old.value !== fresh.value) old.value = fresh.value;
  patch(old, [...fresh.childNodes]);
}

export const picture = (src, alt = "") => src && h("img", { src, alt });
export const shape = (name) => picture(`/art/shape_${name}.svg`);
export const row = (...children) => h("div", { class: "row" }, children);
export const hint = (text) => h("p", { class: "hint" }, text);
export const card = (title, ...children) =>
  h("section", { class: "card" }, h("h2", {}, title), children);
export const sheet = (name, title, ...children) =>
  h("div", { class: "sheet", id: `sheet-${name}` }, h("h1", {}, title), children);
export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", onclick, ...more }, label);
// The phone's own way of writing dates, if it speaks the box's language.
const dateLanguages = () => [...navigator.languages.filter((each) => each.startsWith(language)), language];
export const when = (iso) =>
  new Date(iso).toLocaleString(dateLanguages(), { dateStyle: "medium", timeStyle: "short" });

// Each option is {value, label, src, note}.
export function choice(legend, options, chosen, choose) {
  const radio = ({ value, label, src, note }) =>
    h("label", {},
      h("input", {
        type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value),
      }),
      picture(src), h("span", {}, label), note && h("small", {}, note));
  return h("fieldset", {},
    h("legend", {}, legend), h("div", { class: "options" }, options.map(radio)));
}
