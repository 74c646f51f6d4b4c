from importlib.util import module_from_spec, spec_from_file_location

import pytest


@pytest.fixture
def script(pytestconfig):
    """Loads a file of packaging/, which is no package: that name belongs to another distribution."""

    def load(name):
        spec = spec_from_file_location(name, pytestconfig.rootpath / "packaging" / f"{name}.py")
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    return load
