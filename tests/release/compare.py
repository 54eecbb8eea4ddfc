import pytest


def without_new_keys(now, then):
    """A later release may add keys to its JSON, so only the released ones are compared."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return pytest.approx(now) if isinstance(now, float) else now
