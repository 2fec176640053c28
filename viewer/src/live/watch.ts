import { button } from "../ui/controls";
import { element } from "../ui/dom";
import { call } from "./client";
import type { Session } from "./session";

const pollMilliseconds = { idle: 300, busy: 100 };

/** Asks after the program for as long as it lives: reloads changed files, and shows how far a bake has come. */
export function watchProgram(session: Session): void {
  const bar = element("progress");
  const cancel = button("", () => void call("cancel", {}), "Cancel");
  const card = Object.assign(element("div", "baking", "Baking…", bar, cancel), { hidden: true });
  session.scenery.stage.element.append(card);

  let isReloading = false;
  const poll = async () => {
    const { stale, progress } = await call("status", {});
    card.hidden = progress === null;
    bar.value = progress ?? 0;
    if (!stale || isReloading) return;
    isReloading = true;
    void session.command("reload").then(() => (isReloading = false));
  };
  const pollSoon = () => {
    setTimeout(() => void poll().finally(pollSoon), card.hidden ? pollMilliseconds.idle : pollMilliseconds.busy);
  };
  pollSoon();
}
