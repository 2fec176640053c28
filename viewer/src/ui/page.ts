import type { Site } from "../protocol";
import { Scenery } from "../stage/scenery";
import { distance, sentence } from "../words";
import { iconButton, powerOfTen } from "./controls";
import { cutSlider } from "./cut_slider";
import { element, setText } from "./dom";
import { onKey } from "./keys";
import { Notices } from "./notices";

const longestScaleBar = 120;

/** The frame that the live page and a replay share: the stage, a bar below it and a panel beside it. */
export class Page {
  readonly scenery: Scenery;
  readonly notices = new Notices();
  readonly hint = element("p", "hint");
  readonly bar = element("div", "bar");
  readonly header = element("header");
  readonly panel = element("div", "panel");
  private readonly title = element("h1");
  private readonly description = element("p");
  private readonly scale = element("div", "scale");
  private readonly cameraHelp = element("p", "camera-help");

  constructor(site: Site, ...before: HTMLElement[]) {
    const main = element("main", "", this.bar);
    this.header.append(element("div", "", this.title, this.description));
    document.body.append(...before, main, element("aside", "", this.header, this.panel));
    this.scenery = new Scenery(site, main);
    const fit = () => this.scenery.fit();
    const foot = element("div", "foot", this.scale, this.cameraHelp, iconButton("fit", "Show it all", "F", fit));
    this.scenery.stage.element.append(this.hint, cutSlider(this.scenery), foot, this.notices.element);
    onKey("f", fit);
    this.scenery.siteShown.listen((shown) => this.describe(shown));
    this.scenery.stage.view.moved.listen(() => this.showScale());
  }

  showTitle(title: string, isUnsaved = false): void {
    document.title = `${isUnsaved ? "• " : ""}${title} · Wend`;
    setText(this.title, title);
  }

  private describe(site: Site): void {
    this.showTitle(site.title);
    setText(this.description, sentence(site.description));
    setText(this.cameraHelp, `${site.flat ? "Drag to pan" : "Drag to orbit · right-drag to pan"} · scroll to zoom`);
    this.notices.show("warning", ...site.warnings);
  }

  private showScale(): void {
    const { unitsPerPixel } = this.scenery.stage.view;
    const most = longestScaleBar * unitsPerPixel;
    const length = [5, 2, 1].map((digit) => digit * powerOfTen(most)).find((round) => round <= most) ?? most;
    this.scale.style.width = `${length / unitsPerPixel}px`;
    setText(this.scale, distance(length, this.scenery.site));
  }
}
