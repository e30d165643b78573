#!/usr/bin/python3
"""Opens a leaderboard in headless Chromium and uses it as a reader would. Takes the path of caddie."""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from chromium import HOSTILE, BrowserTest


def answer(challenge: str, author: str, language: str, size: int, **more: Any) -> dict[str, Any]:
    return {"challenge": challenge, "submission": f"{author}.{language}", "author": author, "bytes": size,
            "language": language, "verdict": "accepted", "source": f"code of {author}", **more}


def wrong(challenge: str, author: str, **failure: str) -> dict[str, Any]:
    return answer(challenge, author, "x", 5, verdict="wrong-answer", failure={"case": "edge/one", **failure})


RESULTS = {
    "schema": 1,
    "challenges": [{"id": "board", "drawing": "hexagons", "edges": {"left_right": "X", "top_bottom": "O"}},
                   {"id": HOSTILE, "title": HOSTILE}],
    "results": [
        answer("fill", "b", "x", 9, convention="a function of a matrix"),
        answer("fill", "c", "y", 8, wrapper_bytes=12, header="import this"),
        answer("fill", "a", "x", 100, source="\n" + "wide" * 500),
        wrong("fill", "d", input="###\n#x#\n", expected="###\n#@#", actual="###\n#x"),
        wrong("board", "e", input="X O .\n . X O\n", expected="X", actual="none"),
        answer(HOSTILE, HOSTILE, HOSTILE, 7, source=HOSTILE, convention=HOSTILE, flags=[HOSTILE]),
        wrong(HOSTILE, HOSTILE,
              **dict.fromkeys(["case", "input", "actual", "stderr", "note", "replay"], HOSTILE)),
    ],
}


