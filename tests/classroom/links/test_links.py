import subprocess
import sys

import pytest

from fantan import FanTanError
from fantan.classroom.links import ways_in as links
from fantan.classroom.links.addresses import Addresses, on_branch, read_addresses, read_repository
from fantan.classroom.links.teacher_settings import own_addresses
from fantan.classroom.links.ways_in import badge, binder_link, ways_in
from fantan.course.syllabus import PLAY, START
from tests.progress.stored import of_version_1

REPOSITORY = "https://github.com/a-school/fantan"


def links_for(**typed):
    return {way["key"]: way["link"] for way in ways_in(read_addresses(**typed), "C2Y0-WKRN")}


def test_the_link_for_each_way_in():
    binder = "https://mybinder.org/v2/gh/a-school/fantan/HEAD?urlpath="
    assert links_for(repository=REPOSITORY, hub="hub.school.example") == {
        "binder": f"{binder}doc%2Ftree%2F00_start.ipynb%3Fclass%3DC2Y0-WKRN",
        "app": f"{binder}voila%2Frender%2F00_start.ipynb%3Fclass%3DC2Y0-WKRN",
        "site": "https://a-school.github.io/fantan/?class=C2Y0-WKRN",
        "hub": "https://hub.school.example/hub/user-redirect/doc/tree/00_start.ipynb?class=C2Y0-WKRN",
    }
    assert badge(read_repository(REPOSITORY)) == (
        "[![Open in Binder](https://mybinder.org/badge_logo.svg)]"
        f"({binder}doc%2Ftree%2F00_start.ipynb)"
    )


def test_an_address_that_may_be_no_repository_is_doubted():
    def about(typed):
        return ways_in(read_addresses(typed), "")[0]["about"]

    assert "try it first" in about("https://docs.example/document/d/abc")
    assert "try it first" not in about(REPOSITORY)
    with pytest.raises(FanTanError, match="Static site"):
        about("https://a-school.github.io/fantan/")


def test_no_address_is_invented():
    assert set(links_for().values()) == {""}
    assert links_for(repository="https://gitlab.com/a/b")["site"] == ""


@pytest.mark.parametrize(
    "typed",
    [
        "a-school/fantan",
        " github.com/a-school/fantan/ ",
        "https://www.GitHub.com/a-school/fantan?tab=readme-ov-file#top",
        "<https://github.com/a-school/fantan>",
        "https://github.com/a-school/fantan/issues/3",
        "git clone https://github.com/a-school/fantan.git",
        "git@github.com:a-school/fantan.git",
        "ssh://git@github.com:22/a-school/fantan.git",
        "git+https://github.com/a-school/fantan.git",
        "https://reed:s3cr%40t@github.com/a-school/fantan.git",
        "https://s3cret@github.com/a-school/fantan",
        "https://mybinder.org/v2/gh/a-school/fantan/HEAD?urlpath=lab",
    ],
)
def test_a_repository_however_it_was_copied(typed):
    assert str(read_repository(typed)) == REPOSITORY


@pytest.mark.parametrize(
    ("typed", "launch"),
    [
        (f"{REPOSITORY}/tree/year/5", "gh/a-school/fantan/year%2F5"),
        (f"{REPOSITORY}/tree/main/lessons", "gh/a-school/fantan/main"),
        (f"{REPOSITORY}/blob/v1/README.md", "gh/a-school/fantan/v1"),
        ("https://gitlab.com/town/school/fantan/-/tree/main", "gl/town%2Fschool%2Ffantan/main"),
        ("git@git.school.example:a/b.git", "git/https%3A%2F%2Fgit.school.example%2Fa%2Fb/HEAD"),
    ],
)
def test_branches_and_other_hosts(typed, launch):
    assert links_for(repository=typed)["binder"].startswith(f"https://mybinder.org/v2/{launch}?")


COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.mark.parametrize(
    ("typed", "place", "branch", "is_guess"),
    [
        ("github.com/a/b/blob/year5/spring/README.md", "github.com/a/b", "year5/spring", True),
        ("github.com/a/b/blob/year5/docs/lab.md", "github.com/a/b", "year5/docs", True),
        ("github.com/a/b/blob/year5/README.md", "github.com/a/b", "year5", False),
        ("github.com/a/b/tree/main/trials", "github.com/a/b", "main", True),
        ("github.com/a/b/tree/main/our-own-folder", "github.com/a/b", "main", True),
        ("github.com/a/b/tree/new/lessons", "github.com/a/b", "new/lessons", True),
        ("github.com/a/b/tree/new%2Flessons", "github.com/a/b", "new/lessons", False),
        (f"github.com/a/b/tree/{COMMIT}/lessons", "github.com/a/b", COMMIT, False),
        ("github.com/a/b/commits/year5/", "github.com/a/b", "year5", False),
        ("github.com/a/b/releases/tag/v1.0", "github.com/a/b", "v1.0", False),
        ("github.com/a/b/pull/3/commits/0123abc", "github.com/a/b", "0123abc", False),
        ("github.com/a/tree/tree/v1", "github.com/a/tree", "v1", False),
        ("codeberg.org/a/b/src/branch/main", "codeberg.org/a/b", "main", False),
        ("codeberg.org/a/b/src/tag/v1/README.md", "codeberg.org/a/b", "v1", False),
        ("codeberg.org/a/b/issues", "codeberg.org/a/b", "HEAD", False),
        ("bitbucket.org/a/b/src/main/", "bitbucket.org/a/b", "main", False),
        ("git.school.example/a/b/src/branch/year5", "git.school.example/a/b", "year5", False),
        ("gitlab.com/a/b/src/c", "gitlab.com/a/b/src/c", "HEAD", False),
        ("gitlab.com/a/b/c/-/blob/y/5/README.md?ref_type=heads", "gitlab.com/a/b/c", "y/5", True),
        ("mybinder.org/v2/gh/a/b/new/lessons", "github.com/a/b", "new/lessons", False),
    ],
)
def test_a_branch_is_either_certain_or_marked_as_a_guess(typed, place, branch, is_guess):
    read = read_repository(typed)
    assert (f"{read.host}/{read.path}", read.ref, read.ref_is_guess) == (place, branch, is_guess)
    again = read_repository(str(read))
    assert again == read and not again.ref_is_guess


@pytest.mark.parametrize("place", [REPOSITORY, "gitlab.com/a/b/c", "git.school.example:8443/a/b"])
@pytest.mark.parametrize("branch", ["", "main", "new/lessons", "año#5%41"])
def test_our_own_links_can_be_pasted_back(place, branch):
    repository = on_branch(read_repository(place), branch)
    assert repository.ref == (branch or "HEAD")
    assert read_repository(links_for(repository=str(repository))["app"]) == repository


def test_a_binder_link_gives_up_its_password_and_must_name_a_repository():
    pasted = "https://mybinder.org/v2/git/https%3A%2F%2Freed%3As3cret%40s.example%2Fa%2Fb.git/main"
    assert str(read_repository(pasted)) == "https://s.example/a/b/tree/main"
    with pytest.raises(FanTanError, match="no Git repository"):
        read_repository("https://mybinder.org/v2/zenodo/10.5281/zenodo.1")


@pytest.mark.parametrize("typed", ["year 5", "a..b", "/main", REPOSITORY, "x" * 400])
def test_what_is_no_branch_is_refused(typed):
    with pytest.raises(FanTanError, match="looks like"):
        on_branch(read_repository(REPOSITORY), typed)


@pytest.mark.parametrize(
    ("stored", "launch"),
    [
        (REPOSITORY, "gh/a-school/fantan/HEAD"),
        (f"{REPOSITORY}/tree/year/5", "gh/a-school/fantan/year%2F5"),
        (f"{REPOSITORY}/tree/year5/trials", "gh/a-school/fantan/year5%2Ftrials"),
        (f"{REPOSITORY}/tree/año", "gh/a-school/fantan/a%C3%B1o"),
        ("https://gitlab.com/town/school/fantan/tree/v1", "gl/town%2Fschool%2Ffantan/v1"),
        ("https://codeberg.org/a/b/tree/v1", "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/v1"),
        # These two never gave a link that worked.
        ("https://codeberg.org/a/b/src/branch/v1", "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/v1"),
        ("https://mybinder.org/v2/gl/town/fantan/main", "gh/known/fantan/HEAD"),
    ],
)
def test_an_address_stored_by_the_first_release_keeps_its_meaning(stored, launch):
    progress = of_version_1({"teacher:repository": stored})
    addresses = own_addresses(progress, read_addresses("known/fantan"))
    assert ways_in(addresses, "")[0]["link"].startswith(f"https://mybinder.org/v2/{launch}?")


