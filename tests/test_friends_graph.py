import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pooch
import pytest

import clustlib as cl
from clustlib.datasets import friends_graph
from clustlib.datasets.friends_graph import fetch_friends, friends, friends_file

SIMULATED = gzip.compress(b"1 2\n2 1\n2 7\n", mtime=0)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server that stands in for the real address, and an empty data folder."""
    state = SimpleNamespace(body=SIMULATED, status=200, requests=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests += 1
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        state.url = f"http://127.0.0.1:{http.server_port}/friends.csv.gz"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("CLUSTLIB_DATA", str(tmp_path / "mes données"))
        monkeypatch.setattr(friends_graph, "FRIENDS_URL", state.url)
        monkeypatch.setattr(friends_graph, "FRIENDS_SHA256", hashlib.sha256(SIMULATED).hexdigest())
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        http.shutdown()


def test_it_is_downloaded_once_in_silence_and_mutual_reports_add_up(server, capfd):
    friends(download=True)
    graph = friends(download=True)
    assert fetch_friends(server.url) == friends_file()
    assert server.requests == 1
    assert graph.names == (1, 2, 7)
    assert graph.weights.toarray().tolist() == [[0, 2, 0], [2, 0, 1], [0, 1, 0]]
    assert capfd.readouterr() == ("", "")
    assert not pooch.get_logger().disabled


def test_nothing_is_downloaded_unasked(server):
    with pytest.raises(FileNotFoundError, match=r"download=True.*make data"):
        friends()
    assert server.requests == 0


@pytest.mark.parametrize(("status", "cause"), [(200, "SHA256"), (404, "404")])
def test_a_failed_download_is_explained_and_not_kept(server, status, cause):
    server.status, server.body = status, b"something else"
    with pytest.raises(OSError, match=f"could not be downloaded.*{cause}.*by hand"):
        fetch_friends(server.url)
    assert list(friends_file().parent.iterdir()) == []


def test_a_damaged_file_is_refused_and_fetching_replaces_it(server):
    fetch_friends(server.url).write_bytes(b"damaged")
    with pytest.raises(ValueError, match="hash differs"):
        friends(download=True)
    assert fetch_friends(server.url).read_bytes() == SIMULATED


def test_the_default_folder_is_the_cache(monkeypatch):
    monkeypatch.delenv("CLUSTLIB_DATA", raising=False)
    assert friends_file().parent == pooch.os_cache("clustlib")


def test_without_pooch_the_file_is_looked_for_beside_the_notebook(server, tmp_path, monkeypatch):
    monkeypatch.delenv("CLUSTLIB_DATA")
    monkeypatch.setattr(friends_graph, "find_spec", lambda name: None)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(OSError, match="To get it by hand"):
        friends(download=True)
    (tmp_path / friends_graph.FRIENDS_NAME).write_bytes(SIMULATED)
    assert friends(download=True).n == 3
    assert server.requests == 0


def test_the_real_graph_gives_the_results_of_r(shared, monkeypatch):
    monkeypatch.setenv("CLUSTLIB_DATA", str(shared / "downloads"))
    graph = friends()
    from_r = pd.read_csv(shared / "reference/friends_labels_from_r.csv", index_col="vertex")
    from_r = from_r.loc[list(graph.names)]
    labels = cl.spectral_clustering(graph, 9).labels
    assert sorted(np.bincount(cl.components(graph))) == [3, 3, 128]
    assert np.array_equal(labels, cl.as_labels(from_r["spectral9"]))
    assert cl.compare(labels, from_r["louvain"]).adjusted_rand == pytest.approx(0.7369632, abs=1e-7)
    # The draw that the case study shows is R's own partition, not just one with the same index.
    assert np.array_equal(cl.louvain(graph, rng=21).labels, cl.as_labels(from_r["louvain"]))
