import shutil
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.app.server.phone.hosted_table import NAME, Hall, Phone

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the lightest first
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A page lives for seconds, and so never repays the optimizing compilers.
THRIFTY = ["--in-process-gpu", "--js-flags=--max-opt=1"]
BROWSER = pytest.StashKey()


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip("the phone tests need Chromium")
    # Under a name other than localhost, plain http loses the features that a real phone lacks.
    names = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*QUIET, *THRIFTY, names]
        )
        yield browser
        browser.close()


@pytest.fixture
def browser(request):
    """One for this folder. It cannot last the session, since Playwright holds the event loop."""
    folder = request.node.getparent(pytest.Dir)
    if BROWSER not in folder.stash:
        stack = ExitStack()
        folder.addfinalizer(stack.close)
        folder.stash[BROWSER] = stack.enter_context(chromium())
        stack.callback(folder.stash.__delitem__, BROWSER)
    return folder.stash[BROWSER]


@pytest.fixture
def hall():
    halls = []
    yield lambda *args, **kwargs: halls.append(Hall(*args, **kwargs)) or halls[-1]
    for each in halls:
        each.close()


@pytest.fixture
def phone(browser):
    phones = []
    yield lambda link, **how: phones.append(Phone(browser, link, **how)) or phones[-1]
    for each in phones:
        each.page.context.close()
    assert [error for each in phones for error in each.errors] == []
