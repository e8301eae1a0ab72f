import logging

import pytest


@pytest.fixture(autouse=True)
def _no_console_left_behind():
    """A command that runs in this process logs to its test's captured stream, which closes with that test."""
    yield
    logger = logging.getLogger("oddville")
    logger.handlers = [one for one in logger.handlers if type(one) is not logging.StreamHandler]
