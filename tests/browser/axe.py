"""axe-core, and a script that lists the serious and critical problems that it finds."""

from pathlib import Path

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# The scheme changes only colours, so the second run needs only the rules about them.
FIND_PROBLEMS = """async (coloursOnly) => {
    await Promise.allSettled(document.getAnimations()
        .filter((one) => one.effect.getComputedTiming().endTime < Infinity)
        .map((one) => one.finished));
    const only = coloursOnly ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""
