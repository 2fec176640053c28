import type { Calls, Edit, Site, Size, State, View } from "../protocol";
import { Signal } from "../signal";
import type { Scenery } from "../stage/scenery";
import { messageOf } from "../ui/notices";
import type { Page } from "../ui/page";
import { call } from "./client";
import { Turns } from "./turns";

type Command = "reload" | "bake" | "restart" | "undo" | "redo" | "discard";

/** Keeps the tab the same as the program's one state, and asks for every change to that. */
export class Session {
  readonly scenery: Scenery;
  readonly turns = new Turns((error) => this.page.notices.show("error", messageOf(error)));
  /** Paths may now be different. */
  readonly groundChanged = new Signal();
  /** This tab has changed something, so a frame is due. */
  readonly acted = new Signal();
  readonly restarted = new Signal();
  readonly viewChanged = new Signal<View>();
  readonly documentChanged = new Signal<State>();
  view: View = {};
  /** Of the obstacles, by name. */
  sizes: Record<string, Size | undefined> = {};
  private state: Partial<State> = {};
  private unsentView: View = {};
  private colours: "area" | "island" = "area";
  private groundVersion = "";
  private gesture = "";
  private readonly refreshGround = this.turns.latest(() => this.fetchGround());
  private readonly sendView = this.turns.latest(async () => {
    const view = this.unsentView;
    this.unsentView = {};
    await call("view", view);
  });

  constructor(readonly page: Page) {
    this.scenery = page.scenery;
    this.groundChanged.listen(this.refreshGround);
    for (const type of ["pointerdown", "keydown", "focusin"]) {
      addEventListener(type, () => (this.gesture = String(Math.random())), { capture: true });
    }
  }

  get site(): Site {
    return this.scenery.site;
  }

  get radius(): number {
    return this.view.radius ?? this.site.radius;
  }

  /** False if the run is another than the tab knew, whose frames count agents afresh. */
  async follow(state: State): Promise<boolean> {
    const before = this.state;
    if (state.site !== before.site) this.scenery.show(await call("site", {}));
    this.state = state;
    if (state.run !== before.run) this.restarted.send();
    if (state.revision !== before.revision || state.problem !== before.problem) this.documentChanged.send(state);
    this.showView({ ...state.view, ...this.unsentView }, state.site !== before.site);
    if (String(state.ground) !== this.groundVersion) this.groundChanged.send();
    this.groundVersion = String(state.ground);
    return state.run === before.run;
  }

  /** It shows at once, and reaches the other tabs through the program. */
  setView(change: View): void {
    if (!this.showView({ ...this.view, ...change })) return;
    Object.assign(this.unsentView, change);
    this.page.notices.clear("error");
    this.sendView();
  }

  colourBy(colours: "area" | "island"): void {
    this.colours = colours;
    this.refreshGround();
  }

  /** A function is asked for its edit when its turn comes. `made` is told the name of the obstacle or link. */
  edit(edit: Edit | (() => Edit | null), made?: (name: string | null) => void): void {
    const { gesture } = this;
    void this.turns.take(() => this.apply(typeof edit === "function" ? edit() : edit, gesture, made));
  }

  /** A function for the edits of one drag, which drops those that are outdated before their turn comes. */
  editsOfDrag(): (edit: Edit) => void {
    const { gesture } = this;
    let newest: Edit;
    const ask = this.turns.latest(() => this.apply(newest, gesture));
    return (edit) => {
      newest = edit;
      ask();
    };
  }

  command(name: Command, request: Calls["bake"][0] = {}): Promise<void> {
    return this.turns.take(async () => {
      await this.follow(await call(name, request));
      this.page.notices.clear("error");
      this.acted.send();
    });
  }

  private showView(view: View, isNewSite = false): boolean {
    const text = (one: View) => JSON.stringify([one.radius, one.from, one.to, one.search, !one.paused, one.speed ?? 1]);
    if (text(view) === text(this.view) && !isNewSite) return false;
    const { radius } = this.view;
    this.view = view;
    this.viewChanged.send(view);
    if (view.radius !== radius) this.groundChanged.send();
    return true;
  }

  private async apply(edit: Edit | null, gesture: string, made?: (name: string | null) => void): Promise<void> {
    if (!edit) return;
    const { name } = await call("edit", { ...edit, gesture });
    this.page.notices.clear("error");
    made?.(name);
    this.acted.send();
  }

  private async fetchGround(): Promise<void> {
    const view = this.scenery.ground;
    const ground = await call("ground", { radius: this.radius, colours: this.colours, have: view.keys });
    this.groundVersion = String(ground.version);
    this.sizes = ground.sizes ?? {};
    view.show(ground, { ...ground.floor.pieces, ...ground.walls.pieces });
  }
}
