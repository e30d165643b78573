"""Makes a contest of grid tasks for the answers in answers/tasks, as its task files and submissions."""

import json
import random
import shutil
from pathlib import Path
from typing import Any

ANSWERS = Path("bench/answers/tasks")
TASKS_FOR_AN_ANSWER = 5
TIERS = {"train": 3, "test": 1, "arc-gen": 260}

# What a player would run: no sandbox, no limits and one process.
PLAIN_LOOP = """
import json, pathlib, sys
for task in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    scope = {}
    exec(pathlib.Path(sys.argv[2], task.stem + ".py").read_bytes(), scope)
    for cases in json.loads(task.read_bytes()).values():
        for case in cases:
            assert json.loads(json.dumps(scope["p"](case["input"]))) == case["output"]
"""
PLAIN_READING = """
import json, pathlib, sys
for task in pathlib.Path(sys.argv[1]).iterdir():
    json.loads(task.read_bytes())
"""


def random_case(dice: random.Random, solve: Any) -> dict[str, list[list[int]]]:
    width, height = dice.randint(3, 30), dice.randint(3, 30)
    grid = [[dice.randint(1, 9) * (dice.random() < 0.3) for _ in range(width)] for _ in range(height)]
    return {"input": grid, "output": [list(map(int, row)) for row in solve(grid)]}


def write_contest(tasks: Path, submissions: Path) -> None:
    tasks.mkdir()
    submissions.mkdir()
    dice = random.Random(1)
    for number, answer in enumerate(sorted(ANSWERS.iterdir()) * TASKS_FOR_AN_ANSWER, 1):
        scope: dict[str, Any] = {}
        exec(answer.read_bytes(), scope)
        tiers = {tier: [random_case(dice, scope["p"]) for _ in range(count)] for tier, count in TIERS.items()}
        (tasks / f"task{number:03}.json").write_text(json.dumps(tiers))
        shutil.copy(answer, submissions / f"task{number:03}.py")
