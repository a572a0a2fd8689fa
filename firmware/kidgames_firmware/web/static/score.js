// The scoreboard. The box has chosen every picture and word; this only lays them out.

import { h, picture, shape } from "./dom.js";
import { undoButton } from "./repairs.js";
import { words } from "./words.js";

export function view(state) {
  const { board } = state;
  if (!board) return welcome(state);
  return h("div", { id: "board" },
    banner(board),
    h("ul", { class: `seats of-${board.seats.length}`, "aria-label": words("page-players") },
      board.seats.map(seat)),
    h("footer", {}, warning(state) || h("p", {}, board.title), undoButton(state)));
}

function warning({ warnings }) {
  return warnings.length > 0 && h("p", { class: "trouble", role: "alert" }, warnings.join(" "));
}

function banner({ seats, headline, says, stage }) {
  const stars = seats.filter((each) => each.turn || each.won);
  const party = stars.some((each) => each.won);
  return h("header", { class: `banner ${stars[0]?.shape ?? ""} ${party ? "party" : ""}` },
    h("div", { class: "whose" }, stars.map((each) => shape(each.shape))),
    h("div", { class: "words", "aria-live": "polite", "aria-atomic": "true" },
      h("h1", { class: headline.length > 24 && "long" }, headline), h("p", {}, says)),
    h("div", { class: "stage" }, stage.map(thing)));
}

function seat(player) {
  const { name, figure, score, caption, things } = player;
  const marks = ["turn", "won", "left"].filter((mark) => player[mark]);
  const badge = (player.won && words("page-winner")) || (player.left && words("page-left"));
  const classes = ["seat", player.shape, ...marks].join(" ");
  return h("li", { class: classes, "aria-current": String(player.turn) },
    h("div", { class: figure ? "pictured" : "counted" },
      h("h2", {}, shape(player.shape), h("bdi", {}, name), badge && h("small", {}, badge),
        player.helped && h("em", {}, words("page-helped"))),
      figure && h("img", { class: "figure", src: figure.src, alt: figure.label }),
      h("div", { class: "holds" },
        h("p", {}, score !== null && [h("strong", {}, score), " "], caption),
        h("div", { class: `things ${crowd(things.length)}` }, things.map(thing)))));
}

const crowd = (count) => (count > 12 ? "many" : count > 4 ? "" : count > 2 ? "some" : "few");

function thing({ src, label, look, count }) {
  return h("span", { class: `thing ${look}` },
    picture(src, label), count > 1 && h("b", { "aria-hidden": "true" }, count));
}

function welcome(state) {
  return h("div", { id: "welcome" },
    h("div", { class: "fan" }, state.games.map((game) => picture(game.src))),
    h("h1", {}, words("page-ready")),
    h("p", {}, words("page-ready-how")),
    warning(state),
    h("div", { class: "row" },
      h("a", { class: "button main", href: "#game" }, words("page-choose-game")),
      state.can_undo && undoButton(state)));
}
