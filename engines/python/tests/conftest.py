import numpy as np
import pytest
import trimesh

import wend


def box(low, high):
    return trimesh.creation.box(bounds=[low, high])


@pytest.fixture(scope="session")
def yard():
    """20 square, with a wall from z = 0 to 15 at x = 9 to 11."""
    return [box((0, -1, 0), (20, 0, 20)), box((9, -0.5, 0), (11, 3, 15))]


@pytest.fixture(scope="session")
def surface(yard):
    return wend.bake(yard)


@pytest.fixture(scope="session")
def mesh(surface):
    return surface.cut(0.5)


@pytest.fixture
def world(surface):
    return wend.World(surface)


@pytest.fixture
def points():
    """Makes some at the ground's height, of which a few are far off the yard."""
    random = np.random.default_rng(1)
    return lambda count: random.uniform((-4, 0, -4), (24, 0, 24), (count, 3))
