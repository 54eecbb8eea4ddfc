// The print choices. Each follows the manifest until it is changed here, and then survives a reload.

/** @import {Game} from "../../core/types.js" */
import { download, get, post } from "../../core/api.js";
import { find, make, setChoices } from "../../core/dom.js";
import { changed, readYaml, save, setValue } from "../../core/saving.js";
import { remembered, state } from "../../core/state.js";
import { button, field, follow, markField, select, textInput } from "../../ui/controls.js";
import { prompt } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";

const OTHER_PAPER = "other";

/** A label, a hint, and the choices if it is not typed. @type {Record<string, [string, string, [string, string][]?]>} */
const CHOICES = {
  paper: ["Paper", "", []],
  ink: ["Ink", "", [["full", "Full colour"], ["low", "Save ink"]]],
  sides: ["Fronts and backs", "", [
    ["long-edge", "Both sides, flip on the long edge"],
    ["short-edge", "Both sides, flip on the short edge"],
    ["fold", "One side, to fold and glue"],
    ["fronts", "Fronts only"],
    ["backs", "Backs only"],
  ]],
  guides: ["Cutting guides", "", [
    ["none", "Marks in the margin, for a knife"],
    ["corners", "Crosses at the corners, for scissors"],
    ["lines", "Lines along each cut, for scissors"],
  ]],
  bleed: ["Bleed", "Art beyond the cut"],
  gap: ["Gap", "Paper between pieces"],
  bleed_mode: ["Put the bleed round", "", [["each", "Each piece: two cuts between cards"], ["outer", "Each block: one cut between cards"]]],
  landscape: ["Page", "", [["no", "Upright"], ["yes", "On its side"]]],
  margin: ["Margin", ""],
  picture_dpi: ["Detail of pictures", "In dots to the inch. Far finer ones are scaled down."],
  lossless: ["Photos and paintings", "", [["no", "As JPEG, for a small file"], ["yes", "Lossless, for a far larger one"]]],
  printer: ["Saved printer", "", []],
  back_offset: ["Move the backs", "In mm, right and down, such as 1.5, -1"],
};

