// Undo, finish and the repairs. Each asks first, as it does on the box.
// Each sends `at`, the game and move that it was asked at, and the box refuses it at any other.

import { call } from "./api.js";
import { closer, confirm, open, toast } from "./dialogs.js";
import { button, h, picture, row } from "./dom.js";
import { capital, words } from "./words.js";

export function undoButton({ at, questions, can_undo: canUndo }) {
  const detail = () => `${questions.where} ${words("page-undo-detail")}`;
  const ask = () => confirm(questions.undo, detail(), words("page-undo"), () => undo(at));
  return button(words("page-undo"), ask, { disabled: !canUndo });
}

async function undo(at) {
  const undone = await call("POST", "undo", { at }, { evenUnsaved: true });
  if (!undone) return;
  open(words("page-undone"),
    undone.moves.length ? undone.moves.map(moveBack) : h("p", {}, words("page-nothing-to-move")),
    undone.turn && h("p", {}, words("page-then-turn", { player: undone.turn })),
    undone.error && h("p", { class: "trouble" }, capital(undone.error)),
    row(
      undone.more && button(words("page-undo-another"), () => undo(undone.at)),
      closer(words("page-done"))));
}

function moveBack({ to, pieces }) {
  const drawn = ({ src, name, count }) => Array.from({ length: count }, () => picture(src, name));
  return [h("h3", {}, to), h("div", { class: "pieces" }, pieces.map(drawn))];
}

export function finishButton({ at, questions, playing }) {
  const finish = async () => (await call("POST", "finish", { at })) && toast(words("page-finished"));
  const detail = () => `${questions.where} ${words("page-finish-detail")}`;
  const ask = () => confirm(questions.finish, detail(), words("page-finish"), finish);
  return button(words("page-finish"), ask, { disabled: !playing });
}

export function repairButton(state, repair, within = []) {
  const label = capital(repair.label);
  const pick = () => (repair.move ? ask(state, repair, within) : list(state, repair, [...within, label]));
  return button([picture(repair.src), label, repair.move ? "" : "…"], pick);
}

function list(state, { options }, within) {
  const buttons = options.map((option) => repairButton(state, option, within));
  open(within.join(": "), h("div", { class: "list" }, buttons), row(closer()));
}

function ask({ at, questions }, { label, move }, within) {
  const repair = async () => (await call("POST", "repair", { move, at })) && toast(words("page-repaired"));
  const question = words("page-ask-repair", { repair: capital([...within, label].join(": ")) });
  confirm(question, `${questions.where} ${words("page-repair-detail")}`, words("page-yes"), repair);
}
