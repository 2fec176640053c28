import os
import pickle
import subprocess

import parade
import pytest

import wend


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parade")
    return subprocess.check_output([os.environ["WEND_PARADE"], folder], text=True).strip(), folder


@pytest.mark.parametrize("threads", [1, 3])
def test_the_parade_has_the_hash_of_cpp(native, threads):
    assert parade.finish(parade.begin(threads)) == native[0]


def test_files_have_the_bytes_of_cpp(native):
    assert wend.bake(parade.VERTICES, parade.FACES).to_bytes() == (native[1] / "parade.wend").read_bytes()
    assert parade.begin().snapshot() == (native[1] / "snapshot.wend").read_bytes()


def test_a_pickled_world_goes_on_bit_for_bit(native):
    assert parade.finish(pickle.loads(pickle.dumps(parade.begin()))) == native[0]
