import type { Shapes } from "../../protocol";
import { Signal } from "../../signal";
import type { Scenery } from "../../stage/scenery";
import { noShapes } from "../../stage/shapes";
import { Stroke } from "../../stage/stroke";
import { iconButton } from "../../ui/controls";
import { element, setText } from "../../ui/dom";

/** The chosen obstacle or link: outlined on the stage, and with a card in the panel. */
export class Selection<Thing extends { name: string; shapes: Shapes }> {
  readonly card = element("div", "card selection");
  readonly changed = new Signal<Thing>();
  private readonly title = element("h3");
  private readonly outline: Stroke;
  /** It may not be on the stage yet. */
  name: string | null = null;

  constructor(
    scenery: Scenery,
    private readonly all: () => Thing[],
    remove: () => void,
  ) {
    this.outline = new Stroke(scenery.stage, { width: 4, colour: "#ffb020", showsThrough: true });
    this.card.append(element("div", "card-head", this.title, iconButton("remove", "Delete", "Del", remove)));
    this.card.hidden = true;
    scenery.ground.changed.listen(() => this.choose(this.name));
  }

  get thing(): Thing | undefined {
    return this.all().find(({ name }) => name === this.name);
  }

  /** A new one may be chosen before it is on the stage. */
  choose(name: string | null): void {
    this.name = name;
    const { thing } = this;
    this.outline.show(thing?.shapes ?? noShapes);
    this.card.hidden = !thing;
    if (!thing) return;
    setText(this.title, thing.name);
    this.changed.send(thing);
  }
}
