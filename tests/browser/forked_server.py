"""A server for each test, forked from one process that has done the imports, to save CI's time."""

import multiprocessing
import os
import sys

from cascadia_scorer.cli.main import main
from cascadia_scorer.server.page import page_html
from tests.browser.harness import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "uvicorn", "streamlit", "cascadia_scorer.server.middleware"]
)
page_html(is_public=False)  # It compiles every language, which the forks then inherit.


def _serve(arguments, log, link):
    with log.open("a") as errors, os.fdopen(link.fileno(), "w") as sys.stdout:
        os.dup2(errors.fileno(), sys.stderr.fileno())
        sys.argv[1:] = arguments
        main()


class ForkedServer(Server):
    def run(self, arguments):
        output, link = _FORKS.Pipe(duplex=False)
        self.process = _FORKS.Process(target=_serve, args=(arguments, self.log, link), daemon=True)
        self.process.start()
        link.close()
        with output, os.fdopen(output.fileno(), closefd=False) as lines:
            return lines.readline()

    def kill(self):
        self.process.kill()
        self.process.join()
