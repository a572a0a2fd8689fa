// The game in hand, the next one, and the players' names.

import { call } from "./api.js";
import { countButton, countCard } from "./count.js";
import { confirm, toast } from "./dialogs.js";
import { button, card, choice, h, hint, row, shape, sheet } from "./dom.js";
import { finishButton, repairButton, undoButton } from "./repairs.js";
import { capital, words } from "./words.js";

const CARDS = ["box", "tagged"].map((value) => ({
  value, label: words(`page-cards-${value}`), note: words(`page-cards-${value}-note`),
}));
const wanted = {};
const minutes = new Map();
// By shape: what has been typed here and not yet saved.
const typed = new Map();

export const view = (state, redraw) =>
  sheet("game", words("page-section-game"), state.count ? countCard(state) : now(state),
    names(state), help(state), next(state, redraw));

// Hidden rather than left out, so that a name being typed below keeps its place and the keyboard.
function now(state) {
  const section = card(words(state.playing ? "page-this-game" : "page-last-game"),
    state.board && hint(`${state.board.title} · ${state.board.headline}`),
    state.cannot_end && h("p", { class: "trouble" }, words("page-cannot-end", { why: state.cannot_end })),
    row(undoButton(state), finishButton(state), countButton(state),
      state.repairs.map((each) => repairButton(state, each))));
  section.classList.add("wide");
  section.hidden = !state.playing && !state.can_undo;
  return section;
}

function names(state) {
  for (const { shape: whose, name } of state.names) if (typed.get(whose) === name) typed.delete(whose);
  const field = (player) =>
    h("label", { class: "name" }, shape(player.shape),
      h("input", {
        name: "name", value: typed.get(player.shape) ?? player.name, placeholder: player.unnamed,
        "aria-label": words("page-name-of", { shape: player.unnamed }),
        maxlength: state.longest_name, autocomplete: "off",
        oninput: ({ target }) => typed.set(player.shape, target.value),
      }));
  return h("form", { id: "names", class: "card", onsubmit: (event) => rename(event, state) },
    h("h2", {}, words("page-names")),
    hint(words("page-names-hint")),
    state.names.map(field),
    h("button", {}, words("page-save-names")));
}

// Only what was typed here is sent, so another phone's change to another name stands.
async function rename(event, state) {
  event.preventDefault();
  const sent = new Map(typed);
  const names = state.names.map((player) => sent.get(player.shape) ?? null);
  if (!(await call("POST", "names", { names }))) return;
  for (const [whose, name] of sent) if (typed.get(whose) === name) typed.delete(whose);
  toast(words("page-names-saved"));
}

function help(state) {
  const box = (player, at) =>
    h("label", {},
      h("input", {
        type: "checkbox", checked: state.helped[at],
        onchange: ({ target }) => call("POST", "help", { seat: at + 1, helped: target.checked }),
      }),
      shape(player.shape), h("bdi", {}, player.name || player.unnamed));
  return card(words("page-helping-hand"),
    hint(words("page-helping-hand-hint")),
    h("div", { class: "options helping", role: "group", "aria-label": words("page-helping-hand") },
      state.names.map(box)));
}

function next(state, redraw) {
  const game = state.games.find(({ name }) => name === (wanted.game ?? state.game));
  const count = wanted.players ?? state.players;
  const players = game.players.includes(count) ? count : game.players[0];
  const want = (key) => (value) => {
    wanted[key] = value;
    redraw();
  };
  const games = state.games.map(({ name, title, src }) => ({ value: name, label: title, src }));
  const one = words(game.solo_rules ? "page-alone" : "page-and-the-box");
  const alone = players === 1 && game.solo_rules;
  const offered = alone ? { ...game, house_rules: [game.solo_rules], rules: game.solo_rules, obstacle: null } : game;
  const counts = game.players.map((n) => ({ value: n, label: n, note: n === 1 && one }));
  return card(words("page-new-game"),
    choice(words("page-which-game"), games, game.name, want("game")),
    choice(words("page-players"), counts, players, want("players")),
    houseRules(offered, lengths(game.name, players, redraw)),
    state.cards &&
      choice(words("page-cards"), CARDS, state.cards,
        (cards) => call("POST", "cards", { cards })),
    offered.obstacle && h("p", { class: "trouble" }, offered.obstacle),
    button(words("page-start-game", { game: game.title }), () => begin(state, game.name, players),
      { class: "main", disabled: Boolean(offered.obstacle) }));
}

function houseRules(game, length) {
  const options = game.house_rules.map((rules) => ({
    value: rules,
    label: capital(game.rules_titles[rules]),
    note: length[rules] && words("page-minutes", { count: length[rules] }),
  }));
  const choose = (rules) => call("POST", "rules", { game: game.name, rules });
  return choice(words("page-house-rules"), options, game.rules, choose);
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
    if (await call("POST", "start", { game, players, at: state.at })) location.hash = "score";
  };
  if (!state.playing) return start();
  confirm(state.questions.start, words("page-start-detail"), words("page-start"), start);
}
