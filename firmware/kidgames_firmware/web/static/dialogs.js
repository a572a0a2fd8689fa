// One dialog at a time, and one line of passing news.

import { button, h, row } from "./dom.js";
import { dropSecondTap } from "./taps.js";
import { words } from "./words.js";

const dialog = document.querySelector("dialog");
const news = document.querySelector("#toast");
let fading;

export function open(title, ...children) {
  dialog.replaceChildren(h("div", {}, h("h2", { id: "dialog-title" }, title), children));
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("select, button")).focus();
}

export const close = () => dialog.close();
export const closer = (label = words("page-cancel")) => button(label, close, { autofocus: true });

export function closing(action) {
  return () => {
    close();
    action();
  };
}

// The safe answer has the focus, so a stray Enter changes nothing.
export function confirm(question, detail, verb, action) {
  dropSecondTap();
  const yes = button(verb, closing(action), { class: "danger" });
  open(question, h("p", {}, detail), row(closer(), yes));
}

export function tell(title, text) {
  open(title, h("p", { class: "lines" }, text), row(closer(words("page-ok"))));
}

export function toast(text) {
  news.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (news.textContent = ""), 3000);
}
