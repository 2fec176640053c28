import type { Vector2 } from "three";
import { Slider } from "../../ui/controls";
import { counted } from "../../words";
import type { RunView } from "../run_view";
import type { Session } from "../session";
import { SendTool } from "./send_tool";
import type { Tool } from "./tool";

const mostAtOnce = 2000;

export function agentTools(session: Session, view: RunView): Tool[] {
  return [
    spawnTool(session),
    new SendTool(session),
    playerTool(session),
    enemyTool(session),
    inspectTool(session, view),
  ];
}

function spawner(session: Session, role: "walker" | "enemy" | "player", count = () => 1): (pixel: Vector2) => void {
  return (pixel) => {
    const at = session.scenery.picker.point(pixel);
    if (at) session.edit({ kind: "spawn", role, at, count: count(), radius: session.radius });
  };
}

function spawnTool(session: Session): Tool {
  const count = new Slider("Count").span({ min: 1, max: mostAtOnce, step: 1 }, 10).strict();
  return {
    name: "spawn",
    options: count.element,
    hint: () => `Click to add ${counted(count.value, "agent")} of the mesh's radius, then use Send`,
    click: spawner(session, "walker", () => count.value),
  };
}

function playerTool(session: Session): Tool {
  return {
    name: "player",
    hint: () => "Click to place the player, then steer with W A S D or the arrows",
    click: spawner(session, "player"),
  };
}

function enemyTool(session: Session): Tool {
  return {
    name: "enemy",
    hint: () => "Click to add an enemy, which hunts the player once it sees them",
    click: spawner(session, "enemy"),
  };
}

function inspectTool(session: Session, view: RunView): Tool {
  return {
    name: "inspect",
    hint: () => "Click an agent to see its state, its path and its events",
    click: (pixel) => view.select(session.scenery.crowd.at(pixel)),
  };
}
