import { Toggle } from "../ui/controls";
import { element } from "../ui/dom";
import { Page } from "../ui/page";
import { viewSection } from "../ui/view_section";
import { call } from "./client";
import { documentBar } from "./document_bar";
import { bakeSection, meshSection } from "./mesh_sections";
import { pathSection } from "./path/path_section";
import { Trip } from "./path/trip";
import { type Overlay, Run } from "./run";
import { RunView } from "./run_view";
import { Session } from "./session";
import { Toolbox } from "./toolbox";
import { agentTools } from "./tools/agent_tools";
import { LinkTool } from "./tools/link_tool";
import { ObstacleTool } from "./tools/obstacle_tool";
import { PaintTool } from "./tools/paint_tool";
import { PathTool } from "./tools/path_tool";
import { watchProgram } from "./watch";

const overlayLabels: [string, Overlay][] = [
  ["Sight", "views"],
  ["Routes", "paths"],
  ["Velocities", "velocities"],
];

/** The page of `wend view`. */
export async function startLive(): Promise<void> {
  const site = await call("site", {});
  const toolBar = Object.assign(element("nav", "tools"), { ariaLabel: "Tools" });
  const page = new Page(site, toolBar);
  const session = new Session(page);
  const trip = new Trip(session);
  const run = new Run(session);
  const runView = new RunView(session, run);
  const toolbox = new Toolbox(page, toolBar, [
    new PathTool(page.scenery, trip),
    new ObstacleTool(session),
    new LinkTool(session),
    new PaintTool(session),
    ...agentTools(session, runView),
  ]);
  page.header.after(documentBar(session));
  page.bar.append(run.transport.element, runView.stepTime);
  page.panel.append(toolbox.section, meshSection(session), pathSection(session, trip), runView.section.element);
  page.panel.append(viewSection(page.scenery, overlayToggles(run)), bakeSection(session));
  watchProgram(session);
  await run.keepUp();
}

function overlayToggles(run: Run): Toggle[] {
  return overlayLabels.map(
    ([label, overlay]) =>
      new Toggle(label, run.overlays.has(overlay), (isOn) => {
        if (isOn) run.overlays.add(overlay);
        else run.overlays.delete(overlay);
        run.refresh();
      }),
  );
}
