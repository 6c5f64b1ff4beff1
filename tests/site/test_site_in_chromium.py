"""The real course, published to a bare repository, and read under a sub-path in Chromium."""

import os
import re
import shutil
from html import unescape
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from site_kit import copy_of_the_course, git, steep, with_remote

from steep.course.load import load_clone
from steep.site.reading import page_of
from steep.site.server import serving
from support import SWEEP, needs_npm

pytestmark = needs_npm

PATIENCE = 60_000  # milliseconds: the machine may be busy
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"}
PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark", "is_mobile": True}

# Worked out independently of the lessons' code.
FACTS = {
    "ex01_line": ["−3.519", "135.09", "about 61."],
    "ex02_cost": ["6.49"],
    "ex04_descent": ["+0.674", "667.6", "0.002419"],
    "ex05_scaling": ["50 −3.519 135.09 6.494"],
    "ex06_overfitting": ["8.4 in training and 10.8", "15.94"],
    "ex07_ridge": ["15.48", "10.24", "30.90"],
    "ex08_lasso": ["29.03", "3.63"],
    "ex09_tuning": ["101 cups", "45 cups"],
    "ex13_bikes": ["731 days", "correlation of 0.99"],
}

SURVEY = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  all("details").forEach((answer) => (answer.open = true));
  // CodeMirror pads a fold with images that have no source.
  const shown = all("article img:not(.cm-widgetBuffer)").filter((e) => e.checkVisibility());
  shown.forEach((image) => (image.loading = "eager"));
  // Not decode(), which Chromium now and then rejects for a sound image.
  const settled = (image) => new Promise((done) => (image.onload = image.onerror = done));
  await Promise.all([document.fonts.ready, ...shown.filter((e) => !e.complete).map(settled)]);
  const prose = document.querySelector("article").cloneNode(true);
  const notProse = "code, .arithmatex, .steep-task, .steep-widget";
  prose.querySelectorAll(notProse).forEach((part) => part.remove());
  return {
    links: all("a[href]").map((link) => link.href),
    ids: all("[id]").map((element) => element.id),
    images: shown.map((image) => ({ source: image.src, alt: image.alt })),
    broken: shown.filter((image) => !image.naturalWidth).map((image) => image.src),
    figures: all(".steep-figure").length,
    formulas: all(".arithmatex").length,
    typeset: all(".arithmatex .katex").length,
    cutOff: all("div.arithmatex").filter((e) => e.scrollWidth > e.clientWidth + 1).length,
    tasks: all(".steep-task").map((task) => task.dataset.task),
    width: document.documentElement.scrollWidth,
    prose: prose.textContent,
  };
}"""


# One test, so that parallel test runners do not each build the whole site.
def test_the_published_site(tmp_path):
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    root = copy_of_the_course(tmp_path / "course")
    bare = with_remote(root, tmp_path / "remote.git")
    assert "Published" in steep("site", "publish", cwd=root)
    site = tmp_path / "host" / "some" / "path"
    git("clone", "-q", "-b", "gh-pages", bare, site, cwd=tmp_path)
    course = load_clone(root)
    check_the_lessons(course, site)
    assert "steep site publish [--remote" in (site / "commands.html").read_text(encoding="utf-8")

    pages = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    pages.remove("404.html")  # it has absolute links, and so needs the real address
    with serving(tmp_path / "host") as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        base = f"{host}some/path/"
        page, faults = watched_page(browser, base, PHONE)
        surveys = {name: survey_of(page, base + name) for name in pages}
        for name, survey in surveys.items():
            faults += [f"{name}: {fault}" for fault in faults_of(survey, PHONE)]
        assert [*faults, *broken_links(surveys, base)] == []
        for module in course.modules:
            assert surveys[page_of(module)]["tasks"] == [task.id for task in module.tasks]

        page, faults = watched_page(browser, base, DESKTOP)
        for name in pages if SWEEP else pages[::8]:
            survey = survey_of(page, base + name)
            faults += [f"{name}: {fault}" for fault in faults_of(survey, DESKTOP)]
        check_search_and_theme(page, base)
        assert faults == []


def survey_of(page, address):
    page.goto(address)
    for widget in page.locator(".steep-widget").all():
        expect(widget.locator("svg").first).to_be_visible(timeout=PATIENCE)
    for progress in page.locator(".steep-progress").all():
        expect(progress).to_contain_text("passed", timeout=PATIENCE)
    # Editors load as they come near, so the survey would otherwise meet one only by chance.
    for box in page.locator(".steep-practice").all():
        expect(box).to_contain_class("sp-box", timeout=PATIENCE)
    for code in page.locator(".sp-code").all() if SWEEP else page.locator(".sp-code").all()[:1]:
        code.scroll_into_view_if_needed()
        expect(code.locator(".cm-editor")).to_be_visible(timeout=PATIENCE)
    return page.evaluate(SURVEY)


def check_the_lessons(course, site):
    texts = {}
    for module in course.modules:
        html = (site / page_of(module)).read_text(encoding="utf-8")
        for piece in ("steep-figure", '<details class="question">', 'id="takeaways"'):
            assert piece in html, module.name
        texts[module.name] = " ".join(unescape(re.sub("<.*?>", "", html)).split())
    for name, facts in FACTS.items():
        assert [fact for fact in facts if fact not in texts[name]] == [], name


def watched_page(browser, base, device):
    page, faults = browser.new_page(**device), []

    def refuse(route):
        faults.append(f"asked for {route.request.url}")
        route.abort()

    page.route(re.compile(f"^(?!{re.escape(base)})"), refuse)
    page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
    page.on("console", lambda message: faults.append(f"{page.url}: {message.text}"))
    page.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
    return page, faults


def faults_of(survey, device):
    if survey["typeset"] != survey["formulas"]:
        yield "a formula was not typeset"
    if survey["broken"]:
        yield f"images did not load: {survey['broken']}"
    if survey["cutOff"]:
        yield "a formula does not fit"
    if survey["width"] > device["viewport"]["width"]:
        yield "the page scrolls sideways"
    if markup := re.findall(
        r"\{\{|\{%|\*\*|\\[a-z]+|\$(?!\d)|\|--|^\s*[!?]{3} ", survey["prose"], re.M
    ):
        yield f"markup shows: {markup}"
    themed = [
        image for image in survey["images"] if f"-{device['color_scheme']}." in image["source"]
    ]
    if len(themed) != survey["figures"] or not all(image["alt"] for image in survey["images"]):
        yield "a figure has the wrong theme or no alt text"


def broken_links(surveys, base):
    for link in {link for survey in surveys.values() for link in survey["links"]}:
        address, anchor = urldefrag(link)
        if urlsplit(address).netloc == urlsplit(base).netloc:
            target = surveys.get(address.removeprefix(base))
            if target is None or unquote(anchor) not in ["", *target["ids"]]:
                yield f"broken link {link}"


def check_search_and_theme(page, base):
    page.goto(base)
    page.get_by_role("textbox", name="Search").press_sequentially("thresholding")
    page.locator(".md-search-result__link[href*='ex08_lasso']").first.click()
    expect(page.locator("h1").first).to_contain_text("Lasso", timeout=PATIENCE)
    page.get_by_title("Switch to the dark theme").click()
    expect(page.locator("img[src$='only-dark']").first).to_be_visible(timeout=PATIENCE)
    expect(page.locator("img[src$='only-light']").first).to_be_hidden()
