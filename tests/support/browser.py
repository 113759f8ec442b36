"""Opens a self-contained page in Chromium, and fails on any error in it."""

import re
import subprocess
import tempfile

# Under this policy the attempt to load any resource is an error on the console.
POLICY = "default-src 'none'"


def _opened(file, action, fragment=""):
    assert f'content="{POLICY}' in file.read_text("utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        done = subprocess.run(
            ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--enable-logging=stderr",
             "--disable-background-networking", "--virtual-time-budget=5000",
             f"--user-data-dir={profile}", action, file.as_uri() + fragment],
            check=True, capture_output=True, encoding="utf-8", timeout=120,
        )
    # Uncaught exceptions and unhandled rejections go there too.
    console = re.findall(r":CONSOLE\b.*", done.stderr)
    assert not console, "\n".join(console)
    return done.stdout


def rendered(file, fragment=""):
    """The page's HTML once its scripts have run, without those scripts and its styles."""
    return re.sub(r"<(script|style).*?</\1>", "", _opened(file, "--dump-dom", fragment), flags=re.S)


def printed(file):
    """The text of each sheet that the page takes on paper."""
    pdf = file.with_suffix(".pdf")
    _opened(file, f"--print-to-pdf={pdf}")
    text = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], encoding="utf-8")
    return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]
