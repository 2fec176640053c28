"""The run of tests/bindings/parade.cpp. As a script, it prints the hash."""

import wend

VERTICES = [
    (0, 0, 0), (0, 0, 20), (20, 0, 20), (20, 0, 0), (30, 3, 20), (30, 3, 0), (32, 3, 0), (32, 3, 20), (40, 3, 20),
    (40, 3, 0),
]  # fmt: skip
FACES = [(0, 1, 2), (0, 2, 3), (3, 2, 4), (3, 4, 5), (6, 7, 8), (6, 8, 9)]


def begin(threads=1):
    world = wend.World(wend.bake(VERTICES, FACES), threads=threads)
    world.add_link((29, 2.7, 10), (33, 3, 10), width=6)
    world.add_area_volume([(14, 0), (18, 0), (18, 12), (14, 12)], 1)
    crate = world.add_obstacle(wend.BoxShape((2, 1, 6)), wend.Pose((10, 0, 10), 30))
    for i in range(12):
        row = 2 + 1.5 * i
        walker = world.add_agent((2, 0, row), speed=3 + 0.125 * i, filter=wend.Filter(costs={1: 4}))
        world.set_destination(walker, (38, 3, 21 - row))
    guard = world.add_agent((6, 0, 3))
    world.start_patrol(guard, [wend.Waypoint((6, 0, 17), wait=1), (24, 1.2, 3)])
    bear = world.add_agent((18, 0, 18), radius=0.75)
    world.start_enemy(bear, target=guard, senses=wend.Senses(detect_distance=8, needs_sight=True))
    play(world, 60)
    world.move_obstacle(crate, wend.Pose((12, 0, 15), 90))
    return play(world, 240)


def play(world, steps):
    for _ in range(steps):
        world.think()
        world.step(1 / 30)
    return world


def finish(world):
    return f"{play(world, 300).hash():016x}"


if __name__ == "__main__":
    print(finish(begin()))
