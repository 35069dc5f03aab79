"""A school's server on loopback, run by the commands in docs/deploy.md. Only ports and folders differ."""

import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.caller import health, until
from tests.server import ROOT

INSTALL, START, PROXY = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/deploy.md").read_text("utf-8"), re.S)[1:]
NAME = "frontier.example"
PATH = os.environ["PATH"] + os.pathsep + "/usr/sbin"


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program, path=PATH)]
    reason = f"{' and '.join(missing)}: not installed, and scripts/test could not install that."
    return pytest.mark.skipif(bool(missing) and not os.environ.get("CI"), reason=reason)


def status(url):
    try:
        return health(url)["status"]
    except OSError as error:
        return getattr(error, "code", None)


class School(ExitStack):
    """`checkout` is where the commands run, and `folder` takes the place of /etc, /var and /run."""

    def __init__(self, checkout, folder):
        super().__init__()
        self.checkout, self.folder, self.log = checkout, folder, folder / "commands.log"
        with ExitStack() as held:
            spare = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(5)]
            free = [each.getsockname()[1] for each in spare]
        self.ports = dict(zip([8011, 8012, 6379, 80, 443], free, strict=True))
        self.urls = [f"http://127.0.0.1:{self.ports[port]}" for port in (8011, 8012)]

    def here(self, text):
        text = re.sub(r"listen (\d+)", r"listen 127.0.0.1:\1", text)
        text = re.sub(r"\b(8011|8012|6379|80|443)\b", lambda port: str(self.ports[int(port[0])]), text)
        return re.sub(r"(?<= )/(?=etc/|var/|run/)", f"{self.folder}/", text)

    @contextmanager
    def _shell(self, script):
        with (
            self.log.open("a") as log,
            subprocess.Popen(
                ["bash", "-ec", script],
                cwd=self.checkout,
                env=os.environ | {"PATH": PATH},
                stdout=log,
                stderr=log,
                start_new_session=True,
            ) as shell,
        ):
            try:
                yield shell
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(shell.pid, signal.SIGKILL)

    def run(self, script):
        with self._shell(script) as shell:
            assert shell.wait() == 0, self.log.read_text()

    def install(self):
        self.run(re.sub(r"sudo apt-get .*", "", INSTALL))

    def start_redis(self):
        command = f"exec redis-server --bind 127.0.0.1 --port 6379 --save '' --dir '{self.folder}'"
        return self.enter_context(self._shell(self.here(command)))

    def start_processes(self, programs=".venv/bin"):
        """Returns what stops them."""
        shell = self.enter_context(self._shell(self.here(START).replace(".venv/bin", programs) + "wait"))
        until(lambda: shell.poll() is not None or all(map(status, self.urls)))
        assert shell.poll() is None, self.log.read_text()
        return lambda: os.killpg(shell.pid, signal.SIGKILL)

    def start_nginx(self):
        """With Debian's own main file, and a certificate that is returned for clients to trust."""
        etc, keys = self.folder / "etc/nginx", self.folder / "etc/ssl/frontier"
        for folder in (etc / "conf.d", keys, self.folder / "var/log/nginx", self.folder / "run"):
            folder.mkdir(parents=True)
        shutil.copy("/etc/nginx/mime.types", etc)
        main = self.here(Path("/etc/nginx/nginx.conf").read_text()).replace("user www-data", "user root")
        (etc / "nginx.conf").write_text(main)
        kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        (etc / "conf.d/scratch.conf").write_text("".join(f"{k}_temp_path {etc}/{k};" for k in kinds))
        self.run(
            f"cd {keys}; openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} "
            f"-addext subjectAltName=DNS:{NAME},IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        ours = self.checkout / "deploy/nginx.conf"
        ours.write_text(self.here(ours.read_text()))

        nginx = f"nginx -e stderr -c {etc}/nginx.conf"
        self.enter_context(self._shell(f"exec {nginx} -g 'daemon off;'"))
        until((self.folder / "run/nginx.pid").exists)
        self.run(self.here(PROXY).replace("sudo nginx", nginx).replace("sudo ", ""))
        return keys / "fullchain.pem"
