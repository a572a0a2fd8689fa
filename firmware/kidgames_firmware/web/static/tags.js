// The taught tags, by what they mean.

import { call } from "./api.js";
import { closer, closing, confirm, open, tell, toast } from "./dialogs.js";
import { button, capital, card, h, hint, picture, row, sheet } from "./dom.js";

let meanings = [];
let reload;

export function load(redraw) {
  reload = async () => {
    meanings = (await call("GET", "tags")) ?? meanings;
    redraw();
  };
  reload();
}

const total = (some) => some.reduce((sum, { uids }) => sum + uids.length, 0);

export function view() {
  const pickFile = () => document.querySelector("#file").click();
  const files = card(`${total(meanings)} taught`,
    hint("To teach more, hold MENU on the box and pick “teach tags”. Pick a picture to correct it."),
    row(
      h("a", { class: "button", href: "/api/tags.csv", download: true }, "Export CSV"),
      button("Import CSV", pickFile),
      h("input", { id: "file", type: "file", hidden: true, onchange: askToImport })));
  const kinds = new Map(meanings.map(({ kind, heading }) => [kind, heading]));
  return sheet("Tags", files, [...kinds].map(group));
}

function group([kind, title]) {
  const taught = meanings.filter((each) => each.kind === kind && each.uids.length);
  const piece = (meaning) =>
    button([picture(meaning.src), h("b", {}, meaning.uids.length)], () => stickers(meaning),
      { "aria-label": `${meaning.name}, ${meaning.uids.length} taught`, title: meaning.name });
  return taught.length > 0 &&
    card(`${title} (${total(taught)})`, h("div", { class: "gallery" }, taught.map(piece)));
}

function stickers(meaning) {
  if (meaning.uids.length === 1) return correct(meaning.uids[0], meaning);
  const buttons = meaning.uids.map((uid) => button(uid, () => correct(uid, meaning)));
  open(capital(meaning.name), hint("Which tag?"), h("div", { class: "list" }, buttons), row(closer()));
}

function correct(uid, meaning) {
  const option = (each, value) =>
    h("option", { value, selected: each.name === meaning.name }, each.name);
  const select = h("select", { id: "meaning" }, meanings.map(option));
  const save = () => change("PUT", uid, meanings[select.value], "Corrected.");
  const forget = () =>
    confirm("Forget this tag?", `The box will no longer know ${uid}.`, "Forget",
      () => change("DELETE", uid, undefined, "Forgotten."));
  open(uid,
    h("div", { class: "pieces" }, picture(meaning.src)),
    h("label", { for: "meaning" }, "This tag is"), select,
    row(closer(), button("Forget", forget), button("Save", closing(save), { class: "main" })));
}

async function change(method, uid, meaning, done) {
  if (await call(method, `tags/${uid}`, meaning)) toast(done);
  reload();
}

function askToImport({ target }) {
  const [file] = target.files;
  target.value = "";
  if (!file) return;
  const detail = "Its tags are added, and those already known take its meaning.";
  confirm(`Import ${file.name}?`, detail, "Import", async () => {
    const answer = await call("POST", "tags.csv", file);
    if (answer) tell("Imported", answer.report);
    reload();
  });
}
