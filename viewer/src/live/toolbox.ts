import { followPointer } from "../stage/pointer";
import { button } from "../ui/controls";
import { element, section, setText } from "../ui/dom";
import { icon } from "../ui/icons";
import { onKey } from "../ui/keys";
import type { Page } from "../ui/page";
import { sentence } from "../words";
import type { Tool } from "./tools/tool";

const degreesPerPress = 15;

/** The tool bar. It hands the pointer and the editing keys to the current tool, and shows its hint and options. */
export class Toolbox {
  private readonly title = new Text();
  private readonly options = element("div");
  readonly section = section(this.title, this.options);
  private readonly buttons = new Map<Tool, HTMLButtonElement>();
  private current: Tool;

  /** The first tool is the one to start with, and its handles can be dragged with any other. */
  constructor(
    private readonly page: Page,
    bar: HTMLElement,
    tools: [Tool, ...Tool[]],
  ) {
    const [first] = tools;
    this.current = first;
    bar.append(...tools.map((tool, index) => this.addButton(tool, `${index + 1}`)));
    followPointer(page.scenery.stage, {
      click: (pixel) => this.current.click(pixel),
      grab: (pixel) => first.grab?.(pixel) ?? this.current.grab?.(pixel) ?? null,
    });
    onKey("Escape", () => this.current.letGo?.());
    onKey(["Delete", "Backspace"], () => this.current.remove?.());
    onKey("q", () => this.current.turn?.(-degreesPerPress));
    onKey("e", () => this.current.turn?.(degreesPerPress));
    for (const type of ["pointerup", "click", "keyup", "input", "change"])
      addEventListener(type, () => this.showHint());
    page.scenery.ground.changed.listen(() => this.showHint());
    page.scenery.siteShown.listen((site) => {
      for (const [tool, own] of this.buttons) own.disabled = tool.suits?.(site) === false;
      this.choose(this.buttons.get(this.current)?.disabled ? first : this.current);
    });
  }

  private addButton(tool: Tool, key: string): HTMLButtonElement {
    const label = sentence(tool.name);
    const own = button("tool", () => this.choose(tool), icon(tool.name), label, element("kbd", "", key));
    Object.assign(own, { ariaLabel: label, title: tool.suits ? `${label} (${key}), on a grid` : `${label} (${key})` });
    onKey(key, () => own.click());
    this.buttons.set(tool, own);
    return own;
  }

  private choose(tool: Tool): void {
    if (tool !== this.current) this.current.letGo?.();
    this.current = tool;
    for (const [other, own] of this.buttons) own.ariaPressed = String(other === tool);
    this.page.scenery.stage.element.dataset.tool = tool.name;
    this.title.data = sentence(tool.name);
    this.options.replaceChildren(tool.options ?? "");
    this.section.hidden = !tool.options;
    this.showHint();
  }

  private showHint(): void {
    setText(this.page.hint, this.current.hint());
  }
}
