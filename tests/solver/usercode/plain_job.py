"""Starts a child as runner/start.py does, with one job more: "plain" calls any function of the file."""

import sys

if __name__ == "__main__":
    job = sys.modules["_frontier.plain"] = type(sys)("plain")
    job.call = lambda module, function, *arguments: getattr(module, function)(*arguments)
    del sys.path[0]
    start = __file__.rpartition("tests")[0] + "solver/usercode/runner/start.py"
    with open(start, encoding="utf-8") as script:  # noqa: PTH123  # A child begins without pathlib.
        exec(compile(script.read(), start, "exec"), {"__name__": "__main__", "__file__": start})
