// The taught tags, by what they mean.

import { call } from "./api.js";
import { closer, closing, confirm, open, tell, toast } from "./dialogs.js";
import { button, card, h, hint, picture, row, sheet } from "./dom.js";
import { capital, words } from "./words.js";

let meanings = [];

export const stamp = (state) => state.stamps.tags;

export async function load(redraw) {
  meanings = (await call("GET", "tags")) ?? meanings;
  redraw();
}

const total = (some) => some.reduce((sum, { uids }) => sum + uids.length, 0);

export function view() {
  const pickFile = () => document.querySelector("#file").click();
  const files = card(words("page-taught", { count: total(meanings) }),
    hint(words("page-tags-hint")),
    row(
      h("a", { class: "button", href: "/api/tags.csv", download: true }, words("page-export")),
      button(words("page-import-file"), pickFile),
      h("input", { id: "file", type: "file", hidden: true, onchange: askToImport })));
  const kinds = new Map(meanings.map(({ kind, heading }) => [kind, heading]));
  return sheet("tags", words("page-section-tags"), files, [...kinds].map(group));
}

function group([kind, title]) {
  const taught = meanings.filter((each) => each.kind === kind && each.uids.length);
  const piece = (meaning) =>
    button([picture(meaning.src), h("b", {}, meaning.uids.length)], () => stickers(meaning),
      {
        "aria-label": words("page-tag-taught", { tag: meaning.name, count: meaning.uids.length }),
        title: meaning.name,
      });
  return taught.length > 0 &&
    card(`${title} (${total(taught)})`, h("div", { class: "gallery" }, taught.map(piece)));
}

function stickers(meaning) {
  if (meaning.uids.length === 1) return correct(meaning.uids[0], meaning);
  const buttons = meaning.uids.map((uid) => button(uid, () => correct(uid, meaning)));
  open(capital(meaning.name), hint(words("page-which-tag")), h("div", { class: "list" }, buttons), row(closer()));
}

function correct(uid, meaning) {
  const option = (each, value) =>
    h("option", { value, selected: each.name === meaning.name }, each.name);
  const select = h("select", { id: "meaning" }, meanings.map(option));
  const save = () => change("PUT", uid, meanings[select.value], "corrected");
  const forget = () =>
    confirm(words("page-ask-forget-tag"), words("page-forget-tag-detail", { uid }), words("page-forget"),
      () => change("DELETE", uid, undefined, "forgotten"));
  open(uid,
    h("div", { class: "pieces" }, picture(meaning.src)),
    h("label", { for: "meaning" }, words("page-tag-is")), select,
    row(closer(), button(words("page-forget"), forget),
      button(words("page-save"), closing(save), { class: "main" })));
}

async function change(method, uid, meaning, done) {
  const answer = await call(method, `tags/${uid}`, meaning);
  if (answer?.next_game) tell(words(`page-tag-${done}`), words("page-from-next-game"));
  else if (answer) toast(words(`page-tag-${done}`));
}

function askToImport({ target }) {
  const [file] = target.files;
  target.value = "";
  if (!file) return;
  const question = words("page-ask-import", { file: file.name });
  confirm(question, words("page-import-detail"), words("page-import"), async () => {
    const answer = await call("POST", "tags.csv", file);
    if (answer) tell(words("page-imported"), answer.lines.join("\n"));
  });
}
