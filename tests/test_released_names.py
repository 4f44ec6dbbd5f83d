"""The commands, options and public names of every release are still there, and take the same arguments."""

from functools import reduce
from importlib import import_module

import pytest

from tests.support.surface import arguments, options, released


def accepts(now, then):
    """Whether every call that fitted `then` fits `now`."""
    by_place, by_name = ([each for each in then if each.startswith("*") == star] for star in (False, True))
    kept = all(new in (old, f"{old}=") for old, new in zip(by_place, now, strict=False))
    named = all(old in now or f"{old}=" in now for old in by_name)
    added = [each for each in now[len(by_place) :] if each not in by_name]
    return len(now) >= len(then) and kept and named and all(each.endswith("=") for each in added)


def test_the_comparison_of_arguments():
    assert accepts(["a", "b=", "c="], ["a", "b"])
    for changed in (["b", "a="], ["a"], ["a", "b"], ["a", "b=", "c"]):
        assert not accepts(changed, ["a", "b="])


def test_public_functions_and_classes():
    names = released("core")
    assert len(names) > 400
    for path, then in names.items():
        module, name = path.split(":")
        value = reduce(getattr, name.split("."), import_module(module))
        assert then is None or accepts(arguments(value), then), path


@pytest.mark.parametrize("language", ["en"])
async def test_commands_and_options(world):
    offered, then = options(world.env.backend.commands[None].values()), released("commands")
    for name, old in then.items():
        new = offered[name]
        assert (new["korean"], new["type"]) == (old["korean"], old["type"]), name
        assert new["required"] <= old["required"], name
        assert not new["choices"] or (old["choices"] and set(old["choices"]) <= set(new["choices"])), name
    for name, new in offered.items():
        assert name in then or not new["required"] or name.rpartition(" ")[0] not in then, name
