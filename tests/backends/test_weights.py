import hashlib
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import onnx.parser
import pytest

from photoagent_cli.backends import weights
from photoagent_cli.backends.onnx import Model, load_file, load_model, load_packaged, load_weights
from photoagent_cli.errors import DownloadError, UsageError
from photoagent_cli.settings import load_settings

GRAPH = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["" : 17]> double_it (float[N] x) => (float[N] y) { y = Add(x, x) }'
).SerializeToString()


@pytest.fixture
def published(tmp_path, monkeypatch):
    """Adds a model named `toy` to the catalogue, served from this machine, and returns the requests for it."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *args):
            requests.append(self.path)

    (tmp_path / "site/inner").mkdir(parents=True)
    (tmp_path / "site/inner/toy.onnx").write_bytes(GRAPH)
    (tmp_path / "site/inner/twin.onnx").write_bytes(GRAPH)
    (tmp_path / "site/cut.onnx").write_bytes(GRAPH[:-5])
    for kind in ("zip", "gztar"):
        shutil.move(shutil.make_archive(tmp_path / "pack", kind, tmp_path / "site", "inner"), tmp_path / "site")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site"))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("PHOTOAGENT_OFFLINE", "0")
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def publish(path="inner/toy.onnx", member=None):
        url, checksum = f"http://127.0.0.1:{server.server_port}/{path}", hashlib.sha256(GRAPH).hexdigest()
        file = weights.WeightsFile("toy.onnx", url, f"sha256:{checksum}", len(GRAPH), member)
        monkeypatch.setitem(weights.catalogue(), "toy", weights.Weights("toy", "test", "", "MIT", True, (file,)))
        return requests

    yield publish
    server.shutdown()
    server.server_close()


def place(folder, data=GRAPH):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "toy.onnx").write_bytes(data)
    return folder / "toy.onnx"


def downloaded(settings):
    return [path for path in settings.models_dir.iterdir() if path.name != ".download.lock"]


def test_every_catalogued_file_has_a_secure_address_and_a_checksum():
    for entry in weights.catalogue().values():
        for file in entry.files:
            algorithm, digest = file.checksum.split(":")
            assert file.url.startswith("https://")
            assert len(bytes.fromhex(digest)) == hashlib.new(algorithm).digest_size


def test_weights_are_downloaded_once_with_rising_progress(published):
    requests, settings, events = published(), load_settings(), []
    weights.fetch("toy", settings, events.append)
    weights.fetch("toy", settings, events.append)
    assert len(requests) == 1
    assert [path.read_bytes() for path in downloaded(settings)] == [GRAPH]
    done = [event.done_bytes for event in events]
    assert done == sorted(done)
    assert done[-1] == events[-1].total_bytes == len(GRAPH)


def test_eight_threads_make_one_download(published):
    requests, settings = published(), load_settings()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: weights.fetch("toy", settings), range(8)))
    assert len(requests) == 1
    assert weights.verify("toy", settings)


def test_files_on_the_hub_and_no_others_come_from_its_mirror(published, monkeypatch):
    requests, toy = published(), weights.catalogue()["toy"]
    (elsewhere,) = toy.files
    monkeypatch.setenv("HF_ENDPOINT", elsewhere.url.removesuffix("inner/toy.onnx"))
    on_hub = replace(elsewhere, name="twin.onnx", url="https://huggingface.co/inner/twin.onnx")
    assert on_hub.download_url.startswith("http://127.0.0.1:")
    monkeypatch.setitem(weights.catalogue(), "toy", replace(toy, files=(elsewhere, on_hub)))
    weights.fetch("toy", load_settings())
    assert requests == ["/inner/toy.onnx", "/inner/twin.onnx"]


@pytest.mark.parametrize("archive", ["pack.zip", "pack.tar.gz"])
def test_one_file_is_taken_out_of_an_archive(published, archive):
    published(archive, member="inner/toy.onnx")
    settings = load_settings()
    weights.fetch("toy", settings)
    assert [path.read_bytes() for path in downloaded(settings)] == [GRAPH]


def test_an_archive_is_fetched_and_counted_once_for_all_its_files(published, monkeypatch):
    requests, settings = published("pack.zip", member="inner/toy.onnx"), load_settings()
    toy = weights.catalogue()["toy"]
    twin = replace(toy.files[0], name="twin.onnx", member="inner/twin.onnx")
    monkeypatch.setitem(weights.catalogue(), "toy", replace(toy, files=(*toy.files, twin)))
    weights.fetch("toy", settings)
    assert [path.name for path in weights.verify("toy", settings)] == ["toy.onnx", "twin.onnx"]
    assert len(requests) == 1
    assert weights.catalogue()["toy"].size == toy.size


@pytest.mark.parametrize(
    ("path", "member", "cause"),
    [("gone.onnx", None, "404"), ("cut.onnx", None, "wrong checksum"), ("cut.onnx", "toy.onnx", "archive")],
)
def test_a_failed_download_leaves_nothing_and_says_how_to_place_the_file(published, path, member, cause):
    published(path, member)
    settings = load_settings()
    with pytest.raises(DownloadError, match=cause) as failure:
        weights.fetch("toy", settings)
    assert str(settings.models_dir / "toy.onnx") in str(failure.value)
    assert not downloaded(settings)


def test_nothing_is_requested_when_offline(published, monkeypatch):
    requests = published()
    monkeypatch.setenv("PHOTOAGENT_OFFLINE", "1")
    assert not weights.obtainable("toy", load_settings())
    with pytest.raises(DownloadError, match="downloads are off"):
        weights.fetch("toy", load_settings())
    assert not requests


@pytest.mark.parametrize("folder", ["rembg", "rembg/models/toy"])
def test_weights_in_rembgs_folders_are_used_where_they_lie(published, own_home, folder):
    requests, path = published(), place(own_home / folder)
    weights.fetch("toy", load_settings())
    assert weights.verify("toy", load_settings()) == (path,)
    assert not requests


def test_a_damaged_file_is_never_loaded_and_can_be_mended(published):
    published()
    settings = load_settings()
    place(settings.models_dir)
    load_model("toy", settings)
    place(settings.models_dir, GRAPH + b"\0")
    with pytest.raises(DownloadError, match=r"toy\.onnx is damaged"):
        load_model("toy", settings)
    weights.fetch("toy", settings, mend=True)
    assert load_model("toy", settings).run(np.float32([2]))[0] == [4]


def test_threads_share_one_model_that_is_built_once(published):
    published()
    settings, built = load_settings(), []
    path = place(settings.models_dir)

    def build(source):
        built.append(source)
        return source.read_bytes()

    with ThreadPoolExecutor(8) as pool:
        doubled = list(pool.map(lambda n: load_model("toy", settings, build).run(np.float32([n]))[0][0], range(16)))
    assert doubled == list(range(0, 32, 2))
    assert built == [path]


def test_a_graph_takes_its_tensors_from_a_weights_file(tmp_path):
    graph = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["" : 17]> add (float[1] x) => (float[1] y) <float[1] w = {0}> { y = Add(x, w) }'
    )
    (tensor,) = graph.graph.initializer
    tensor.ClearField("float_data")
    tensor.data_location = tensor.EXTERNAL
    tensor.external_data.add(key="location", value="w.bin")
    np.float32([5]).tofile(tmp_path / "w.bin")
    assert Model(graph.SerializeToString(), tmp_path / "w.bin").run(np.float32([2]))[0] == [7]


def test_the_users_own_file_must_be_a_model(tmp_path):
    assert load_file(place(tmp_path / "good")).run(np.float32([3]))[0] == [6]
    with pytest.raises(UsageError, match="is not an ONNX model"):
        load_file(place(tmp_path / "bad", b"<html>"))


def test_choosing_a_cut_out_backend_imports_nothing_heavy():
    script = (
        "import sys, photoagent_cli.tools.subject.choice\n"
        "print(*{'numpy', 'cv2', 'onnxruntime', 'pooch', 'rembg'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_a_model_loads_while_another_is_still_loading(published):
    published()
    settings, both_loading = load_settings(), threading.Barrier(2, timeout=30)
    place(settings.models_dir)

    def load(kind):
        return load_weights("toy", settings, lambda _: both_loading.wait(), kind=kind)

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(load, ["encoder", "decoder"])) == [0, 1]


def test_two_packaged_networks_run_at_once(tmp_path, monkeypatch):
    model, both_running = load_packaged(place(tmp_path)), threading.Barrier(2, timeout=30)
    monkeypatch.setattr(model.session, "run", lambda *_: [both_running.wait()])
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(model.run, np.float32([[1], [2]]))) == [[0], [1]]
