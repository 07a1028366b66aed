from pathlib import Path

import pytest

from photoagent_cli.plan.sheet import read_sheet
from tests.support.shell import BRIGHTER, contents, make_photos, pixels, write

SIZED = "vars: {width: 10}\nsteps: [{tool: crop_resize, params: {width: '${width}'}}]\n"


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("encoding", "caption"),
    [
        *(
            (encoding, caption)
            for encoding in ("utf-8", "utf-8-sig", "utf-16")
            for caption in ("Crème €9", "新品 ✨", "½")
        ),
        ("cp1252", "Crème brûlée €9"),
        ("cp1252", "Größe"),
        ("gbk", "新品上市"),
    ],
)
def test_a_sheet_reads_as_spreadsheets_save_it(shell, delimiter, encoding, caption):
    rows = [
        ["File", " Target Colour ", "caption", ""],
        ["a.jpg", "001122", f'"{caption}, ""new""\r\nline"', ""],
        [""] * 4,
    ]
    text = "".join(delimiter.join(row) + "\r\n" for row in rows)
    expected = {"file": "a.jpg", "target_colour": "001122", "caption": f'{caption}, "new"\nline'}
    assert read_sheet(write("sheet.csv", text.encode(encoding))).rows == [expected]


def test_each_row_makes_an_output_and_whatever_has_no_partner_is_reported(shell):
    make_photos("a.png", "shoes/b.png", "c.png")
    sheet = write(
        "sheet.csv", "sep=;\nfile;width;output\na.png;20;small\nA;30;large.png\nshoes\\b.png;;\nlost.png;5;x\n"
    )
    ran = shell.run(SIZED, "--sheet", sheet, status=1)
    assert {name: pixels(f"out/{name}").shape[1] for name in contents()} == {
        "small.png": 20,
        "large.png": 30,
        "shoes/b.png": 10,
    }
    assert (ran.statuses["lost.png"], ran.statuses["c.png"]) == ("failed", "skipped")
    assert "lost.png" in ran.err and "c.png" in ran.err


def test_a_cell_stays_text_in_a_path(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER + "output: {name: '${sku}'}", "--sheet", write("sheet.csv", "file,sku\na.jpg,../../x/${stem}\n"))
    assert list(contents()) == ["-..-x-${stem}.jpg"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("file,width\n1.jpg,20\n", "could be"),
        ("photo,width\na.jpg,20\n", "sheet.csv:1"),
        ("file,width,Width\na.jpg,1,2\n", "two columns"),
        ("file,width\nred/1.jpg,20\n\nblue/1.jpg,wide\n", "sheet.csv:4"),
        ("file,width\nred/1.jpg,20,30\n", "sheet.csv:2: more cells"),
        ('file,width\nred/1.jpg,"20\n', "quotes"),
    ],
)
def test_a_mistake_in_a_sheet_stops_the_run_before_any_work(shell, sheet, message):
    make_photos("red/1.jpg", "blue/1.jpg")
    assert message in shell.run(SIZED, "--sheet", write("sheet.csv", sheet), status=2).err
    assert not Path("out").exists()


def test_a_mistake_in_the_recipe_is_not_blamed_on_a_row(shell):
    make_photos("a.jpg")
    recipe = "steps: [{tool: sharpn}]\noutput: {name: '${sku}'}"
    message = shell.run(recipe, "--sheet", write("sheet.csv", "file,sku\na.jpg,1\n"), status=2).err
    assert "sharpn" in message and "sheet.csv" not in message


def test_a_title_may_stand_above_the_column_names(shell):
    sheet = read_sheet(write("sheet.csv", "Spring, 2027;\n;\n# exported\nfile;width\na.jpg;20\n"))
    assert (sheet.rows, sheet.lines) == ([{"file": "a.jpg", "width": "20"}], [5])


@pytest.mark.parametrize("cell", ["0,5", "0,500", "０．５"])
def test_a_number_may_have_a_decimal_comma_or_full_width_digits(shell, cell):
    make_photos("a.png")
    recipe = "steps: [{tool: crop_resize, params: {scale: '${scale}'}}]"
    shell.run(recipe, "--sheet", write("sheet.csv", f"file;scale\na.png;{cell}\n"))
    assert pixels("out/a.png").shape == (32, 48, 3)
    assert "'1,500'" in shell.run(recipe, "--sheet", write("sheet.csv", "file;scale\na.png;1,500\n"), status=2).err
