"""A smoke test in real WebKit, the engine of every iPhone. Playwright cannot drive this build."""

import os
import shutil
import subprocess

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("WebKitWebDriver")

pytestmark = pytest.mark.skipif(
    not (DRIVER and shutil.which("Xvfb")),
    reason="WebKit was NOT tested: it needs Debian's or Ubuntu's webkit2gtk-driver and xvfb",
)


@pytest.fixture
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitGTKService(DRIVER, env=os.environ | display)
            with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
                driver.set_window_size(480, 900)
                yield driver
        finally:
            screen.terminate()


def find(driver, path):
    return WebDriverWait(driver, 120).until(lambda _: driver.find_element(By.XPATH, path))


def ready(driver):
    find(driver, "/html[@data-ready]")


def tap(driver, name):
    find(driver, f"//*[self::a or self::button][normalize-space()='{name}']").click()


def field(driver, label):
    return find(driver, f"//input[@id=//label[.='{label}']/@for]")


def roll(driver):
    tap(driver, "Roll")
    return find(driver, "//section[@aria-label='Result']").text


def test_webkit_makes_a_character_rolls_reloads_and_rolls_in_a_sandbox(webkit, site, wiki):
    webkit.get(f"{site}#sheet")
    ready(webkit)
    tap(webkit, "New character")
    field(webkit, "Name").send_keys("Wren")
    find(webkit, "//label[.='Acrobatics']").click()
    tap(webkit, "Stunt")
    assert "Stunt check" in roll(webkit)
    tap(webkit, "Maneuver")
    assert "Attack" in roll(webkit)

    webkit.refresh()
    ready(webkit)
    tap(webkit, "Sheet")
    assert field(webkit, "Name").get_attribute("value") == "Wren"

    webkit.get(wiki(f'<iframe src="{site}" sandbox="allow-scripts" width="400" height="700">'))
    webkit.switch_to.frame(0)
    ready(webkit)
    assert "Stunt check" in roll(webkit)
