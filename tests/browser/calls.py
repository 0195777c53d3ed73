"""Holding back the page's calls to Python, on either transport."""

_HOLD = """(name) => {
    const gate = (window.gate = { name, held: [] });
    const { fetch } = window, { postMessage, terminate } = Worker.prototype;
    window.fetch = async (url, options) => {
        if (url === `api/${gate.name}`) {
            await new Promise((go, fail) => {
                gate.held.push({ go, fail });
                options.signal?.addEventListener("abort", () => go((gate.cancelled = true)));
            });
        }
        return fetch(url, options);
    };
    Worker.prototype.postMessage = function (message) {
        const go = () => postMessage.call(this, message);
        const fail = () => this.dispatchEvent(new ErrorEvent("error", { message: "crash" }));
        if (!gate.name || message[0] !== gate.name) return go();
        gate.held.push({ go, fail });
        this.terminate = () => terminate.call(this, (gate.cancelled = true));
    };
}"""


class Held:
    """From now on, calls of this name wait on their way out of the page."""

    def __init__(self, page, name):
        self.page = page
        page.evaluate(_HOLD, name)

    def count(self):
        """Waits for the first."""
        return self.page.wait_for_function("() => gate.held.length").json_value()

    def release(self):
        self._end("go")

    def fail(self):
        """As if the server had stopped, or the worker had crashed."""
        self._end("fail")

    def expect_cancelled(self):
        """The page aborts the request, or ends the worker."""
        self.page.wait_for_function("() => gate.cancelled")

    def drop(self):
        """Later calls pass, and those that are held never arrive."""
        self.page.evaluate("() => { gate.name = null }")

    def _end(self, how):
        self.count()
        self.drop()
        self.page.evaluate("(how) => gate.held.splice(0).forEach((call) => call[how]())", how)
