// The buttons that add a layer.

/** @import {Edit} from "../../core/types.js" */
/** @import {MenuEntry} from "../../ui/dialogs.js" */
import { get, upload } from "../../core/api.js";
import { make } from "../../core/dom.js";
import { save } from "../../core/saving.js";
import { acceptDrops, button } from "../../ui/controls.js";
import { menu } from "../../ui/dialogs.js";
import { pickIcon, pickPicture } from "../../ui/pickers.js";
import { toast } from "../../ui/toasts.js";
import { canvas } from "./canvas.js";
import { act, editing, load } from "./editing.js";
import { ties, worded } from "./key_controls.js";

/** @type {(kind: string, content?: string | null, edits?: Edit[]) => void} */
function add(kind, content, edits = []) {
  if (!content) return;
  act(`Add ${kind === "text" ? "" : kind === "icon" ? "an " : "a "}${kind}`, { action: "add", kind, content }, { edits });
  setTimeout(() => canvas.focus());
}

/** @type {(kind: string, own: MenuEntry) => (MenuEntry | "-" | false)[]} */
const withColumns = (kind, own) => [own, editing.columns.length > 0 && "-", ...ties(kind).map(([value, label]) => ({ label, action: () => add(kind, value) }))];

/** Where Lucide has no icon of the shape's own name. @type {Record<string, string>} */
const SHAPE_ICONS = { rectangle: "square", seal: "badge", banner: "rectangle-horizontal", pennant: "bookmark", arch: "door-closed", line: "minus" };

const shapes = () =>
  (editing.form.controls.find(({ key }) => key === "shape")?.choices ?? [])
    .filter((name) => name !== "piece")
    .map((name) => ({ label: worded(name), icon: SHAPE_ICONS[name] ?? name, action: () => add("shape", name) }));

/** @type {[string, string, (anchor: Element) => (MenuEntry | "-" | false)[]][]} */
const TOOLS = [
  ["Text", "type", () => withColumns("text", { label: "Words that I type", action: () => add("text", "Text") })],
  ["Icon", "star", (anchor) => withColumns("icon", { label: "Choose an icon…", action: async () => add("icon", await pickIcon(anchor)) })],
  ["Picture", "image", (anchor) => withColumns("picture", { label: "Choose a picture…", action: () => pickPicture(anchor).then((one) => add("picture", one?.file, one?.edits)) })],
  ["Shape", "shapes", shapes],
];

export const addingTools = make("div", { class: "look-add", role: "group", "aria-label": "Add a layer" }, ...TOOLS.map(([label, icon, entries]) => {
  const tool = button(label, () => menu(tool, entries(tool)), { icon, kind: "quiet" });
  tool.ariaLabel = `Add ${label.toLowerCase()}`;
  return tool;
}));

acceptDrops(canvas, async (files) => {
  for (const file of editing.layout?.layers ? files : []) {
    const { kind, edit } = await upload(file, /\.[to]t[fc]$/i.test(file.name) ? "fonts" : "art");
    if (kind === "picture") add("picture", edit.file, [edit]);
    else if (kind === "font") await addFont(edit);
    else toast(`${file.name} is neither a picture nor a font.`, { hint: "Only those can be dropped here." });
  }
});

/** @param {Edit} edit */
async function addFont(edit) {
  if (!(await save("Add a font", [edit]))) return;
  editing.form = await get("/look/form");
  await load();
  toast("The font is now part of the game.", { hint: "Select a text, and choose it under Font." });
}