class Leaderboard(BrowserTest):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([sys.argv[1], "report", "-", "--title", HOSTILE, "--html", folder / "page.html"],
                       input=json.dumps(RESULTS).encode(), stdout=subprocess.DEVNULL, check=True)
        cls.url = (folder / "page.html").as_uri()

    def setUp(self) -> None:
        self.resize(1200)
        self.browser.get(self.url)

    def unfold_all(self) -> None:
        for element in self.find("summary") + self.find(".unfold"):
            element.click()

    def test_sorts_by_any_column_both_ways(self) -> None:
        headings = self.find("#challenge-fill .ranked th button")
        for column, order in [(1, "abc"), (1, "cba"), (3, "bca"), (3, "acb")]:
            headings[column].click()
            self.assertEqual("".join(self.visible("#challenge-fill .ranked .unfold")), order)

    def test_the_shortest_answers_link_to_their_boards(self) -> None:
        self.assertIn("Total: 16 bytes", self.visible("#shortest p")[0])
        self.find("#shortest a")[-1].click()
        self.assertTrue(self.browser.current_url.endswith("#challenge-fill"))

    def test_the_standings_come_first_with_points_for_each_challenge(self) -> None:
        self.assertEqual(self.visible("h2")[0], "Standings")
        self.assertEqual(self.visible("#standings th")[-2:], ["BOARD", "FILL"])
        self.assertEqual(self.visible("#standings tbody:nth-of-type(2) td"),
                         ["1", "b", "1000", "–", "–", "1000"])
        self.assertRegex(self.visible("footer")[0], r"on \d{4}-\d\d-\d\d at .* A language rank is")

    def test_a_language_filter_keeps_the_standings_and_the_folds_and_counts_again(self) -> None:
        standings = self.visible("#standings td")
        self.find("option[value=y]")[0].click()
        self.assertEqual(self.visible("#standings td"), standings)
        self.assertEqual(self.visible(".figures li"),
                         ["1 of 3\nchallenges", "1 of 7\nanswers", "1 of 3\nlanguages"])
        self.find("option[value=x]")[0].click()
        self.assertEqual(self.visible("#challenge-fill .unfold"), ["b", "a"])
        self.assertEqual(self.visible("#challenge-fill summary"), ["1 of 1 answer not ranked"])

    def test_words_match_names_and_verdicts_and_not_sizes(self) -> None:
        self.find("#search")[0].send_keys("WRONG d.x")
        self.assertEqual(self.visible("h2, #no-match"), ["fill"])
        self.find("#challenge-fill summary")[0].click()
        self.assertEqual(self.visible(".unfold"), ["d"])
        self.browser.get(self.url + "?search=100")
        self.assertEqual(self.visible("h2, #no-match"), ["No answer matches the filter."])

    def test_the_url_keeps_the_filters_the_order_and_what_is_open(self) -> None:
        self.find("option[value=x]")[0].click()
        self.find("#search")[0].send_keys(".X")
        for selector in [".ranked th:nth-child(2) button", "summary", ".rest .unfold"]:
            self.find(f"#challenge-fill {selector}")[0].click()
        url = self.browser.current_url
        self.browser.get("about:blank")
        self.browser.get(url)
        self.assertEqual(self.visible("#challenge-fill .unfold"), ["a", "b", "d"])
        self.assertEqual(self.visible(".code"), ["code of d"])
        self.assertEqual([field.get_property("value") for field in self.find(".filters > *")], [".X", "x"])

    def test_an_answer_unfolds_from_the_keyboard(self) -> None:
        self.assertEqual(self.visible(".code"), [])
        self.find("#challenge-fill .unfold")[0].send_keys("\n")
        self.assertEqual(self.visible(".code"), ["code of b"])
        self.assertIn("a function of a matrix", self.visible("dd"))
        self.assertEqual(self.visible("abbr"), ["with 12"])
        self.find("#challenge-fill .unfold")[1].click()
        self.assertEqual(self.visible(".code"), ["code of b", "import this", "code of c"])

    def test_draws_sizes_and_failures(self) -> None:
        self.assertEqual(self.find(".picture svg"), [])
        self.unfold_all()
        short, long = (bar.size["width"] for bar in self.find("#challenge-fill .chart rect"))
        self.assertAlmostEqual(short / long, 9 / 20, delta=0.02)
        self.assertEqual(self.visible("#challenge-fill .differs text"), ["@", "#", "x"])
        self.assertEqual(len(self.find("#challenge-fill .missing")), 1)
        self.assertEqual(len(self.visible("#challenge-board polygon")), 6)
        self.assertEqual(self.visible(".edge-label"), ["X", "X", "O", "O"])
        stones = [cell.value_of_css_property("fill") for cell in self.find("#challenge-board g")[:2]]
        edges = [self.find(f".edge.{side}")[0].value_of_css_property("stroke") for side in ["right", "top"]]
        self.assertEqual((edges, len(set(edges))), (stones, 2))

    def test_hostile_text_stays_text_and_nothing_is_fetched(self) -> None:
        self.browser.get_log("performance")
        self.browser.refresh()
        self.unfold_all()
        self.assertEqual(self.browser.title, HOSTILE)
        for selector in ["h1", "h2", ".unfold", ".code", ".log", "dd", ".picture pre"]:
            self.assertIn(HOSTILE, self.visible(selector), selector)
        self.assertEqual(self.find("img, body script"), [])
        self.assertIsNone(self.browser.execute_script("return window.ran"))
        self.assertEqual(self.browser.get_log("browser"), [])
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        self.assertEqual({event["params"]["request"]["url"].split("?")[0] for event in events
                          if event["method"] == "Network.requestWillBeSent"}, {self.url})

    def test_the_policy_stops_any_other_script(self) -> None:
        self.assertIsNone(self.browser.execute_script(
            "const script = document.createElement('script'); script.text = 'window.ran = 1';"
            "document.body.append(script); return window.ran"))
        self.assertIn("Content Security Policy", self.browser.get_log("browser")[0]["message"])

    def test_fits_a_phone(self) -> None:
        self.resize(320)
        self.unfold_all()
        self.assertLessEqual(self.page_width(), 320)
        self.assertTrue(all(link.rect["x"] + link.rect["width"] <= 320 for link in self.find(".links a")))

    def test_follows_dark_mode(self) -> None:
        for scheme, is_light in [("dark", False), ("light", True)]:
            self.prefer(scheme)
            green = int(self.find("body")[0].value_of_css_property("background-color").split(",")[1])
            self.assertEqual(green > 128, is_light)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
