"""Every link, path and tool that the manual names exists, and so does every page that the code names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FOLDERS = ("splendor", "tools", "tests", "docs", "assets", "build/spec", ".ci", ".github")
PATHS = [path for folder in FOLDERS for path in (ROOT / folder, *(ROOT / folder).rglob("*"))]
# A page may give only the end of a path, such as `engine/decide.py`.
ENDINGS = {"/".join(path.parts[-count:]) for path in PATHS for count in range(1, len(path.relative_to(ROOT).parts) + 1)}
# These tell the repository's paths from others, such as those of the player's data folder.
STARTS = tuple(f"{name}/" for name in (*FOLDERS, *(path.parent.name for path in ROOT.glob("splendor/*/__init__.py"))))
MADE_UP = {"my_bot.py", "play/<name>/mode.py", "ui/<name>/scene.py"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    broken = [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@each_page
def test_paths_exist(page):
    words = re.findall(r"[\w./<>-]*[\w/]", re.sub(r"\]\([^)]+\)", "", page.read_text("utf-8")))
    paths = {word.rstrip("/") for word in words if word.startswith(STARTS) or re.search(r"\w\.(py|pxd|h)$", word)}
    assert paths - ENDINGS - MADE_UP == set()


@each_page
def test_tools_can_be_run_as_modules(page):
    modules = [ROOT / name.replace(".", "/") for name in re.findall(r"-m\s+(tools[\w.]*\w)", page.read_text("utf-8"))]
    assert [each for each in modules if not (each.with_suffix(".py").exists() or (each / "__main__.py").exists())] == []


def test_the_readme_leads_to_every_page():
    pages = {page for page in PAGES if page.parent.name != "glossaries"}  # The page on translating leads to those.
    assert pages - {file for file, _ in links(ROOT / "README.md")} == {ROOT / "README.md"}


def test_pages_named_in_the_code_exist():
    sources = (path.read_text("utf-8") for path in PATHS if path.suffix == ".py")
    named = {name for source in sources for name in re.findall(r"docs/[\w/]+\.md", source)}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_glossarys_code_words_are_in_the_code():
    source = " ".join(path.read_text("utf-8") for path in ROOT.glob("splendor/**/*.py"))
    words = re.findall(r"`(\w+)`", (ROOT / "docs/glossary.md").read_text("utf-8"))
    assert words
    assert set(words) - set(re.findall(r"\w+", source)) == set()
