"""Fails unless the studio that the given command starts shows a face in Chromium, with no error."""

import re
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

A_FACE_SHOWS = "() => [...document.images].some((picture) => picture.naturalWidth > 100)"


def faults_at(address: str) -> list[str]:
    faults: list[str] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda reply: faults.extend([reply.url] * (reply.status >= 400)))
        page.goto(address)
        page.wait_for_function(A_FACE_SHOWS, timeout=60_000)
    return faults


command = [*sys.argv[1:], "--port=0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
    try:
        said = re.search(r"http://\S+", studio.stdout.readline())
        sys.exit("\n".join(faults_at(said[0])) or None if said else "The studio did not start.")
    finally:
        studio.terminate()
