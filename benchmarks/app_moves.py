"""Solve a 20×20 of each genre by mouse in Chromium, and time how soon each move is painted.

python -m benchmarks.app_moves

The page first paints feedback to a touch, and then Python's reply, with borders and colours.
Each is timed from the input event to the end of the main thread's work on the frame that shows it.
That includes the wait for the frame to begin. "Work" is the feedback without that wait.
"""

import argparse
import random
import statistics
import sys
import time

import omino
from omino.core.puzzle import LINK_START
from omino.genres import GENRES, genre_of
from tests.browser.harness import DESKTOP, find_chromium, launched, served

_FRAME_TIME = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, place) => time - times[place]);
}"""

# A frame is late by each one that began after the input, and did not show it.
_WATCH = """() => {
    const grid = document.querySelector(".grid-view");
    const starts = [];
    const tick = () => { starts.push(performance.now()); requestAnimationFrame(tick); };
    tick();
    const painted = (event, target, options, isReady) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!isReady()) return;
            observer.disconnect();
            const late = starts.filter((start) => start > event.timeStamp).length;
            const changed = performance.now();
            requestAnimationFrame(() => {
                const waited = performance.now() - changed;
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => {
                    const ms = performance.now() - event.timeStamp;
                    resolve({ ms, work: ms - waited, late });
                };
                port2.postMessage(0);
            });
        });
        observer.observe(target, options);
    });
    addEventListener("pointerdown", (event) => {
        const changes = { childList: true, subtree: true };
        window.feedback = painted(event, grid.querySelector(".scene"), changes, () => true);
    }, true);
    addEventListener("pointerup", (event) => {
        window.reply = painted(event, grid, { attributes: true }, () => !grid.ariaBusy);
    }, true);
}"""

_MAKE = """async (genre) => {
    const { call } = await import("./shared/port/port.js");
    window.making = true;
    call("make", { genre, size: 100, difficulty: "expert", code: "busy" })
        .finally(() => { window.making = false; });
}"""


def timed_moves(page, made, most, *, busy):
    """The frame time, and the feedback and the reply of each move."""
    puzzle = made.puzzle
    page.goto(f"#/p/1/{puzzle.url.removeprefix(LINK_START)}")
    page.locator(".heading p", has_text=made.grade.capitalize()).wait_for()
    if busy:
        page.evaluate(_MAKE, puzzle.genre)
    frame = statistics.median(page.evaluate(_FRAME_TIME))
    page.evaluate(_WATCH)
    answer = genre_of(puzzle).formats.read_rows(puzzle, made.answer)
    clues = puzzle.clues()
    moves = sorted((value, cell) for cell, value in answer.items() if value and cell not in clues)
    samples, armed, chance = [], None, random.Random(0)
    for value, (row, col) in moves[:most]:
        # A genre with no numbers cycles to a square by itself.
        if value != armed and (tool := page.locator(f'[data-tool="{value}"]')).count():
            tool.click()
        armed = value
        box = page.locator(f'[data-cell="{row},{col}"]').bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # A hand does not keep step with the screen.
        time.sleep(chance.uniform(0, frame / 1000))
        page.mouse.down()
        feedback = page.evaluate("feedback")
        page.mouse.up()
        samples.append((feedback, page.evaluate("reply")))
    assert page.evaluate("Boolean(window.making)") == busy, "the large puzzle was made too soon"
    return frame, samples


def spread(samples, measure):
    times = [sample[measure] for sample in samples]
    return f"{statistics.median(times):.1f} / {statistics.quantiles(times, n=20)[-1]:.1f}"


def columns(frame, samples):
    touches, replies = zip(*samples, strict=True)
    prompt = sum(touch["late"] == 0 for touch in touches) / len(touches)
    times = spread(touches, "work"), spread(touches, "ms"), spread(replies, "ms")
    return [str(len(samples)), f"{frame:.1f}", f"{prompt:.0%}", *times]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, help="stop each game after this many")
    most = parser.parse_args().moves
    chromium = find_chromium() or sys.exit("This needs Chromium, on PATH or in OMINO_CHROMIUM.")
    print("Times are in ms: the median / the 95th percentile.\n")
    print("| Genre | Meanwhile | Moves | Frame | In the next frame | Work | Feedback | Reply |")
    print("|---" * 8 + "|")
    with served() as address, launched(chromium) as browser:
        for genre in GENRES:
            made = omino.generate(genre.name, size=20, difficulty="easy", code="moves")
            for busy in (False, True):
                with browser.new_context(base_url=address, **DESKTOP) as context:
                    frame, samples = timed_moves(context.new_page(), made, most, busy=busy)
                meanwhile = "making a 100×100" if busy else "nothing"
                row = [genre.name, meanwhile, *columns(frame, samples)]
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
