// The export dialog: the choices, the job, and the command that makes the same file.

import { address, post, refusal } from "./api.js";
import { downloadBundle } from "./bundle.js";
import { element, part, setText, typedPart } from "./dom.js";
import { ExportForm } from "./export-form.js";
import { ExportJob } from "./export-job.js";
import { dismiss, toast } from "./notices.js";

/** @param {import("./work.js").Work} work @param {import("./stage.js").Stage} stage */
export function setUpExport(work, stage) {
  const dialog = typedPart("export", HTMLDialogElement);
  const [command, copy] = [part("command"), typedPart("copy-command", HTMLButtonElement)];
  const form = new ExportForm(work.start);
  const job = new ExportJob(() => {
    if (!dialog.open) toast({ heading: "Your export is ready", actions: { Show: open } });
  });
  const choices = () => ({ ...form.choices, text: work.text, date: work.date });
  const complain = (/** @type {unknown} */ error) => setText(part("export-error"), refusal(error).message);
  /** The choices that were last asked about, and last exported. */
  let [asked, exported] = ["", ""];

  async function showCommand() {
    const question = (asked = JSON.stringify(choices()));
    if (question !== exported) job.forget();
    copy.disabled = true;
    setText(part("copy-label"), "Copy");
    try {
      const reply = await post(address("command"), choices());
      if (question !== asked) return;
      // In pieces, so that no line breaks inside a flag.
      command.replaceChildren(...String(reply.command).split(/( )/).map((word) =>
        (word === " " ? word : element("span", {}, word))));
      part("bundle-note").hidden = !reply.needsBundle;
      copy.disabled = false;
    } catch (error) {
      if (question !== asked) return;
      setText(command, "");
      complain(error);
    }
  }

  async function open() {
    await work.settled();
    if (dialog.open) return;
    dismiss("toast");
    form.prepare(stage.single?.size, work.preview?.brand.backdrop === "none");
    dialog.showModal();
    // The export needs the processor more than a preview behind the dialog does.
    stage.player.setActive(false);
    showCommand();
  }

  part("open-export").addEventListener("click", open);
  part("export-close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => stage.player.setActive(!part("editor").hidden));
  for (const type of ["input", "change"]) {
    dialog.addEventListener(type, () => JSON.stringify(choices()) !== asked && showCommand());
  }
  part("export-form").addEventListener("submit", (event) => {
    event.preventDefault();
    exported = JSON.stringify(choices());
    job.start(choices());
  });
  part("export-bundle").addEventListener("click", () => downloadBundle(work).catch(complain));
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command.textContent ?? "");
      setText(part("copy-label"), "Copied");
    } catch {
      getSelection()?.selectAllChildren(command);
      setText(part("copy-label"), "Press Ctrl+C");
    }
  });
}
