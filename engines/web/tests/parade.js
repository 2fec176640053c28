// The run of tests/bindings/parade.cpp. It is given the package, so that it serves wherever that is installed.
const at = (x, y, z) => ({ x, y, z });

export const level = {
  positions: [0, 0, 0, 0, 0, 20, 20, 0, 20, 20, 0, 0, 30, 3, 20, 30, 3, 0, 32, 3, 0, 32, 3, 20, 40, 3, 20, 40, 3, 0],
  indices: [0, 1, 2, 0, 2, 3, 3, 2, 4, 3, 4, 5, 6, 7, 8, 6, 8, 9],
};

export function parade({ World }, surface, steps = 600) {
  const world = new World(surface);
  world.addLink({ from: at(29, 2.7, 10), to: at(33, 3, 10), width: 6 });
  world.addAreaVolume({
    outline: [
      { x: 14, y: 0 },
      { x: 18, y: 0 },
      { x: 18, y: 12 },
      { x: 14, y: 12 },
    ],
    area: 1,
  });
  const crate = world.addObstacle({ shape: "box", boxSize: at(2, 1, 6), pose: { position: at(10, 0, 10), yaw: 30 } });
  for (let i = 0; i < 12; ++i) {
    const row = 2 + 1.5 * i;
    const walker = world.addAgent({ position: at(2, 0, row), speed: 3 + 0.125 * i, filter: { costs: { 1: 4 } } });
    world.setDestination(walker, at(38, 3, 21 - row));
  }
  const guard = world.addAgent({ position: at(6, 0, 3) });
  world.startPatrol(guard, { points: [{ position: at(6, 0, 17), wait: 1 }, { position: at(24, 1.2, 3) }] });
  const bear = world.addAgent({ position: at(18, 0, 18), radius: 0.75 });
  world.startEnemy(bear, { target: guard, senses: { detectDistance: 8, needsSight: true } });
  for (let step = 0; step < steps; ++step) {
    if (step === 60) world.moveObstacle(crate, { position: at(12, 0, 15), yaw: 90 });
    world.thinkAndStep(1 / 30);
  }
  return world;
}
