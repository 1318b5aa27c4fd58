import os
import signal
from itertools import islice

import pytest

from suan import cluster

JOB = {"count": 1600, "shards": 8, "seed": 9, "range": (1, 60), "targets": (1, 99)}


@pytest.fixture
def client(distributed):
    with (
        distributed.LocalCluster(
            host="127.0.0.1",
            processes=True,
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as workers,
        distributed.Client(workers) as client,
    ):
        yield client


def with_answers(parquet, paths, folder):
    """Every third answer is wrong."""
    folder.mkdir()
    for path in paths:
        table = parquet.read_table(path)
        answers = [s if i % 3 else "1+1" for i, s in enumerate(table["solution"].to_pylist())]
        parquet.write_table(table.append_column("answer", [answers]), folder / path.name)
    return folder


def test_a_cluster_that_loses_a_worker_gives_the_files_of_one_process(client, parquet, tmp_path):
    folder = tmp_path / "cluster"
    victim, victim_id = next(iter(client.run(os.getpid).items()))

    def die_halfway_through_a_shard():
        import suan.data

        def dying(deals):
            yield from islice(deals, 100)
            os.kill(os.getpid(), signal.SIGKILL)

        write = suan.data.write
        suan.data.write = lambda deals, path, **options: write(dying(deals), path, **options)

    client.run(die_halfway_through_a_shard, workers=[victim])
    paths = cluster.generate(client, folder, **JOB)
    assert victim_id not in client.run(os.getpid).values()

    alone = cluster.generate(None, tmp_path / "alone", **JOB)
    assert [path.read_bytes() for path in paths] == [path.read_bytes() for path in alone]
    assert sorted(os.listdir(folder)) == sorted(os.listdir(tmp_path / "alone"))
    assert len(set(parquet.read_table(folder)["puzzle_id"].to_pylist())) == JOB["count"]

    answers = with_answers(parquet, paths[:4], tmp_path / "answers")
    cluster.grade(client, answers, tmp_path / "graded")
    cluster.grade(None, answers, tmp_path / "graded-alone")
    graded = parquet.read_table(tmp_path / "graded")
    assert graded == parquet.read_table(tmp_path / "graded-alone")
    assert graded["correct"].to_pylist() == [i % 3 > 0 for i in range(200)] * 4


def test_a_rerun_makes_only_what_is_missing(parquet, tmp_path):
    job = {"family": "sticks", "count": 10, "shards": 3, "layout": "verl"}
    paths = cluster.generate(None, tmp_path, **job)
    before = [(path.stat().st_ino, path.read_bytes()) for path in paths]
    paths[1].rename(tmp_path / ".lost")
    cluster.generate(None, tmp_path, time_limit=60, **job)
    after = [(path.stat().st_ino, path.read_bytes()) for path in paths]
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, False, True]
    assert before[1][1] == after[1][1]
    extras = parquet.read_table(tmp_path)["extra_info"].to_pylist()
    assert [extra["index"] for extra in extras] == list(range(10))


def test_a_folder_holds_one_job(parquet, tmp_path):
    with pytest.raises(ValueError, match="level"):
        cluster.generate(None, tmp_path, count=4, shards=2, levle="easy")
    cluster.generate(None, tmp_path, count=4, shards=2)
    with pytest.raises(ValueError, match="differs in seed"):
        cluster.generate(None, tmp_path, count=4, shards=2, seed=1)
    with pytest.raises(ValueError, match="no column 'answer'"):
        cluster.grade(None, tmp_path, tmp_path / "graded")


def test_a_bad_row_does_not_stop_the_grading(parquet, tmp_path):
    import pyarrow

    rows = {"nums": [[4, 6], [], [4, 6]], "reply": ["4×6", "24", None], "correct": [0, 0, 0]}
    parquet.write_table(pyarrow.table(rows), tmp_path / "in.parquet")
    (path,) = cluster.grade(None, tmp_path / "in.parquet", tmp_path / "out", answers="reply")
    graded = parquet.read_table(path).to_pydict()
    assert graded["reason"] == ["ok", "error", "no_answer"]
    assert (graded["correct"], graded["reply"]) == ([True, None, False], rows["reply"])
