import type { BakeSettings, Site } from "../protocol";
import { Choice, input, powerOfTen, row, Slider } from "../ui/controls";
import { element, foldedSection, section } from "../ui/dom";
import { legend } from "../ui/legend";
import type { Session } from "./session";

export const settingLabels: Record<keyof BakeSettings, string> = {
  unit: "Unit",
  height: "Height",
  climb: "Climb",
  slope: "Slope",
  cell: "Cell",
  jump_distance: "Jump distance",
  drop_height: "Drop height",
};

const settingHelp: Record<keyof BakeSettings, string> = {
  unit: "Metres per unit of the level: 0.01 for centimetres",
  height: "The headroom that an agent needs",
  climb: "The highest step that it walks up",
  slope: "The steepest ground, in degrees",
  cell: "The size of the bake's samples: smaller is finer and slower",
  jump_distance: "Gaps up to this wide get links",
  drop_height: "Ledges up to this high get links down",
};

/** The radius and the floor's colours. */
export function meshSection(session: Session): HTMLElement {
  const { scenery } = session;
  const radius = new Slider("Radius", (value) => session.setView({ radius: value }));
  session.viewChanged.listen(() => (radius.value = session.radius));
  scenery.siteShown.listen((site) => {
    const max = Math.max(4 * site.radius, 2 * scenery.stage.space.pace);
    radius.span({ min: 0, max, step: powerOfTen(max / 100) });
  });
  const options: [string, "area" | "island"][] = [
    ["Area", "area"],
    ["Island", "island"],
  ];
  const colours = new Choice(options, "area", (by) => session.colourBy(by));
  return section("Mesh", radius.element, row("Colour by", colours.element), legend(scenery));
}

export function bakeSection(session: Session): HTMLElement {
  const fields = (Object.keys(settingLabels) as (keyof BakeSettings)[]).map((name) => ({
    name,
    field: input("number", settingLabels[name], { step: "any", min: "0", required: true, title: settingHelp[name] }),
  }));
  const submit = element("button", "primary", "Bake");
  const up = Object.assign(element("select", "", element("option", "", "y"), element("option", "", "z")), {
    ariaLabel: "Up",
  });
  const rows = fields.map(({ name, field }) => row(settingLabels[name], field));
  const form = element("form", "bake", row("Up", up), ...rows, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Only what was changed, so that a setting which follows from others goes on doing so.
    const changed = fields.filter(({ field }) => field.value !== field.defaultValue);
    const settings = Object.fromEntries(changed.map(({ name, field }) => [name, field.valueAsNumber]));
    void session.command("bake", {
      ...settings,
      up: up.value === session.site.up ? undefined : (up.value as Site["up"]),
    });
  });
  const result = foldedSection("Bake settings", form);
  session.scenery.siteShown.listen(({ bake }) => {
    result.hidden = !bake;
    if (!bake) return;
    up.value = session.site.up;
    for (const { name, field } of fields) field.value = field.defaultValue = String(Number(bake[name].toPrecision(6)));
  });
  return result;
}
