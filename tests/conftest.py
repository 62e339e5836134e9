import pytest
from hypothesis import HealthCheck, settings

from tests.live import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server, shared by the tests that need not stop it."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder / "fairhearts.sqlite", folder / "log") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server with an empty database, which the test may kill and start again."""
    with Server(tmp_path / "fairhearts.sqlite", tmp_path / "log") as running:
        yield running
