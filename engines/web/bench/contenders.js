// Each library behind the same three calls, made through its JavaScript interface as a game would make them.
import * as navcat from "navcat";
import { crowd as navcatCrowd, generateTiledNavMesh as navcatTiles } from "navcat/blocks";
import * as recast from "recast-navigation";
import { generateSoloNavMesh, generateTiledNavMesh } from "recast-navigation/generators";
import * as wend from "../dist/index.js";

await Promise.all([wend.init(), recast.init()]);

const [speed, acceleration] = [3.5, 8];
const reach = { x: 2, y: 4, z: 2 };
const triple = ({ x, y, z }) => [x, y, z];

export const wendContender = {
  name: "Wend",
  bake({ positions, indices }, { cell, height, climb, radius }) {
    const surface = wend.bake(positions, indices, { cell, height, climb, slope: 45, sight: false });
    const world = new wend.World(surface);
    surface.dispose();
    const mesh = world.mesh(radius);
    return { world, mesh, dispose: () => [mesh, world].forEach((object) => object.dispose()) };
  },
  paths({ mesh }) {
    mesh.prepare();
    return (from, to) => mesh.findPath(from, to).points;
  },
  crowd({ world }, trips, { radius }) {
    const ids = trips.map(([position]) => world.addAgent({ position, radius, speed, acceleration }));
    ids.forEach((id, i) => world.setDestination(id, trips[i][1]));
    return {
      step(seconds, out) {
        world.step(seconds);
        out.set(world.readTransforms().positions.subarray(0, out.length));
      },
      end: () => ids.forEach((id) => world.removeAgent(id)),
    };
  },
};

function voxels({ cell, cellHeight, height, climb, radius }) {
  return {
    radius: Math.ceil(radius / cell),
    height: Math.ceil(height / cellHeight),
    climb: Math.floor(climb / cellHeight),
  };
}

/** A `tileSize` of 0 makes one tile. */
export function recastContender(tileSize) {
  return {
    name: "recast-navigation",
    bake({ positions, indices }, agent) {
      const { radius, height, climb } = voxels(agent);
      const config = {
        cs: agent.cell,
        ch: agent.cellHeight,
        walkableSlopeAngle: 45,
        walkableRadius: radius,
        walkableHeight: height,
        walkableClimb: climb,
        maxEdgeLen: Math.round(12 / agent.cell),
      };
      const made =
        tileSize > 0
          ? generateTiledNavMesh(positions, indices, { ...config, tileSize })
          : generateSoloNavMesh(positions, indices, config);
      if (!made.success) throw new Error(made.error);
      return { mesh: made.navMesh, dispose: () => made.navMesh.destroy() };
    },
    paths({ mesh }) {
      const query = new recast.NavMeshQuery(mesh, { maxNodes: 65535 });
      return (from, to) => query.computePath(from, to, { halfExtents: reach, maxPathPolys: 1024 }).path;
    },
    crowd({ mesh }, trips, { radius, height }) {
      const crowd = new recast.Crowd(mesh, { maxAgents: trips.length, maxAgentRadius: radius });
      const settings = { radius, height, maxSpeed: speed, maxAcceleration: acceleration };
      const agents = trips.map(([from]) => crowd.addAgent(from, settings));
      agents.forEach((agent, i) => agent.requestMoveTarget(trips[i][1]));
      return {
        step(seconds, out) {
          crowd.update(seconds);
          agents.forEach((agent, i) => {
            ({ x: out[3 * i], y: out[3 * i + 1], z: out[3 * i + 2] } = agent.position());
          });
        },
        end: () => crowd.destroy(),
      };
    },
  };
}

export const navcatContender = {
  name: "navcat",
  bake(level, agent) {
    const { radius, height, climb } = voxels(agent);
    const { navMesh } = navcatTiles(level, {
      cellSize: agent.cell,
      cellHeight: agent.cellHeight,
      tileSizeVoxels: 128,
      tileSizeWorld: 128 * agent.cell,
      walkableRadiusVoxels: radius,
      walkableRadiusWorld: agent.radius,
      walkableClimbVoxels: climb,
      walkableClimbWorld: agent.climb,
      walkableHeightVoxels: height,
      walkableHeightWorld: agent.height,
      walkableSlopeAngleDegrees: 45,
      borderSize: radius + 3,
      minRegionArea: 64,
      mergeRegionArea: 400,
      maxSimplificationError: 1.3,
      maxEdgeLength: Math.round(12 / agent.cell),
      maxVerticesPerPoly: 6,
      detailSampleDistance: 6 * agent.cell,
      detailSampleMaxError: agent.cellHeight,
    });
    return { mesh: navMesh, dispose() {} };
  },
  paths({ mesh }) {
    return (from, to) =>
      navcat.findPath(mesh, triple(from), triple(to), triple(reach), navcat.DEFAULT_QUERY_FILTER).path;
  },
  crowd({ mesh }, trips, { radius, height }) {
    const crowd = navcatCrowd.create(radius);
    const filter = navcat.DEFAULT_QUERY_FILTER;
    const { ANTICIPATE_TURNS, OBSTACLE_AVOIDANCE, SEPARATION } = navcatCrowd.CrowdUpdateFlags;
    const settings = {
      radius,
      height,
      maxSpeed: speed,
      maxAcceleration: acceleration,
      collisionQueryRange: 2.5,
      separationWeight: 0,
      updateFlags: ANTICIPATE_TURNS | OBSTACLE_AVOIDANCE | SEPARATION,
      queryFilter: filter,
    };
    const ids = trips.map(([from, to]) => {
      const id = navcatCrowd.addAgent(crowd, mesh, triple(from), settings);
      const goal = navcat.findNearestPoly(
        navcat.createFindNearestPolyResult(),
        mesh,
        triple(to),
        triple(reach),
        filter,
      );
      navcatCrowd.requestMoveTarget(crowd, id, goal.nodeRef, goal.position);
      return id;
    });
    return {
      step(seconds, out) {
        navcatCrowd.update(crowd, mesh, seconds);
        ids.forEach((id, i) => out.set(crowd.agents[id].position, 3 * i));
      },
      end() {},
    };
  },
};
