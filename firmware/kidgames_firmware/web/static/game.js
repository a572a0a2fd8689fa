// The game in hand, the next one, and the players' names.

import { call } from "./api.js";
import { confirm, toast } from "./dialogs.js";
import { button, capital, card, choice, h, hint, row, shape, sheet } from "./dom.js";
import { finishButton, repairButton, undoButton } from "./repairs.js";

const CARDS = [
  { value: "box", label: "The box’s own", note: "drawn with the button" },
  { value: "tagged", label: "Tagged cards", note: "drawn by tapping" },
];
const wanted = {};
const minutes = new Map();

export const view = (state, redraw) =>
  sheet("Game", (state.playing || state.can_undo) && now(state), names(state), next(state, redraw));

function now(state) {
  const section = card(state.playing ? "This game" : "The last game",
    state.board && hint(`${state.board.title} · ${state.board.headline}`),
    state.cannot_end && h("p", { class: "trouble" }, `${state.cannot_end}. Finish it from here.`),
    row(undoButton(state), finishButton(state), state.repairs.map((each) => repairButton(each))));
  section.classList.add("wide");
  return section;
}

function names(state) {
  const field = (player) =>
    h("label", { class: "name" }, shape(player.shape),
      h("input", {
        name: "name", value: player.name, placeholder: capital(player.shape),
        "aria-label": `${capital(player.shape)}’s name`,
        maxlength: state.longest_name, autocomplete: "off",
      }));
  return h("form", { id: "names", class: "card", onsubmit: rename },
    h("h2", {}, "Names"),
    hint("A player with no name goes by their shape."),
    state.names.map(field),
    h("button", {}, "Save names"));
}

async function rename(event) {
  event.preventDefault();
  const typed = new FormData(event.target).getAll("name");
  if (await call("POST", "names", { names: typed })) toast("Names saved.");
}

function next(state, redraw) {
  const game = state.games.find(({ name }) => name === (wanted.game ?? state.game));
  const count = wanted.players ?? state.players;
  const players = game.players.includes(count) ? count : game.players[0];
  const want = (key) => (value) => {
    wanted[key] = value;
    redraw();
  };
  const games = state.games.map(({ name, src }) => ({ value: name, label: capital(name), src }));
  const counts = game.players.map((n) => ({ value: n, label: n, note: n === 1 && "and the box" }));
  return card("New game",
    choice("Game", games, game.name, want("game")),
    choice("Players", counts, players, want("players")),
    houseRules(game, lengths(game.name, players, redraw)),
    state.cards &&
      choice("Cards, in a game that has them", CARDS, state.cards,
        (cards) => call("POST", "cards", { cards })),
    game.obstacle && h("p", { class: "trouble" }, game.obstacle),
    button(`Start ${capital(game.name)}`, () => begin(state, game.name, players),
      { class: "main", disabled: Boolean(game.obstacle) }));
}

function houseRules(game, length) {
  const options = game.house_rules.map((rules) => ({
    value: rules,
    label: capital(rules.replace("-", " ")),
    note: length[rules] && `about ${length[rules]} min`,
  }));
  const choose = (rules) => call("POST", "rules", { game: game.name, rules });
  return choice("House rules", options, game.rules, choose);
}

// The box takes a moment to work these out, so they fill in afterwards.
function lengths(game, players, redraw) {
  const path = `minutes/${game}/${players}`;
  if (!minutes.has(path)) {
    minutes.set(path, {});
    call("GET", path).then((found) => {
      minutes.set(path, found ?? {});
      redraw();
    });
  }
  return minutes.get(path);
}

function begin(state, game, players) {
  const start = async () => {
    if (await call("POST", "start", { game, players })) location.hash = "score";
  };
  if (!state.playing) return start();
  confirm("End this game for a new one?", "It stays in the history.", "Start", start);
}
