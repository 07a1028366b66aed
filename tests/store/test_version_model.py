"""Any order of commands and user's edits: no user's bytes are lost, and each version restores exactly."""

import json
import os
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from benchmarks.fault_scenes import files_in, photoagent
from photoagent_cli.store.hashing import hash_bytes
from photoagent_cli.store.log import VersionLog
from tests.support.shell import BRIGHTER, DARKER, DOUBTED, make_photo, write

RECIPES = [
    BRIGHTER,
    DARKER + "output: {format: png}",
    DOUBTED,
    DARKER + "overrides: [{match: a.jpg, checks: {min_edge: 5000}}]",
    BRIGHTER + "output: {name: '${index}'}",
    "matrix: {n: [10, 20]}\nsteps: [{tool: saturation, params: {amount: '${n}'}}]\noutput: {name: '${index}'}",
]
PHOTOS = st.sampled_from(["in/a.jpg", "in/a.png", "in/shoes/b.jpg"])
FORCE = st.sampled_from([(), ("--force",)])
ANY = st.integers(0, 99)


class OutputFolder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        os.chdir(tempfile.mkdtemp(dir=self.root))
        self.numbers = count()
        for name in ("in/a.jpg", "in/a.png", "in/shoes/b.jpg"):
            self.shoot(name)
        # Everything that the user wrote into out/ and did not write over.
        self.users = set()
        # The bytes of each version's outputs, as they were when it was made.
        self.versions = {0: {}}
        self.pruned = set()
        # Outputs that the user wrote over: the only ones that may be beyond restoring.
        self.destroyed = set()
        self.run(BRIGHTER, (), False)

    @property
    def log(self):
        return VersionLog(Path("out"))

    def command(self, *arguments):
        before = files_in("out", private=True)
        status, printed = photoagent(*map(str, arguments))
        assert status in (0, 1, 2) and "unexpected" not in printed, printed
        assert status != 2 or files_in("out", private=True) == before, printed
        files, log = files_in("out"), self.log
        if "--force" not in arguments and arguments[0] not in ("undo", "checkout"):
            assert all(
                files.get(name) == data for name, data in before.items() if name[0] != "." and data in self.users
            )
        entries = [entry for own in log.state().values() for entry in own if entry.status != "rejected"]
        assert len({entry.delivered_path for entry in entries}) == len(entries)
        logged = {entry.path: entry.hash for entry in entries}
        assert self.versions.setdefault(log.current, logged) == logged
        if not self.destroyed and not self.users and not self.pruned:
            assert {name: hash_bytes(data) for name, data in files.items()} == logged, printed
        return status, printed

    @rule(name=PHOTOS)
    def shoot(self, name):
        make_photo(name, seed=next(self.numbers), size=(24, 16))
        self.originals = files_in("in")

    @rule(name=PHOTOS)
    def delete_an_original(self, name):
        Path(name).unlink(missing_ok=True)
        self.originals = files_in("in")

    @precondition(lambda self: files_in("out"))
    @rule(which=ANY)
    def retouch(self, which):
        names = sorted(files_in("out"))
        file = Path("out", names[which % len(names)])
        self.users.discard(file.read_bytes())
        self.destroyed.add(hash_bytes(file.read_bytes()))
        self.users.add(write(file, f"retouch {next(self.numbers)}").read_bytes())

    @rule(recipe=st.sampled_from(RECIPES), force=FORCE, clean=st.booleans())
    def run(self, recipe, force, clean):
        self.command("run", write("recipe.yaml", recipe), "in", "-o", "out", *force, *["--clean"] * clean)

    @rule(verb=st.sampled_from(["accept", "reject"]), name=st.sampled_from(["a.jpg", "*"]), force=FORCE)
    def settle(self, verb, name, force):
        self.command(verb, "out", name, *force)

    @rule(force=FORCE)
    def undo(self, force):
        self.command("undo", "out", *force)

    @rule(which=ANY, force=FORCE)
    def checkout(self, which, force):
        self.command("checkout", "out", which % len(self.versions), *force)

    @rule(keep=st.integers(1, 3))
    def prune(self, keep):
        self.pruned |= set(json.loads(self.command("prune", "out", "--keep", keep, "--json")[1])["pruned"])

    @invariant()
    def nothing_of_the_users_is_lost(self):
        assert files_in("in") == self.originals
        assert self.users <= set(files_in("out", private=True).values())

    def teardown(self):
        for number in self.versions.keys() - self.pruned:
            # The second one also puts away any file of the user's that came back with the version.
            for _ in range(2 if self.users else 1):
                photoagent("checkout", "out", str(number), "--force")
            found = {name: hash_bytes(data) for name, data in files_in("out").items() if data not in self.users}
            wanted = self.versions[number]
            assert {(name, each) for name, each in wanted.items() if each not in self.destroyed} <= found.items()
            assert self.destroyed or found == wanted
        self.nothing_of_the_users_is_lost()


def test_no_order_of_commands_loses_a_users_file_or_a_version(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(OutputFolder, "root", tmp_path, raising=False)
    run_state_machine_as_test(
        seed(1)(OutputFolder),
        settings=settings(
            max_examples=20,
            stateful_step_count=20,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
