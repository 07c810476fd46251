"""Headless browsers that open only the tests' own files, with their background networking off."""

import os
import shutil

import pytest
from selenium import webdriver

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--hide-scrollbars",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    """Selenium is always told where a program is, or it would try to download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        pytest.skip(f"needs a browser and its driver: {names[0]} is missing")
    return found


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    options.enable_bidi = True
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def resize(browser, width, height=800):
    """The page's own size. A window cannot be as narrow as a phone."""
    browser.browsing_context.set_viewport(
        context=browser.current_window_handle, viewport={"width": width, "height": height}
    )
