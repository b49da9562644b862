"""The teacher's report in real JupyterLab. The names are the page's, and Python never sees one."""

import csv
import json
from io import StringIO

from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.classroom.reports.lists.columns import PATTERNS
from fantan.classroom.reports.lists.spreadsheets import as_pasted, read_sheets
from fantan.ui.core import bundle
from tests.browser.learner import button, press
from tests.browser.report import confirm_names, offer_sheet, paste_sheet, record_all_that_is_sent
from tests.browser.test_languages import choose_language
from tests.classroom.pupils import answered
from tests.classroom.reports import test_standings as tournament
from tests.classroom.reports.lists.cases import FOLDER, SAVED, TYPED
from tests.classroom.reports.lists.samples import CODES, TYPO, A, B, C, as_xlsx

WEEKS = weeks_of(class_numbered(40_000))
RULES, TACTICS = WEEKS["rules"], WEEKS["tactics"]
HOSTILE = "=<img src=x onerror=alert(1)>"
KEPT = "sessionStorage.getItem('fantan:class-lists')"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ON_BINDER = {"BINDER_REQUEST": "v2/gh/a-school/fantan/HEAD"}
CELL = "from fantan import teacher; teacher.class_report()"
FORM = [
    ["Marca temporal", "Apellidos", "Nombre", "Comentario", "Código"],
    ["9:11", "Zubiri", "Zoe", "Quokka", answered(1, RULES)],
    ["9:12", "Quillon", "Álvaro", "", answered(1, RULES)],
    ["9:13", "Okoro", "Benn", "", f"mine is {answered(3, RULES).lower()}"],
    ["9:14", "Wren", "Cyril", "", TYPO],
    ["9:15", "", HOSTILE, "", answered(4, RULES)],
    ["9:21", "QUILLON", "alvaro", "", answered(5, TACTICS, right=False)],
    ["9:22", "Okoro", "Ben", "", answered(6, TACTICS)],
]


def pasted(rows):
    return "\n".join(map("\t".join, rows))


def names_shown(report):
    return report.get_by_role("region", name="Learners", include_hidden=True).locator("tbody bdi")


def saved(page, label):
    with page.expect_download() as saving:
        press(button(page, label))
    return saving.value.path().read_bytes().decode("utf-16")