@pytest.mark.parametrize(
    ("field", "typed", "tidy"),
    [
        ("site", "school.example/cards", "https://school.example/cards/"),
        ("site", "https://s.example/c/lab/index.html?path=x.ipynb", "https://s.example/c/"),
        ("site", "http://10.0.0.5:8000/index.html", "http://10.0.0.5:8000/"),
        ("site", "https://me:s3cret@s.example/year 5/", "https://s.example/year%205/"),
        ("site", f"{REPOSITORY}/tree/main", "https://a-school.github.io/fantan/"),
        ("hub", "https://s.example/jupyter/hub/login?next=", "https://s.example/jupyter/"),
        ("hub", "https://s.example/user/reed/lab?token=s3cret", "https://s.example/"),
    ],
)
def test_a_site_or_a_hub_from_any_of_its_pages(field, typed, tidy):
    assert read_addresses(**{field: typed}) == Addresses(**{field: tidy})


@pytest.mark.parametrize("field", ["repository", "site", "hub"])
@pytest.mark.parametrize(
    "typed",
    [
        "my school",
        "javascript:alert(1)",
        "file:///home/reed/fantan",
        "https://",
        "https://reed:s3cret/x@github.com/a/b",
        "https://s.example/" + "long/" * 100,
    ],
)
def test_what_is_no_address_is_refused_without_repeating_a_secret(field, typed):
    with pytest.raises(FanTanError, match="looks like") as refusal:
        read_addresses(**{field: typed})
    assert "s3cret" not in str(refusal.value)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(links, "_CHECKOUT", tmp_path)
    monkeypatch.setattr(links, "_installed_from", lambda: "")
    binders = "BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "BINDER_REQUEST"
    for name in *binders, "JUPYTERHUB_USER", "SERVER_SOFTWARE":
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("remote", "known"),
    [("https://reed:s3cret@github.com/a-school/fantan.git", REPOSITORY), ("shared/fantan", "")],
)
def test_the_git_remote_is_used_if_it_is_on_the_web(checkout, remote, known):
    subprocess.run(["git", "init", "-q", checkout], check=True)
    subprocess.run(["git", "-C", checkout, "remote", "add", "origin", remote], check=True)
    assert links.known_addresses("http://127.0.0.1:8888/lab") == Addresses(known)
    assert links.git_remote(checkout / "another-project-inside") == ""


def test_a_hub_a_site_and_binder_know_their_own_addresses(checkout, monkeypatch):
    page = "https://s.example/user/reed/doc/tree/teacher.ipynb"
    monkeypatch.setenv("JUPYTERHUB_USER", "reed")
    assert links.known_addresses(page) == Addresses(hub="https://s.example/")
    monkeypatch.setenv("BINDER_REPO_URL", REPOSITORY)
    assert links.known_addresses(page) == Addresses(REPOSITORY)
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert (
        links.known_addresses("https://s.example/c/lab/index.html").site == "https://s.example/c/"
    )


@pytest.mark.parametrize(
    ("asked", "launch"),
    [
        ("v2/gh/a-school/fantan/year5/lessons", "gh/a-school/fantan/year5%2Flessons"),
        ("v2/gh/a-school/fantan.git/year%2F5", "gh/a-school/fantan/year%2F5"),
        ("v2/gl/town%2Ffantan/v1", "gl/town%2Ffantan/v1"),
        ("v2/git/https%3A%2F%2Fs.example%2Fa%2Fb/v1", "git/https%3A%2F%2Fs.example%2Fa%2Fb/v1"),
        ("v2/zenodo/10.5281/zenodo.1", "gh/a-school/fantan/HEAD"),
        ("", "gh/a-school/fantan/HEAD"),
    ],
)
def test_on_binder_every_link_opens_the_branch_that_runs(checkout, monkeypatch, asked, launch):
    assert binder_link(START) == ""
    monkeypatch.setenv("BINDER_REPO_URL", REPOSITORY)
    monkeypatch.setenv("BINDER_REQUEST", asked)
    binder = f"https://mybinder.org/v2/{launch}?urlpath="
    assert ways_in(links.known_addresses(), "")[0]["link"].startswith(binder)
    assert binder_link(START, "stars=R1") == f"{binder}doc%2Ftree%2F00_start.ipynb%3Fstars%3DR1"
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5.11")
    assert binder_link(PLAY) == f"{binder}voila%2Frender%2Fplay.ipynb"


@pytest.mark.parametrize(
    ("launcher", "binder"),
    [
        ("https://mybinder.org/", "https://mybinder.org"),
        ("https://ovh.mybinder.org/", "https://mybinder.org"),
        ("https://school.example/binder/", "https://school.example/binder"),
    ],
)
def test_links_go_back_to_the_binder_that_launched_this_copy(
    checkout, monkeypatch, launcher, binder
):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", launcher)
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a-school/fantan/HEAD")
    link = ways_in(links.known_addresses(), "")[0]["link"]
    assert link.startswith(f"{binder}/v2/gh/a-school/fantan/HEAD?")
