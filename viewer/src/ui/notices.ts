import { sentence } from "../words";
import { button, iconButton } from "./controls";
import { element } from "./dom";

/** A warning is on the level, a change on the last edit, and a problem on files that can't be shown. */
type Kind = "error" | "problem" | "warning" | "change" | "question" | "news";

const newsMilliseconds = 6000;

/** Messages over the stage. News goes by itself; the others stay until they are closed or outdated. */
export class Notices {
  readonly element = Object.assign(element("div", "notices"), { role: "log" });

  clear(kind: Kind): void {
    for (const old of this.element.querySelectorAll(`.${kind}`)) old.remove();
  }

  /** Replaces those of its kind. */
  show(kind: Kind, ...texts: string[]): void {
    this.clear(kind);
    for (const text of texts) {
      const notice = element("div", `notice ${kind}`, element("p", "", text));
      notice.append(iconButton("close", "Close", "", () => notice.remove()));
      this.element.append(notice);
      if (kind === "news") setTimeout(() => notice.remove(), newsMilliseconds);
    }
  }

  ask(text: string, answers: Record<string, () => void>): void {
    this.show("question", text);
    const buttons = Object.entries(answers).map(([label, act]) => button("", () => this.answer(act), label));
    this.element.querySelector(".question p")?.after(...buttons);
  }

  private answer(act: () => void): void {
    this.clear("question");
    act();
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Covers the page, which can't go on. */
export function showEnd(title: string, text: string): void {
  if (document.querySelector(".curtain")) return;
  for (const child of document.body.children) child.toggleAttribute("inert", true);
  const card = element("div", "", element("h1", "", title), element("p", "", sentence(text)));
  document.body.append(Object.assign(element("div", "curtain", card), { role: "alert" }));
}
