// Starts the page, and joins its parts.

import { address, get, refusal, watchServer } from "./api.js";
import { downloadBundle, downloadText } from "./bundle.js";
import { part, setText } from "./dom.js";
import { setUpExport } from "./export-dialog.js";
import { FollowedFile } from "./followed-file.js";
import { fillGallery } from "./gallery.js";
import { drawIcons } from "./icons.js";
import { announce, dismiss, report, toast } from "./notices.js";
import { Sidebar } from "./sidebar.js";
import { Stage } from "./stage.js";
import { acceptDrops } from "./uploads.js";
import { title } from "./words.js";
import { Work } from "./work.js";

/** The gallery and the editor have addresses of their own, so that the browser's Back button works. */
const editorHash = "#edit";

/** @param {Work} work @param {Stage} stage */
function showScreen(work, stage) {
  const hasWork = work.history.text !== null;
  const isEditing = hasWork && location.hash === editorHash;
  const hadFocus = document.activeElement !== document.body;
  part("editor").hidden = !isEditing;
  part("gallery").hidden = isEditing;
  part("resume").hidden = !hasWork;
  stage.player.setActive(isEditing);
  if (isEditing) work.refresh();
  if (hadFocus) part(isEditing ? "name" : "gallery-title").focus();
}

/** @param {Work} work */
function showHeader(work) {
  const { file, presets } = work.start;
  const preset = presets.find(({ name }) => work.text.split("\n").includes(`extends: ${name}`));
  const name = file?.name ?? (preset ? title(preset.name) : "Your scene");
  setText(part("name"), name);
  document.title = `${name} · snowcast studio`;
  // Not `disabled`, which would take the focus from the button at the last step.
  part("undo").setAttribute("aria-disabled", String(work.history.past.length === 0));
  part("redo").setAttribute("aria-disabled", String(work.history.future.length === 0));
}

/** @param {Work} work @param {FollowedFile | null} file */
function listenForCommands(work, file) {
  const takeBundle = () => downloadBundle(work).catch((error) => report(refusal(error)));
  part("undo").addEventListener("click", () => work.step("undo"));
  part("redo").addEventListener("click", () => work.step("redo"));
  part("bundle").addEventListener("click", takeBundle);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || part("editor").hidden) return;
    const key = event.key.toLowerCase();
    const hasOwnUndo = event.target instanceof Element && event.target.closest("[data-own-undo]");
    if (key === "s") (file ? file.save() : takeBundle());
    else if (key === "z" && !hasOwnUndo) work.step(event.shiftKey ? "redo" : "undo");
    else if (key === "y" && !hasOwnUndo) work.step("redo");
    else return;
    event.preventDefault();
  });
}

/** @param {Work} work */
function watchForStop(work) {
  let retry = 0;
  watchServer((isReachable) => {
    clearInterval(retry);
    if (isReachable) {
      dismiss("stopped");
      return work.refresh();
    }
    retry = setInterval(() => get(address("start")).catch(() => {}), 2000);
    announce("stopped", {
      heading: "The studio has stopped",
      detail: "Your scene is still in this tab. Download it, and open it with: snowcast studio scene.yaml",
      isBad: true,
      actions: { "Download the YAML": () => downloadText(work) },
    });
  });
}

/** @param {import("./types.js").Start} start */
function run(start) {
  const work = new Work(start);
  if (start.opening && work.history.text === null) {
    work.history.record(start.opening.text, null);
    history.replaceState(null, "", editorHash);
  }
  const sidebar = new Sidebar(work);
  const stage = new Stage(work, () => sidebar.open("layers"));
  work.on("change", () => showHeader(work));
  setUpExport(work, stage);
  acceptDrops(work);
  watchForStop(work);
  listenForCommands(work, start.file ? new FollowedFile(work, start.file.name) : null);

  fillGallery(start.presets, (preset) => {
    const isUntouched = work.history.text === null || start.presets.some(({ text }) => text === work.text);
    if (!isUntouched) toast({ heading: "Started afresh", detail: "Undo brings back your last scene." });
    stage.clear();
    work.history.record(preset.text, null);
    work.select(null);
    sidebar.open("design");
    location.hash = editorHash;
  });
  addEventListener("hashchange", () => showScreen(work, stage));
  showScreen(work, stage);
}

drawIcons();
get(address("start")).then(run, (error) => {
  announce("stopped", { heading: "The studio could not start", detail: refusal(error).message, isBad: true });
});