/** `notify` hears of each change, and whether more typing may follow. @param {(typing: boolean) => void} notify */
export function printChoices(notify) {
  const memory = remembered("print", { chosen: /** @type {Record<string, string>} */ ({}) });
  /** The manifest's. @type {Record<string, string>} */
  let own = {};
  /** @type {[string, string][]} */
  let papers = [];
  /** @type {Record<string, any>} */
  const controls = {};
  /** @type {Record<string, HTMLElement>} */
  const fields = {};
  for (const [name, [label, hint, choices]] of Object.entries(CHOICES)) {
    controls[name] = choices ? select(choices, "", (value) => choose(name, value, false)) : textInput("", (text) => choose(name, text.trim(), true));
    controls[name].name = name;
    fields[name] = field(label, controls[name], hint);
  }

  /** @type {(name: string, value: string, typing: boolean) => Promise<void>} */
  async function choose(name, value, typing) {
    const chosen = { ...memory.chosen, [name]: value };
    if (value === OTHER_PAPER && name === "paper") {
      chosen.paper = (await prompt("Another paper", "Its size", { hint: "Such as 200 x 280 mm, or 12 x 18 in." })) ?? memory.chosen.paper ?? "";
    }
    if (!chosen[name] || chosen[name] === own[name]) delete chosen[name];
    if (name === "printer") delete chosen.back_offset;
    memory.chosen = chosen;
    showValues();
    notify(typing);
  }

  function showValues() {
    const { paper, printer } = memory.chosen;
    const typed = paper && !papers.some(([name]) => name === paper) ? [[paper, paper]] : [];
    setChoices(controls.paper, /** @type {[string, string][]} */ ([...papers, ...typed, [OTHER_PAPER, "Another size…"]]));
    for (const name of Object.keys(CHOICES)) follow(controls[name], memory.chosen[name] ?? own[name] ?? "");
    fields.back_offset.hidden = Boolean(printer);
    savePrinter.hidden = !state.status.editable || !memory.chosen.back_offset;
    fields.bleed_mode.hidden = !/[1-9]/.test(controls.bleed.value);
    changes.hidden = !Object.keys(memory.chosen).length;
    keep.hidden = !state.status.editable || !Object.keys(memory.chosen).some((name) => name !== "printer");
  }

  /** A printer is this computer's, so it stays out of the game. */
  async function keepInManifest() {
    const { printer, ...kept } = memory.chosen;
    // Choices that the sheets would refuse must not spoil the game.
    const { written } = await post("/print-choices", { choices: kept });
    const [manifest, edition] = [await readYaml(), state.status.opened?.edition ?? ""];
    const ofEdition = manifest.data?.editions?.[edition]?.print ?? {};
    const edits = Object.entries(written).map(([name, value]) => setValue([...(name in ofEdition ? ["editions", edition] : []), "print", name], value));
    if (!(await save("Keep the print choices", [changed(manifest, ...edits)]))) return;
    own = { ...own, ...kept };
    forget(printer ? { printer } : {});
    toast("These are now the game's own print choices.");
  }

  async function keepPrinter() {
    const hint = "It is kept on this computer, for this way of turning the paper. A name that you have used is brought up to date.";
    const name = await prompt("Save for this printer", "The printer's name", { yes: "Save", hint });
    if (!name) return;
    const saved = await post("/printers", { name, choices: memory.chosen });
    await listPrinters();
    await choose("printer", saved.name, false);
    controls.printer.focus();
  }

  /** @param {Record<string, string>} left */
  function forget(left) {
    memory.chosen = left;
    showValues();
    controls.paper.focus();
    notify(false);
  }

  const calibrate = async () => download((await post("/calibration", { choices: memory.chosen })).download);
  const savePrinter = make("div", {}, button("Save for this printer", keepPrinter, { icon: "printer", title: "Remember these numbers for every game" }));
  const keep = button("Keep with the game", keepInManifest, { title: "Write these choices into the game's file" });
  const changes = make("div", { class: "row print-keep" }, keep, button("Reset", () => forget({}), { kind: "quiet", title: "Go back to the game's own choices" }));
  /** @type {(...names: string[]) => HTMLElement} */
  const pair = (...names) => make("div", { class: "print-pair" }, ...names.map((name) => fields[name]));
  /** @type {(title: string, names: string[], ...parts: HTMLElement[]) => HTMLElement} */
  const more = (title, names, ...parts) =>
    make("details", { open: names.some((name) => name in memory.chosen) }, make("summary", {}, title), make("div", { class: "stack" }, ...parts));
  const element = make(
    "div",
    { class: "stack" },
    pair("paper", "ink"),
    fields.sides,
    fields.guides,
    pair("bleed", "gap"),
    fields.bleed_mode,
    more("Page and pictures", ["landscape", "margin", "picture_dpi", "lossless"], pair("landscape", "margin"), fields.picture_dpi, fields.lossless),
    more(
      "Backs don't line up?",
      ["printer", "back_offset"],
      make("p", { class: "hint" }, "Print the test sheet on both sides, hold it to the light, and type the two numbers that it shows."),
      make("div", {}, button("Test sheet", calibrate, { icon: "download" })),
      fields.printer,
      fields.back_offset,
      savePrinter,
    ),
    changes,
  );

  async function listPrinters() {
    const { printers, problems } = await get("/printers");
    const names = [...new Set([...printers, memory.chosen.printer])].filter(Boolean);
    setChoices(controls.printer, [["", "None"], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))]);
    fields.printer.hidden = !names.length && !problems.length;
    markField(fields.printer, problems);
  }

  /** @param {Game} game */
  async function show(game) {
    await listPrinters();
    [own, papers] = [game.printing, game.papers];
    showValues();
  }

  return { element, show, chosen: () => memory.chosen, sides: () => String(find("[name=sides]", element).value) };
}
