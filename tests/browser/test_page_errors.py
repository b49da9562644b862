"""The watch on uncaught errors is always on, and can fail."""

import pytest

from tests.browser.page_errors import no_page_errors

FAULTS = "<script>throw Error('thrown')</script><script>Promise.reject(Error('rejected'))</script>"


def test_an_uncaught_error_fails_a_test_that_did_not_ask(browser, request):
    assert "page_errors" in request.fixturenames
    with pytest.raises(AssertionError, match=r"(?s)thrown.*rejected"), no_page_errors():
        browser.new_context().new_page().set_content(FAULTS)
    seen_by_the_fixture = request.getfixturevalue("page_errors")
    assert len(seen_by_the_fixture) == 2
    seen_by_the_fixture.clear()
