import hashlib
import json
from pathlib import Path

import pytest

from fantan import FanTanError
from fantan.course.syllabus import OTHER_PAGES
from fantan.launch import lessons
from fantan.launch.lessons import RECORD, copy_lessons
from tests.course.notebooks import FOLDER, LESSONS


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Ship these notebooks instead of the real ones."""
    shipped = tmp_path / "shipped"
    shipped.mkdir()
    monkeypatch.setattr(lessons, "shipped_lessons", lambda: sorted(shipped.iterdir()))
    monkeypatch.setattr(lessons, "for_learners", Path.read_bytes)

    def ship(**texts):
        for name, text in texts.items():
            (shipped / f"{name}.ipynb").write_text(text)

    return ship


def texts_in(folder):
    return {path.stem: path.read_text() for path in folder.glob("*.ipynb")}


def test_the_real_lessons_are_copied_whole(tmp_path):
    folder = tmp_path / "new" / "léçons"
    assert copy_lessons(folder) == []
    assert (folder / lessons.START_PAGE).exists()
    for name in [*LESSONS, *OTHER_PAGES]:
        lesson = FOLDER / f"{name}.ipynb"
        copy, source = (json.loads(path.read_bytes()) for path in (folder / lesson.name, lesson))
        assert lessons.code_of(copy) == lessons.code_of(source)
        for copied, cell in zip(copy["cells"], source["cells"], strict=True):
            assert "".join(cell.pop("source")) in "".join(copied.pop("source"))
        if not source["metadata"]["fantan"]["show_code"]:
            first = next(cell for cell in copy["cells"] if cell["cell_type"] == "code")
            note = first["outputs"].pop()["data"]["text/html"]  # for a Jupyter that is not ours
            assert note.count("Run All Cells") == 2  # in English and in Spanish
            # A notebook that is opened straight from a checkout may have the English already.
            shipped = next(cell for cell in source["cells"] if cell["cell_type"] == "code")
            if shipped["outputs"]:
                assert "".join(shipped["outputs"].pop()["data"]["text/html"]) in note
                assert shipped["execution_count"]  # nbval refuses an output with no count
                shipped["execution_count"] = first["execution_count"]
        assert copy == source


def test_old_copies_are_updated_and_changed_ones_kept(release, tmp_path):
    release(untouched="old", changed="old", deleted="old")
    copy_lessons(tmp_path)
    (tmp_path / "changed.ipynb").write_text("mine")
    (tmp_path / "deleted.ipynb").unlink()
    (tmp_path / "added.ipynb").write_text("mine too")
    release(untouched="new", changed="new", deleted="new", added="new")
    for _ in range(2):
        assert copy_lessons(tmp_path) == ["added.ipynb", "changed.ipynb"]
        assert texts_in(tmp_path) == {
            "untouched": "new",
            "changed": "mine",
            "deleted": "new",
            "added": "mine too",
        }


def test_a_folder_that_is_up_to_date_is_not_written_to(tmp_path, monkeypatch):
    copy_lessons(tmp_path)
    monkeypatch.setattr(lessons, "_replace", lambda path, _: pytest.fail(f"wrote {path}"))
    assert copy_lessons(tmp_path) == []


def test_a_record_of_version_1_is_understood(release, tmp_path):
    digest = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4"
    assert digest == hashlib.sha256(b"old").hexdigest()
    (tmp_path / RECORD).write_text(f'{{"version": 1, "sha256": {{"a.ipynb": "{digest}"}}}}')
    (tmp_path / "a.ipynb").write_text("old")
    release(a="new")
    copy_lessons(tmp_path)
    assert texts_in(tmp_path) == {"a": "new"}


@pytest.mark.parametrize("record", [b"", b"\xff\xfe{", b"[]", b'{"sha256": 7}', b"{}"])
def test_with_a_damaged_record_nothing_is_written_over(release, tmp_path, record):
    release(a="old")
    copy_lessons(tmp_path)
    (tmp_path / RECORD).write_bytes(record)
    release(a="new")
    assert copy_lessons(tmp_path) == ["a.ipynb"]
    assert texts_in(tmp_path) == {"a": "old"}


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FanTanError, match=r"Cannot put the lessons in .*file.*--dir"):
        copy_lessons(tmp_path / "file")
