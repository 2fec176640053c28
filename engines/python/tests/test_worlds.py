import gc
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from conftest import box

import wend


def play(world, seconds):
    events = []
    for _ in range(seconds * 20):
        world.think()
        world.step(0.05)
        events += world.events
    return events


def test_a_crowd_is_sent_and_read_as_arrays(world):
    agents = [world.add_agent((2, 0, z)) for z in (2, 5, 8)]
    goals = np.array([(18, 0, 2), (18, 0, 5), (18, 0, 8)])
    world.set_destinations(world.transforms().id, goals)
    assert sorted(event.agent for event in play(world, 20) if event.kind == "arrived") == sorted(agents)
    assert world.transforms().position == pytest.approx(goals, abs=0.1)
    assert world.transforms().state.tolist() == ["arrived"] * 3


def test_a_group_rides_a_platform(world):
    deck = world.add_platform(wend.bake(box((-4, -1, -4), (4, 0, 4))), pose=(50, 0, 0))
    squad = world.add_group([world.add_agent((48 + x, 0, 0)) for x in (0, 2)], formation="line")
    world.move_platform(deck, wend.Pose((60, 2, 0), yaw=90))
    world.send_group(squad, (60, 2, 2))
    play(world, 6)
    assert world.platform(deck).riders == 2
    assert world.group(squad).position == pytest.approx((60, 2, 2), abs=0.3)


def test_configuring_keeps_the_other_settings(world):
    agent = world.add_agent((2, 0, 2), radius=0.25, filter=wend.Filter({3: 2}, excluded=[4]))
    world.configure_agent(agent, speed=9)
    settings = world.agent_settings(agent)
    assert (settings.radius, settings.speed, settings.filter) == (0.25, 9, wend.Filter({3: 2}, [4]))


def test_requests_data_and_explanations(world):
    request = world.request_path(world.mesh(0.5), (2, 0, 2), (18, 0, 2))
    assert world.take_path(request) is None
    agent = world.add_agent((2, 0, 2))
    world.set_agent_data(agent, 1, b"mood")
    play(world, 1)
    assert world.take_path(request).status == wend.PathStatus.COMPLETE
    assert (world.agent_data(agent, 1), world.agent_data(agent, 2)) == (b"mood", None)
    assert [barrier.reason for barrier in world.explain(3, (4, 0, 4), (16, 0, 4))] == ["narrow"]


def test_ids_of_one_kind_are_refused_for_another(world):
    crate, agent = world.add_obstacle(wend.CylinderShape(), (5, 0, 9)), world.add_agent((2, 0, 2))
    with pytest.raises(TypeError, match="agent must be an AgentId, not ObstacleId"):
        world.remove_agent(crate)
    with pytest.raises(TypeError, match="not ObstacleId"):
        world.set_destinations([crate], (1, 0, 1))
    world.approach(agent, crate, range=1)
    assert [event.kind for event in play(world, 5)] == ["arrived"]
    world.remove_agent(agent)
    with pytest.raises(wend.StaleIdError):
        world.agent(agent)
    with pytest.raises(wend.OffMeshError):
        world.add_agent((99, 0, 0))


def test_what_a_world_gave_outlives_it():
    world = wend.World(wend.Grid(np.ones((4, 4))), threads=2)
    grid, mesh = world.grid, world.mesh(0)
    world.set_cell((1, 1), open=False)
    with pytest.raises(wend.StateError, match="set_cell"):
        grid.set((2, 2))
    del world
    gc.collect()
    assert not grid.at((1, 1)).open
    assert mesh.connected((0.5, 0, 0.5), (3.5, 0, 3.5))


def test_a_sight_callback_may_read_the_world_but_not_change_it(world):
    viewer, target = world.add_agent((2, 0, 2)), world.add_agent((5, 0, 2))
    senses = wend.Senses(needs_sight=True)
    assert world.detects(viewer, target, senses, lambda _, seen, *__: world.agent(seen).position[0] > 4)
    assert not world.detects(viewer, target, senses, lambda *_: False)
    with pytest.raises(wend.StateError, match="callback"):
        world.detects(viewer, target, senses, lambda *_: world.step(0.1))
    with pytest.raises(ZeroDivisionError):
        world.detects(viewer, target, senses, lambda *_: 1 / 0)


def test_threads_may_share_a_changing_world(world, points):
    mesh, starts = world.mesh(0.5), points(50)

    def change():
        for i in range(200):
            crate = world.add_obstacle(wend.BoxShape(), (3 + i % 5, 0, 10))
            world.step(0.01)
            world.remove_obstacle(crate)

    with ThreadPoolExecutor(3) as pool:
        changing = pool.submit(change)
        found = list(pool.map(lambda _: mesh.distances(starts, (2, 0, 2)), range(200)))
        changing.result()
    assert all(np.array_equal(np.isinf(one), np.isinf(found[0])) for one in found)


def endless_bake():
    wend.bake(box((0, -1, 0), (20_000, 0, 20_000)), check_level=False, threads=1)


def endless_batch():
    maze = np.random.default_rng(1).uniform(1, 9, (500, 500))
    wend.Grid(maze).find_paths((0, 0), np.full((100_000, 2), 499))


@pytest.mark.parametrize("endless", [endless_bake, endless_batch])
def test_long_calls_let_other_threads_run_and_end_at_ctrl_c(endless):
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_progress_counts_tiles():
    seen = []
    wend.bake(box((0, -1, 0), (100, 0, 100)), progress=lambda done, total: seen.append((done, total)))
    assert seen[-1][0] == seen[-1][1] >= 25
