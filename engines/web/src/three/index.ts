export { AgentObjects, type BindOptions } from "./agent_objects.js";
export { bakeObject, bakeObjectInWorker, trianglesOf, type LevelOptions } from "./level.js";
export { DebugObject } from "./debug_object.js";
