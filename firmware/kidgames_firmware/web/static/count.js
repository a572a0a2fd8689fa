// Fix piles. The count is the box's own: tiles are tapped there, and every phone follows it.

import { call } from "./api.js";
import { closer, closing, confirm, open, toast } from "./dialogs.js";
import { button, h, hint, picture, row } from "./dom.js";
import { capital, words } from "./words.js";

const ask = ({ at }, step, which = "") => call("POST", "count", { step, which: String(which), at });

export function countButton(state) {
  const offer = state.count_on_offer;
  if (!offer) return null;
  const pile = (each) =>
    button([picture(each.src), described(each)], closing(() => ask(state, "pile", each.seat)));
  const list = () => open(words("page-count-whose"), h("div", { class: "list" }, offer.piles.map(pile)), row(closer()));
  return button(`${capital(offer.label)}…`, list);
}

export function countCard(state) {
  const { count } = state;
  const whose = count.piles.find(({ seat }) => seat === count.seat);
  const pile = (each) =>
    button([picture(each.src), described(each)], () => ask(state, "pile", each.seat),
      { "aria-pressed": String(each === whose) });
  const stop = () =>
    confirm(words("page-count-ask-stop"), words("page-count-stop-detail"), words("page-count-stop"),
      () => ask(state, "stop"));
  const done = async () => (await ask(state, "confirm")) && toast(words("page-repaired"));
  return h("section", { id: "count", class: "card wide" },
    h("h2", {}, whose ? words("page-count-title", { player: whose.name }) : words("page-count-whose")),
    whose && tapping(state),
    h("h3", {}, words("page-count-piles")),
    hint(words("page-count-piles-hint")),
    h("div", { class: "list" }, count.piles.map(pile)),
    count.too_many && h("p", { class: "trouble" }, capital(count.too_many)),
    count.consequence && h("p", {}, h("b", {}, count.consequence)),
    row(
      button(words("page-count-stop"), stop),
      button(words("page-count-confirm"), done, { class: "main", disabled: !count.can_confirm })));
}

// The buttons come before the pile, so that they stay under the finger as it grows.
function tapping(state) {
  const { pictures, pieces } = state.count;
  const add = ({ value, name, src }) =>
    button(picture(src), () => ask(state, "add", value), { "aria-label": words("page-count-add", { piece: name }) });
  return [
    hint(words("page-count-how")),
    h("div", { class: "gallery" }, pictures.map(add)),
    h("h3", { "aria-live": "polite" }, words("page-count-so-far", { count: pieces.length })),
    h("div", { class: "pieces" }, pieces.map(({ src, name }) => picture(src, name))),
    row(button(words(pieces.length ? "page-count-take-back" : "page-count-leave-pile"), () => ask(state, "take-back"))),
  ];
}

function described({ name, before, after }) {
  const holds = after ? h("b", {}, words("page-count-change", { before, after })) : before;
  return h("span", {}, h("bdi", {}, name), " ", h("small", {}, holds));
}
