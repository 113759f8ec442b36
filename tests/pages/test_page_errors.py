"""The check that the tests of the review page and the tournament report rely on."""

import pytest

from support.browser import POLICY, rendered


def test_every_kind_of_error_in_a_page_fails_its_test(tmp_path):
    page = tmp_path / "page.html"
    page.write_text(f"""<!doctype html>
        <meta http-equiv="Content-Security-Policy" content="{POLICY}; script-src 'unsafe-inline'">
        <img src="missing.png">
        <script>console.error("logged"); Promise.reject("rejected"); throw "thrown";</script>""")
    with pytest.raises(AssertionError) as failure:
        rendered(page)
    for word in ["missing.png", "logged", "rejected", "thrown"]:
        assert word in str(failure.value)
