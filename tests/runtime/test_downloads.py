"""Against a loopback server that misbehaves, through the script and as a pasted block."""

import hashlib
import random
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.projects import need

CONTENT = random.Random(0).randbytes(200_000)
HASHED = f"sha256: {hashlib.sha256(CONTENT).hexdigest()}"
UNVERIFIED = "unverified: None-published"
PAGE = b"\n<!DOCTYPE html><html>Please log in</html>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        server.starts.append(start)
        status, body = server.status, server.body
        if start and server.ranges and status == 200:
            status, body = (206, body[start:]) if start < len(body) else (416, b"")
        self.send_response(status)
        if status in (206, 416):
            span = f"{start}-{len(server.body) - 1}" if body else "*"
            self.send_header("Content-Range", f"bytes {span}/{len(server.body)}")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: server.cut_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    need(shutil.which("curl"), "curl")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.body, server.ranges, server.cut_after = 200, CONTENT, True, None
        server.starts = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(params=["script", "pasted"])
def fetch(request, machine, server):
    machine.downloads.mkdir(parents=True)
    machine.program("sleep", "")

    def fetch(check=HASHED, status=0):
        url = f"'http://127.0.0.1:{server.server_port}/a%20b.bin?x=1'"
        machine.load(f"steps:\n  - {{id: get, title: Get, download: {{url: {url}, {check}}}}}")
        if request.param == "script":
            fetch.output = machine.run("--yes", "--start-over", status=status)
        else:
            plan = machine.sandbox.plan()
            pasted = f"{plan.setups[0].text}\n{plan.steps[0].actions[0].text}"
            fetch.output = machine.run(command=pasted, status=status)
        return {file.name: file.read_bytes() for file in machine.downloads.iterdir()}

    return fetch


@pytest.mark.parametrize("check", [HASHED, UNVERIFIED])
def test_a_cut_connection_resumes_and_a_complete_file_is_not_fetched_again(fetch, server, check):
    server.cut_after = 90_000
    assert fetch(check) == {"a b.bin": CONTENT}
    assert "100.0%" in fetch.output
    assert fetch(check) == {"a b.bin": CONTENT}
    assert server.starts == [0, 90_000, 180_000]


def test_giving_up_keeps_the_bytes_for_the_next_run(fetch, server):
    server.cut_after = 1000
    assert fetch(status=1) == {"a b.bin.part": CONTENT[:5000]}
    server.cut_after, server.status = None, 404
    assert fetch(status=1) == {"a b.bin.part": CONTENT[:5000]}
    server.status = 200
    assert fetch() == {"a b.bin": CONTENT}
    assert server.starts[5:] == [5000, 5000]


@pytest.mark.parametrize(
    ("partial", "starts"),
    [(b"junk", [4, 0]), (CONTENT + b"junk", [200_004, 0]), (CONTENT, [])],
    ids=["corrupt", "too-long", "complete"],
)
def test_a_partial_file(fetch, machine, server, partial, starts):
    (machine.downloads / "a b.bin.part").write_bytes(partial)
    assert fetch() == {"a b.bin": CONTENT}
    assert server.starts == starts


@pytest.mark.parametrize("check", [HASHED, UNVERIFIED])
def test_a_server_without_ranges(fetch, machine, server, check):
    server.ranges = False
    (machine.downloads / "a b.bin.part").write_bytes(CONTENT[:1000])
    assert fetch(check) == {"a b.bin": CONTENT}


@pytest.mark.parametrize(
    ("check", "status", "body"),
    [
        (HASHED, 200, b"other"),
        (HASHED, 200, PAGE),
        (UNVERIFIED, 200, PAGE),
        (UNVERIFIED, 503, PAGE),
    ],
    ids=["wrong-hash", "page", "page-unverified", "error-unverified"],
)
def test_a_wrong_answer_leaves_nothing(fetch, server, check, status, body):
    server.status, server.body = status, body
    assert fetch(check, status=1) == {}


def test_another_file_of_that_name_is_moved_aside(fetch, machine):
    (machine.downloads / "a b.bin").write_bytes(b"mine")
    assert fetch() == {"a b.bin": CONTENT, "a b.bin.bad": b"mine"}


def test_a_file_behind_a_login(machine):
    download = f"{{url: 'https://example.org/login', file: a.bin, {HASHED}}}"
    machine.load(
        f"steps:\n  - {{id: get, title: Get, manual: true, text: Login, download: {download}}}"
    )
    output = machine.run("--yes", status=5)
    assert f"Save it as: {machine.downloads}/a.bin\n" in output
    (machine.downloads / "a.bin").write_bytes(PAGE)
    assert "does not pass" in machine.run("--yes", status=5)
    (machine.downloads / "a.bin").write_bytes(CONTENT)
    machine.run("--yes")


def test_the_block_stays_short(sandbox):
    sandbox.runbook(f"steps:\n  - {{id: a, title: A, download: {{url: 'https://x/y', {HASHED}}}}}")
    assert sandbox.plan().steps[0].actions[0].text.count("\n") < 20
