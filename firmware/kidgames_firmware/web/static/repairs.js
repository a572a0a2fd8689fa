// Undo, finish and the repairs. Each asks first, as it does on the box.

import { call } from "./api.js";
import { closer, confirm, open, toast } from "./dialogs.js";
import { button, capital, h, picture, row } from "./dom.js";

export function undoButton(state) {
  const detail = "You will see what to move back on the table.";
  const ask = () => confirm("Undo the last move?", detail, "Undo", undo);
  return button("Undo", ask, { disabled: !state.can_undo });
}

async function undo() {
  const undone = await call("POST", "undo");
  if (!undone) return;
  open("Undone",
    undone.moves.length ? undone.moves.map(moveBack) : h("p", {}, "Nothing to move on the table."),
    undone.turn && h("p", {}, "Then it is ", h("bdi", {}, undone.turn), "’s turn."),
    row(undone.more && button("Undo another", undo), closer("Done")));
}

function moveBack({ to, pieces }) {
  const drawn = ({ src, name, count }) => Array.from({ length: count }, () => picture(src, name));
  return [h("h3", {}, to), h("div", { class: "pieces" }, pieces.map(drawn))];
}

export function finishButton(state) {
  const finish = async () => (await call("POST", "finish")) && toast("The game is finished.");
  const ask = () => confirm("Finish the game?", "It ends as it stands.", "Finish", finish);
  return button("Finish", ask, { disabled: !state.playing });
}

export function repairButton(repair, within = []) {
  const label = capital(repair.label);
  const pick = () => (repair.move ? ask(repair, within) : list(repair, [...within, label]));
  return button([picture(repair.src), label, repair.move ? "" : "…"], pick);
}

function list({ options }, within) {
  const buttons = options.map((option) => repairButton(option, within));
  open(within.join(": "), h("div", { class: "list" }, buttons), row(closer()));
}

function ask({ label, move }, within) {
  const repair = async () => (await call("POST", "repair", { move })) && toast("Done.");
  const question = `${capital([...within, label].join(": "))}?`;
  confirm(question, "Undo can take this back.", "Yes", repair);
}
