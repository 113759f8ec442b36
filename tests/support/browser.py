"""Opens a self-contained page in Chromium, and fails on any error in it."""

import re
import subprocess
import tempfile

# Under this policy the attempt to load any resource is an error on the console.
POLICY = "default-src 'none'"


def rendered(file, fragment=""):
    """The page's HTML once its scripts have run, without those scripts and its styles."""
    assert f'content="{POLICY}' in file.read_text("utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        done = subprocess.run(
            ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--enable-logging=stderr",
             "--disable-background-networking", "--virtual-time-budget=5000",
             f"--user-data-dir={profile}", "--dump-dom", file.as_uri() + fragment],
            check=True, capture_output=True, encoding="utf-8", timeout=120,
        )
    # Uncaught exceptions and unhandled rejections go there too.
    console = re.findall(r":CONSOLE\b.*", done.stderr)
    assert not console, "\n".join(console)
    return re.sub(r"<(script|style).*?</\1>", "", done.stdout, flags=re.S)
