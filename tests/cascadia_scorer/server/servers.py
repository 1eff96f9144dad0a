"""A real public server on 127.0.0.1, and Caddy in front of it. The benchmarks use these too."""

import os
import socket
import subprocess
import sys
import time

from tests.browser.harness import ROOT, free_port


def wait_for(port, process):
    for _ in range(600):
        assert process.poll() is None, "it has stopped"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError


class Running:
    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def kill(self):
        with self.process:
            self.process.kill()

    @property
    def logged(self):
        return self.log.read_text(errors="replace")


class PublicServer(Running):
    """`limits` are named as in `Limits`."""

    def __init__(self, folder, *flags, url=None, before_start=None, **limits):
        self.folder, self.flags, self.before_start = folder, flags, before_start
        self.port, self.log = free_port(), folder / "server.log"
        self.address = f"http://127.0.0.1:{self.port}/"
        self.url = url or self.address
        self.start(**limits)

    def start(self, **limits):
        settings = {"public_url": self.url, "data_dir": self.folder, **limits}
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "cascadia_scorer.cli", "serve", *where, *self.flags],
                env=os.environ | {f"CASCADIA_{it.upper()}": str(settings[it]) for it in settings},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=ROOT,
                preexec_fn=self.before_start,
            )
        assert self.process.stdout.readline().strip() == self.url, self.logged


class Caddy(Running):
    """With our Caddyfile, kept to this machine and to a certificate of its own making."""

    def __init__(self, folder, port, upstream_port):
        private = "admin off\nskip_install_trust\nauto_https disable_redirects\n"
        text = (ROOT / "Caddyfile").read_text().replace("{\n", f"{{\n{private}", 1)
        assert text.count("{$DOMAIN} {\n") == 1
        text = text.replace("{$DOMAIN} {\n", "{$DOMAIN} {\nbind 127.0.0.1\ntls internal\n")
        (folder / "Caddyfile").write_text(text)
        self.log = folder / "caddy.log"
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        ends = {"DOMAIN": f"https://127.0.0.1:{port}", "UPSTREAM": f"127.0.0.1:{upstream_port}"}
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                ["caddy", "run"], cwd=folder, env=os.environ | homes | ends, stderr=log
            )
        for _ in range(300):
            assert self.process.poll() is None, self.logged
            if "certificate obtained successfully" in self.logged:
                break
            time.sleep(0.1)
        wait_for(port, self.process)
