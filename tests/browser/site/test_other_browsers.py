"""A whole visit in real Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import omino
from tests.browser.player import _CALL
from tests.browser.site.test_solver import makes_and_proves
from tests.support.port import Player

_PATIENCE_SECONDS = 120


def found(lacking, *names):
    """Selenium is always given its programs, or it would download them."""
    path = next(filter(None, map(shutil.which, names)), None)
    return path or lacking(f"this test needs {names[0]} on PATH")


@contextmanager
def firefox(lacking):
    options = webdriver.FirefoxOptions()
    options.binary_location = found(lacking, "firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(found(lacking, "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(lacking):
    """It has no headless mode, so it gets a display of its own."""
    program = found(lacking, "WebKitWebDriver")
    command = [found(lacking, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def find(self, path):
        """The first element at this XPath, once there is one."""
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
        return wait.until(lambda driver: driver.find_element(By.XPATH, path), f"no {path}")

    def press(self, name):
        self.find(f"//button[normalize-space()='{name}' or @aria-label='{name}']").click()

    def tap(self, row, col):
        cell = self.find(f"//*[@data-cell='{row},{col}']")
        webdriver.ActionChains(self.driver, 0).click(cell).perform()

    def labels(self):
        self.find("//*[contains(@class, 'grid-view') and not(@aria-busy)]/*//*[@role='gridcell']")
        self.find("//main[not(.//*[@aria-busy])]")
        script = "return [...document.querySelectorAll('[role=gridcell]')].map(c => c.ariaLabel)"
        return [label.split(": ")[1].split(",")[0] for label in self.driver.execute_script(script)]


def buttons_up_to_an_entry(player):
    """Each page's text and the button to press on it, until a hint fills a cell."""
    while True:
        _, why, what = player.hint()["stages"]
        *earlier, last = (part["text"] for part in why["reasons"]["parts"])
        yield from ((text, "Next") for text in earlier)
        if what["move"]["entries"]:
            yield last, "Enter it"
            return
        yield last, "Mark it and go on"
        player.move(**what["move"])


@pytest.mark.parametrize("launched", [firefox, webkit])
def test_a_puzzle_is_made_played_hinted_reloaded_and_finished(launched, lacking, address):
    made = omino.generate("fillomino", size=5, difficulty="easy", code="elsewhere")
    answer = [str(number) for row in made.answer for number in row]
    with launched(lacking) as driver:
        driver.set_window_size(1200, 1000)
        visitor = Visitor(driver)
        driver.get(f"{address}#/")
        for value in ("fillomino", "other", "easy"):
            visitor.find(f"//input[@type='radio' and @value='{value}']").click()
        # A Japanese keyboard types full-width digits.
        for side, five in (("width", "\N{FULLWIDTH DIGIT FIVE}"), ("height", "5")):
            field = visitor.find(f"//input[@name='{side}']")
            field.clear()
            field.send_keys(five)
        visitor.find("//label[contains(., 'Puzzle code')]//input").send_keys("elsewhere")
        visitor.press("Make a puzzle")
        first = visitor.labels().index("empty")
        assert driver.current_url.endswith(made.puzzle.url.partition("?")[2])

        visitor.press(f"Number {answer[first]}")
        visitor.tap(*divmod(first, 5))
        played = visitor.labels()
        assert played[first] == answer[first]
        for name in ("Hint", "Why?"):
            visitor.press(name)
        ahead = Player(made.puzzle.url)
        ahead.stroke(answer[first], divmod(first, 5))
        for text, name in buttons_up_to_an_entry(ahead):
            visitor.find(f'//*[@class="reason"]/p[.="{text}"]')
            visitor.press(name)
        hinted = visitor.labels()
        assert hinted.count("empty") < played.count("empty")

        driver.refresh()
        assert visitor.labels() == hinted
        for place in (place for place, label in enumerate(hinted) if label == "empty"):
            if (
                visitor.find(f"//button[@aria-label='Number {answer[place]}']").get_attribute(
                    "aria-pressed"
                )
                != "true"
            ):
                visitor.press(f"Number {answer[place]}")
            visitor.tap(*divmod(place, 5))
        visitor.find("//h2[.='Solved!']")
        assert visitor.labels() == answer

        # The engine has started, so this is the cheapest time to try its solver.
        driver.set_script_timeout(150)
        script = f"return ({_CALL})(arguments)"
        makes_and_proves(lambda name, **request: driver.execute_script(script, name, request))