def load_file(page, name, data):
    page.locator("[type=file][accept*=xlsx]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def test_on_binder_a_class_is_followed_and_no_name_is_sent(new_tab, new_server):
    tab = new_tab(server=new_server(env=ON_BINDER), permissions=CLIPBOARD)
    sent = record_all_that_is_sent(tab.page)
    page = tab.open("teacher")
    expect(page.get_by_text("copy its cells and paste them here")).to_be_visible()
    assert page.locator("[type=file][accept*=xlsx]").count() == 0
    dropped = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d }",
        pasted(FORM),
    )
    page.get_by_label("Paste your form's sheet").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("alert").filter(has_text="copy its cells")).to_be_visible()

    offer_sheet(page, pasted(FORM[:6]))
    expect(page.locator(".ft-preview th:has(:checked)")).to_have_text(["Apellidos", "Nombre"])
    assert tab.axe() == []
    report = confirm_names(page)
    paste_sheet(page, "Name\nDelphine Yarrow\nZoe Zubiri")
    paste_sheet(page, pasted(FORM))
    expect(report).to_contain_text("Your sheets (2)")
    press(button(report, "Week 1: the rules"))
    expect(report).to_contain_text(f"4 learners in class {RULES.code}")
    expect(report).to_contain_text(f"line 5 (Cyril Wren): “{TYPO}” is not a result code.")
    press(button(report, "Show who"))
    present = [HOSTILE, "Álvaro Quillon", "Benn Okoro", "Zoe Zubiri"]
    expect(names_shown(report)).to_have_text(
        [*present, "Ben Okoro", "Cyril Wren", "Delphine Yarrow"]
    )
    press(button(report, "Benn Okoro"))
    report.get_by_label("The same learner as…").select_option("Ben Okoro")
    expect(report).to_contain_text("2 learners have not handed in.")
    expect(button(report, "Ben Okoro")).to_be_focused()
    assert (report.locator("img").count(), tab.axe()) == (0, [])

    tab.reload()
    text = saved(page, "Export all the weeks")
    rows = list(csv.reader(StringIO(text), delimiter="\t"))
    assert [[row[0], row[1], row[5]] for row in rows[1:]] == [
        [f"'{HOSTILE}", "10", "not handed in"],
        ["Álvaro Quillon", "10", "0"],
        ["Ben Okoro", "10", "6"],
        ["Cyril Wren", "not handed in", "not handed in"],
        ["Delphine Yarrow", "not handed in", "not handed in"],
        ["Zoe Zubiri", "10", "not handed in"],
    ]
    press(button(page, "Copy all the weeks"))
    expect(button(page, "Copied ✓")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == text.splitlines()

    entrants = zip(["Marlowe", "Nerys", "Oswin"], tournament.entrants().values(), strict=False)
    paste_sheet(page, "\n".join(f"{name}: {result.code}" for name, result in entrants))
    expect(report).to_contain_text("Your sheets (3)")
    assert saved(page, "Export the places").splitlines()[1].startswith("Nerys\t1\t0\t")
    press(button(page, "Show the top few"))
    expect(page.get_by_role("dialog", name="Projector")).to_contain_text("NerysOswin")
    page.keyboard.press("Escape")
    paste_sheet(page, f"[10:41] Perpetua: Finished: {A}")
    expect(report).to_contain_text("One name is not certain.")

    everything = " ".join(sent).lower()
    assert answered(6, TACTICS).replace("-", "").lower() in everything
    words = "zubiri quillon lvaro okoro cyril onerror quokka apellidos yarrow nerys perpetua"
    private = [*words.split(), TYPO.lower(), TYPO.lower().replace("-", "")]
    assert [word for word in private if word in everything] == []
    assert "Quillon" not in page.evaluate("JSON.stringify(localStorage) + document.cookie")


def test_files_load_and_a_list_is_put_right(tab):
    page = tab.run(CELL)
    for file, names in SAVED.items():
        load_file(page, file, (FOLDER / file).read_bytes())
        report = confirm_names(page)
        assert sorted(names_shown(report).all_text_contents()) == sorted(names), file
        press(button(page, "Clear the report"))

    load_file(page, "a.pdf", b"%PDF")
    expect(page.get_by_role("alert").filter(has_text="That is a PDF")).to_be_visible()
    load_file(page, "ru.csv", f"Имя;Код\nАня;{A}".encode("cp1251"))
    page.get_by_label("Do names look wrong?").select_option(label="Cyrillic")
    expect(page.locator(".ft-preview-names")).to_contain_text("Аня")
    press(button(page, "Cancel"))

    load_file(page, "a.xlsx", as_xlsx([["Red", "Adda", A], ["Blue", "Ben", B]]))
    page.get_by_label("Column 1").uncheck()
    page.get_by_label("Column 2").check()
    confirm_names(page)
    paste_sheet(page, f"I think it is {C}")
    press(button(page, "Check the names"))
    page.keyboard.press("Enter")
    page.keyboard.type("Cy\n")
    expect(button(report, "Cy")).to_be_focused()
    press(button(report, "Adda"))
    page.keyboard.type("Zada\n")
    expect(button(report, "Zada")).to_be_focused()

    tab.reload()
    expect(names_shown(report)).to_have_text(["Ben", "Cy", "Zada"])
    paste_sheet(page, f"Zada: {answered(1, Assignment(lessons=(7,), deals=0))}")
    report.get_by_label("are this class too").check()
    expect(report).to_contain_text("handed in every time: 1 of 3.")
    exported = saved(page, "Export as CSV")
    press(button(page, "Clear the report"))
    expect(page.get_by_text("The 2 names that you corrected will go.")).to_be_visible()
    press(button(page, "Clear it"))
    expect(report).to_be_hidden()
    assert page.evaluate(KEPT) is None
    assert "Zada" not in page.content()

    load_file(page, "export.csv", exported.encode("utf-16"))
    expect(names_shown(confirm_names(page))).to_have_text(["Zada", "Ben", "Cy"])
    page.evaluate("sessionStorage.filler = 'x'.repeat(5_200_000)")
    paste_sheet(page, f"Di\t{CODES[3]}\t{'.' * 100_000}")
    expect(page.get_by_text("too big for the browser to keep")).to_be_visible()
    assert page.evaluate(KEPT) is None


def test_names_are_sorted_as_the_language_does_and_a_waiting_sheet_outlasts_the_change(tab):
    page = tab.run(CELL)
    report = paste_sheet(page, f"Nuria: {A}\nÑaco: {B}\nÁlvaro: {C}")
    names = report.locator(".ft-learner-name bdi")
    expect(names).to_have_text(["Álvaro", "Ñaco", "Nuria"])
    offer_sheet(page, "Name\nZoe")
    choose_language(page, "es")
    expect(names).to_have_text(["Álvaro", "Nuria", "Ñaco"])
    press(button(page, "Estos son los nombres"))
    expect(names).to_have_text(["Álvaro", "Nuria", "Ñaco", "Zoe"])


def test_the_page_reads_each_list_as_read_results_does(tab):
    read = f"""(texts) => {{
        {bundle.script("teacher/reports/lists/list")};
        const reader = createNameReader({json.dumps(PATTERNS)});
        return texts.map((text) => {{
            const sheet = reader.parts(rowsIn(text));
            const columns = reader.guess(sheet);
            return sheet.body.flatMap((row) =>
                row.codes.filter(({{ code }}) => code).map(() => reader.nameIn(row, columns)));
        }});
    }}"""
    cases = dict(TYPED)
    for file, names in SAVED.items():
        data = (FOLDER / file).read_bytes()
        each_code = [name for name in names for _ in range(1 + (file == "mark-book.csv"))]
        cases[as_pasted(read_sheets(data)[0])] = each_code
        cases[data.decode("cp1252" if "cp1252" in file else "utf-8")] = each_code
    tab.page.goto(f"{tab.server.url}/api")
    assert dict(zip(cases, tab.page.evaluate(read, list(cases)), strict=True)) == cases
