"""Times whole `caddie` commands against baselines in the same run, and prints the ratios."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path

import tasks

CADDIE = "build/caddie"
ANSWERS = Path("bench/answers")
BASELINE_CASES = {"c": 2000, "python": 100, "javascript": 40, "jelly": 40}
JELLY_ANSWERS = Path("languages/jelly/self-test")


@dataclass
class Row:
    name: str
    target: str
    sample: Callable[[], float]
    unit: str = "x"
    skipped: str = ""


@dataclass
class Cost:
    seconds: float
    peak_mib: float


def run(*words: object) -> Cost:
    """Runs a command that must succeed, with its output dropped."""
    argv = [str(word) for word in words]
    started = time.perf_counter()
    drop_output = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    # wc is at its fastest in the C locale.
    environment = {**os.environ, "LC_ALL": "C"}
    _, status, usage = os.wait4(os.posix_spawnp(argv[0], argv, environment, file_actions=drop_output), 0)
    if status != 0:
        raise SystemExit(f"failed: {' '.join(argv)}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def spawn_rate(inputs: list[str], *command: object) -> float:
    """Cases a second."""
    argv = ["build/spawn_loop", *map(str, command)]
    return len(inputs) / float(subprocess.check_output(argv, input="\0".join(inputs), text=True))


def jelly_copy() -> Path | None:
    report = subprocess.run([CADDIE, "doctor", "jelly", "--format", "json"], stdout=subprocess.PIPE).stdout
    jelly = json.loads(report)["languages"][0]
    return Path(jelly["interpreter"]["folder"]) if jelly["status"] == "ready" else None


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def cases(self, count: int, size: str = "8x8") -> Path:
        file = self.folder / f"{size}-{count}.yaml"
        if not file.exists():
            run(CADDIE, "gen", "knight-fill", "--count", count, "--seed", 1, "--size", size, "--out", file)
        return file

    @staticmethod
    def inputs(challenge: str, *options: object) -> list[str]:
        argv = [CADDIE, "gen", challenge, "--seed", "1", "--format", "json", *map(str, options)]
        return [case["input"] for case in json.loads(subprocess.check_output(argv))["cases"]]

    def judge(self, answer: str, count: int, size: str = "8x8", jobs: int = 1) -> Cost:
        cases = self.cases(count, size)
        return run(CADDIE, "judge", "knight-fill", ANSWERS / answer, "--case-file", cases, "--jobs", jobs)

    def against_spawn(self, answer: str, count: int, language: str, *command: object) -> float:
        inputs = self.inputs("knight-fill", "--count", BASELINE_CASES[language], "--size", "8x8")
        baseline = spawn_rate(inputs, *command)
        return count / self.judge(answer, count).seconds / baseline

    def jelly_against_spawn(self, copy: Path | None, answer: str, count: int) -> float:
        """On a task that is next to no work, since Jelly takes longer to fill a grid than to start."""
        inputs = ["".join(digits) for digits in islice(product("123456789", repeat=5), count)]
        cases = self.folder / "twice.yaml"
        cases.write_text(json.dumps({"cases": [{"input": text, "output": text * 2} for text in inputs]}))
        # The baseline has its byte-code cached too, outside the copy.
        python = "/usr/bin/python3", "-X", f"pycache_prefix={self.folder}/byte-code"
        jelly = *python, f"{copy}/jelly", "fu", JELLY_ANSWERS / "program.jelly"
        spawn_rate(inputs[:1], *jelly)
        baseline = spawn_rate(inputs[: BASELINE_CASES["jelly"]], *jelly)
        options = "--case-file", cases, "--jobs", 1
        judged = run(CADDIE, "judge", "languages/self-test", JELLY_ANSWERS / answer, *options)
        return count / judged.seconds / baseline

    def contest(self) -> tuple[Path, Path]:
        folders = self.folder / "tasks", self.folder / "solutions"
        if not folders[0].exists():
            tasks.write_contest(*folders)
        return folders

    def against_plain_loop(self, jobs: int) -> float:
        cases, submissions = self.contest()
        loop = run("/usr/bin/python3", "-c", tasks.PLAIN_LOOP, cases, submissions)
        judged = run(CADDIE, "judge", "--cases", cases, "--submissions", submissions, "--jobs", jobs)
        return loop.seconds / judged.seconds

    def against_plain_reading(self) -> float:
        cases, _ = self.contest()
        reading = run("/usr/bin/python3", "-c", tasks.PLAIN_READING, cases)
        return reading.seconds / run(CADDIE, "list", "--cases", cases).seconds

    def against_wc(self, challenge: str) -> float:
        """The worst of several kinds of grid."""
        ratios = []
        for strategy in "sparse", "dense", "winding":
            file = self.folder / f"{challenge}-{strategy}.txt"
            if not file.exists():
                known = subprocess.check_output([CADDIE, "gen", challenge, "--list-strategies"], text=True)
                if strategy not in known:
                    continue
                options = "--count", 1, "--size", "1000x1000", "--strategy", strategy
                file.write_text(self.inputs(challenge, *options)[0])
            pairs = [(run(CADDIE, "solve", challenge, file), run("wc", "-w", file)) for _ in range(9)]
            ratios.append(statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs))
        return max(ratios)

    def rows(self) -> Iterator[Row]:
        yield Row("functions / plain loop, one worker", ">= 0.9", lambda: self.against_plain_loop(1))
        yield Row("functions / plain loop, two", ">= 1.7", lambda: self.against_plain_loop(2))
        yield Row("list tasks / Python's json", ">= 2", self.against_plain_reading)
        compiled = self.folder / "fill"
        run("gcc", "-w", ANSWERS / "fill.c", "-o", compiled)
        self.judge("fill.c", 10)
        yield Row("C program / spawn loop", ">= 0.85",
                  lambda: self.against_spawn("fill.c", 4000, "c", compiled))
        python = "/usr/bin/python3", ANSWERS / "fill.py"
        yield Row("Python program / spawn loop", ">= 10",
                  lambda: self.against_spawn("fill.py", 4000, "python", *python))
        node = "/usr/bin/node", ANSWERS / "program.js"
        yield Row("JavaScript function / spawn loop", ">= 100",
                  lambda: self.against_spawn("fill.js", 5000, "javascript", *node))
        copy = jelly_copy()
        for name, answer in ("program", "program.jelly"), ("link", "function.jelly"):
            yield Row(f"Jelly {name} / spawn loop", ">= 20",
                      lambda: self.jelly_against_spawn(copy, answer, 4000),
                      skipped="" if copy else "Jelly is not installed: see `caddie doctor jelly`")
        for name, answer, count in ("C", "fill.c", 4000), ("Python", "fill.py", 4000):
            yield Row(f"two workers / one, {name}", ">= 1.7",
                      lambda: self.judge(answer, count).seconds / self.judge(answer, count, jobs=2).seconds)
        yield Row("time for 10x the cases", "<= 12",
                  lambda: self.judge("fill.js", 100000).seconds / self.judge("fill.js", 10000).seconds)
        yield Row("time for 10x the cells", "<= 12",
                  lambda: self.judge("fill.c", 50, "316x316").seconds
                  / self.judge("fill.c", 50, "100x100").seconds)
        yield Row("memory for 100,000 cases", "<= 200",
                  lambda: self.judge("fill.js", 100000).peak_mib, " MiB")
        for challenge in sorted(os.listdir("cases")):
            yield Row(f"solve {challenge} / wc -w", "<= 3", lambda: self.against_wc(challenge))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", default="", help="the rows whose name holds this text")
    options = parser.parse_args()
    print(f"{'':34}{'median':>12}  {'least to most':<21}target")
    with tempfile.TemporaryDirectory() as folder:
        for row in Bench(Path(folder)).rows():
            if options.only not in row.name:
                continue
            if row.skipped:
                print(f"{row.name:34}SKIPPED. {row.skipped}", flush=True)
                continue
            samples = [row.sample() for _ in range(options.repeats)]
            median = f"{statistics.median(samples):.2f}{row.unit}"
            spread = f"{min(samples):.2f} to {max(samples):.2f}"
            print(f"{row.name:34}{median:>12}  {spread:<21}{row.target}", flush=True)


if __name__ == "__main__":
    main()
