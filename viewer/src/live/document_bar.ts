import type { Calls } from "../protocol";
import { button, iconButton } from "../ui/controls";
import { element } from "../ui/dom";
import { icon } from "../ui/icons";
import { onShortcut } from "../ui/keys";
import { sentence } from "../words";
import { call } from "./client";
import type { Session } from "./session";

/** Undo, redo, discard and save, with the mark of unsaved edits and what the program says of the document. */
export function documentBar(session: Session): HTMLElement {
  const { page } = session;
  const undo = iconButton("undo", "Undo", "Ctrl+Z", () => void session.command("undo"));
  const redo = iconButton("redo", "Redo", "Ctrl+Shift+Z", () => void session.command("redo"));
  const drop = () => void session.command("discard");
  const discard = iconButton("remove", "Discard edits", "", drop);
  const saveNow = Object.assign(
    button("", () => save(session), icon("save"), "Save"),
    { title: "Save the scene (Ctrl+S)" },
  );
  const mark = element("span", "unsaved", "Unsaved edits");
  onShortcut("z", ({ shiftKey }) => (shiftKey ? redo : undo).click());
  onShortcut("y", () => redo.click());
  onShortcut("s", ({ target }) => {
    // A field applies what was typed in it when it is left.
    if (target instanceof HTMLElement) target.blur();
    saveNow.click();
  });
  session.documentChanged.listen((state) => {
    undo.disabled = !state.can_undo;
    redo.disabled = !state.can_redo;
    mark.hidden = !state.unsaved;
    page.showTitle(state.title, state.unsaved);
    page.notices.show("change", ...state.notes.map(sentence));
    page.notices.show("problem", ...(state.problem ? [state.problem] : []));
    page.notices.clear("question");
    if (!state.recovered) return;
    page.notices.ask("The edits that you left unsaved are back.", { "Keep them": () => undefined, "Drop them": drop });
  });
  return element("div", "document", undo, redo, discard, mark, saveNow);
}

function save(session: Session, answer?: Calls["save"][0]["answer"]): void {
  const { notices } = session.page;
  void session.turns.take(async () => {
    const saved = await call("save", { answer });
    await session.follow(await call("view", {}));
    if ("file" in saved) notices.show("news", `Saved ${saved.file}`);
    else {
      notices.ask(`${saved.question}.`, {
        "Save a copy": () => save(session, "copy"),
        Overwrite: () => save(session, "overwrite"),
      });
    }
  });
}
