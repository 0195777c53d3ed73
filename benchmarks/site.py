"""Write the static site, visit it in Chromium, and measure its size and its speed.

python -m benchmarks.site --other ../older/src

A cold visit has an empty browser. A warm one comes back to a site that is stored. Generation is
timed against this Python, on the same codes, which must give the same puzzles.
With `--other`, warm starts are timed in turns against the site of another checkout.
The exit code is 1 if a target is missed.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
import time
from pathlib import Path

import omino
from omino.core.grade import TIERS
from omino.genres import GENRES
from omino.languages.catalogue import languages
from tests.browser.harness import DESKTOP, Host, find_chromium, launched, write_site
from tests.browser.player import EVOLOMINO, Player

MOST_FOR_A_GRID = 200_000
MOST_IN_ALL = 12_000_000
MOST_TIMES_NATIVE = 8
MOST_OF_THE_OTHERS_START = 0.5
# No ready-made puzzle, so the page must read the link itself.
SHARED = f"1/{EVOLOMINO}"

# The time of the first grid, and then of the grid of the puzzle that is made.
_WATCH = """
window.grids = [];
new MutationObserver(() => {
    const grid = document.querySelector("[role=grid]");
    if (grid && grid !== window.shownGrid) grids.push(performance.now());
    window.shownGrid = grid ?? window.shownGrid;
}).observe(document, { childList: true, subtree: true });
"""
_WATCH_ENGINE = """
new MutationObserver(() => {
    if (document.querySelector("[data-stage=ready]")) window.readyAt ??= performance.now();
}).observe(document, { attributeFilter: ["data-stage"], subtree: true });
"""
# Another checkout may keep its port in another folder.
_MAKE = """async () => {
    const { call } = await import(document.querySelector("link[href$='/port.js']").href);
    await call("make", { genre: "fillomino", size: 4, difficulty: "easy", code: "first" });
    return [readyAt, performance.now()];
}"""
_ASKED_BEFORE_THE_GRID = """() => performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime < grids[0]).map(({ name }) => name)"""


def visit(context, address, megabits):
    """Seconds to a playable grid, and to a puzzle that is asked for at once; the grid's files."""
    page = context.new_page()
    page.add_init_script(_WATCH)
    if megabits:
        rate = megabits * 1e6 / 8
        line = {"offline": False, "latency": 40, "downloadThroughput": rate}
        device = context.new_cdp_session(page)
        device.send("Network.enable")
        device.send("Network.emulateNetworkConditions", line | {"uploadThroughput": rate})
    page.goto(f"{address}#/p/{SHARED}")
    page.get_by_role("grid").wait_for()
    first = {"index.html", *page.evaluate(_ASKED_BEFORE_THE_GRID)}
    page.get_by_role("link", name="More puzzles").click()
    page.get_by_label("Puzzle code").fill("first")
    page.get_by_role("button", name="Make a puzzle").click()
    page.wait_for_function("() => grids.length === 2")
    seconds = [moment / 1000 for moment in page.evaluate("grids")]
    page.locator("footer", has_text="works offline").wait_for(state="attached")
    # Or the next visit would open at the start screen, with these games.
    page.goto(f"{address}#/learn")
    page.evaluate("localStorage.clear()")
    page.close()
    return seconds, [name.removeprefix(address) for name in first]


def visits(browser, address, rounds):
    print("| Visit | Line | Playable grid | First made puzzle |\n|---|---|---|---|")
    for megabits, line in ((None, "loopback"), (20, "20 Mbit/s, 40 ms")):
        times = {"Cold": [], "Warm": []}
        for _ in range(rounds):
            with browser.new_context(**DESKTOP) as context:
                context.set_default_timeout(120_000)
                for samples in times.values():
                    seconds, first = visit(context, address, megabits)
                    samples.append(seconds)
        for kind, samples in times.items():
            grid, made = map(statistics.median, zip(*samples, strict=True))
            print(f"| {kind} | {line} | {grid:.2f} s | {made:.1f} s |", flush=True)
    return first


def warm_start(context, address):
    """Seconds to a ready engine and to a first proof, and the CPU seconds until both are done."""
    before = renderers_cpu(context.browser)
    with context.new_page() as page:
        page.add_init_script(_WATCH_ENGINE)
        page.goto(f"{address}#/learn")
        ready, made = page.evaluate(_MAKE)
        cpu = sum(used - before.get(id_, 0) for id_, used in renderers_cpu(context.browser).items())
        page.locator("footer", has_text="works offline").wait_for()
    return ready / 1000, made / 1000, cpu


