"""The real `frontier` command, in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


class Server:
    def __init__(self, command=(sys.executable, "-m", "webapp"), cwd=ROOT, environment=None):
        self.command, self.cwd, self.environment = command, cwd, environment or {}
        self.port = 0

    def start(self):
        """Started again, it comes back on the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--no-browser", "--port", str(self.port)],
            cwd=self.cwd,
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url, self.port = re.search(r"(http://[^/]+:(\d+))", self.process.stdout.readline()).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            self.kill()
