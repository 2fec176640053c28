import type { Scenery } from "../stage/scenery";
import { figure } from "../words";
import { input } from "./controls";
import { element, setText } from "./dom";

const cutSteps = 200;

/** Hides the upper storeys of a 3D level. */
export function cutSlider(scenery: Scenery): HTMLElement {
  const { stage, level } = scenery;
  const track = input("range", "Hide above", { max: String(cutSteps), value: String(cutSteps) });
  const height = element("output");
  const result = element("div", "cut", element("span", "", "Hide above"), track, height);
  /** On the stage. */
  const span = () => {
    const { site, bounds } = stage.space;
    const bottom = bounds.min.y + site.height / 4;
    return { bottom, length: Math.max(Math.min(level.bounds.max.y, bounds.max.y + 2 * site.height) - bottom, 0) };
  };
  const cut = () => {
    const { site, upAxis } = stage.space;
    const share = track.valueAsNumber / cutSteps;
    const isCut = share < 1 && !site.flat;
    stage.cut = isCut ? span().bottom + share * span().length : Infinity;
    setText(height, isCut ? figure(stage.cut + site.origin[upAxis]) : "off");
    result.hidden = site.flat;
  };
  let isUsers = false;
  track.addEventListener("input", () => {
    isUsers = true;
    cut();
  });
  scenery.siteShown.listen(({ ceiling, origin }) => {
    const share = ceiling === null ? 1 : (ceiling - origin[stage.space.upAxis] - span().bottom) / span().length;
    if (!isUsers) track.value = String(Math.floor(share * cutSteps));
    cut();
  });
  return result;
}