def warm_starts(browser, addresses, rounds):
    """Whether the target is met. Each site's first visit is cold, and is left out."""
    with browser.new_context(**DESKTOP) as own, browser.new_context(**DESKTOP) as other:
        for context in (own, other):
            context.set_default_timeout(120_000)
        runs = [list(map(warm_start, (own, other), addresses)) for _ in range(rounds + 1)][1:]
    print("\n| A warm visit | This checkout | The other | Ratio |\n|---|---|---|---|")
    ratios = []
    for place, name in enumerate(("Engine ready", "A first 4×4 made", "CPU time until then")):
        ours, theirs = (statistics.median(run[site][place] for run in runs) for site in (0, 1))
        ratios.append(ours / theirs)
        print(f"| {name} | {ours:.2f} s | {theirs:.2f} s | {ratios[-1]:.2f} |", flush=True)
    return ratios[0] <= MOST_OF_THE_OTHERS_START


def renderers_cpu(browser):
    """Seconds, by process."""
    device = browser.new_browser_cdp_session()
    processes = device.send("SystemInfo.getProcessInfo")["processInfo"]
    device.detach()
    return {one["id"]: one["cpuTime"] for one in processes if one["type"] == "renderer"}


def sizes(folder, first):
    """Whether both targets are met. The grid's is held to the size with no compression."""

    def row(name, files):
        contents = [file.read_bytes() for file in files]
        plain, packed = (sum(map(len, map(pack, contents))) for pack in (bytes, gzip.compress))
        print(f"| {name} | {plain / 1000:,.0f} kB | {packed / 1000:,.0f} kB |")
        return plain, packed

    print("\n| Download | As written | With gzip |\n|---|---|---|")
    grid = 0
    for code in languages():
        files = [folder / name.replace("/en.json", f"/{code}.json") for name in first]
        grid = max(grid, row(f"To a shared puzzle's playable grid ({code})", files)[0])
    _, whole = row("In all", filter(Path.is_file, folder.rglob("*")))
    return grid <= MOST_FOR_A_GRID and whole <= MOST_IN_ALL


def generation(browser, address, codes):
    """Whether each genre and grade is within the target."""
    page = browser.new_page(**DESKTOP)
    page.goto(f"{address}#/")
    player = Player(page)

    def browser_cpu():
        return sum(renderers_cpu(browser).values())

    def timed(make, cpu):
        start = time.perf_counter(), cpu()
        return make(), time.perf_counter() - start[0], cpu() - start[1]

    def both(genre, **options):
        url, *native = timed(lambda: omino.generate(genre, **options).puzzle.url, time.process_time)
        made, *wasm = timed(lambda: player.call("make", genre=genre, **options), browser_cpu)
        assert made["view"]["url"] == url, f"the browser made another {genre} from {options}"
        return *native, *wasm

    for genre in GENRES:
        both(genre.name, size=4, difficulty="easy", code="warm")
    page.locator("footer", has_text="works offline").wait_for()
    print("\n| Genre | Grade | Native | Browser | Ratio | By CPU time |\n" + "|---" * 6 + "|")
    ratios = []
    for genre in GENRES:
        for grade in TIERS:
            runs = [both(genre.name, difficulty=grade, code=f"site-{n}") for n in range(codes)]
            native, native_cpu, wasm, wasm_cpu = map(statistics.mean, zip(*runs, strict=True))
            ratios.append(wasm / native)
            figures = f"{native:.2f} s | {wasm:.2f} s | {ratios[-1]:.1f}"
            print(
                f"| {genre.name} | {grade} | {figures} | {wasm_cpu / native_cpu:.1f} |", flush=True
            )
    return max(ratios) <= MOST_TIMES_NATIVE


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visits", type=int, default=3, help="of each kind; the median is shown")
    parser.add_argument("--codes", type=int, default=3, help="for each genre and grade; 0 skips")
    parser.add_argument("--other", type=Path, help="the src folder of another checkout")
    options = parser.parse_args()
    chromium = find_chromium() or sys.exit("This needs Chromium, on PATH or in OMINO_CHROMIUM.")
    with tempfile.TemporaryDirectory() as root, Host(root) as host, launched(chromium) as browser:
        folder, address = Path(root, "omino"), f"{host.address}omino/"
        if (done := write_site(folder)).returncode:
            sys.exit(done.stderr)
        met = [sizes(folder, visits(browser, address, options.visits))]
        if options.other:
            if (done := write_site(Path(root, "other"), options.other.resolve())).returncode:
                sys.exit(done.stderr)
            met.append(warm_starts(browser, (address, f"{host.address}other/"), options.visits))
        if options.codes:
            met.append(generation(browser, address, options.codes))
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
