"""A long-lived output folder publishes what an empty one would."""

import json
import os
import random
import shutil
import zipfile
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import ExifTags, Image

from photoagent_cli.plan.sheet import read_sheet
from tests.support.shell import BRIGHTER, DARKER, DOUBTED, contents, make_photo, make_photos, pixels, write

NAMES = ["a.jpg", "a.png", "A.jpg", "a-2.jpg", "b.jpg", "shoes/a.jpg"]
RECIPES = {
    "plain": BRIGHTER + "output: {format: webp}",
    "numbered": BRIGHTER + "output: {name: 'SKU_${index:02}'}\nselect: {first: 3}",
    "sheet": "sheet: sheet.csv\nsteps: [{tool: saturation, params: {amount: '${amount}'}}]",
}


class History:
    """Makes one random change at a time to the photos or the sheet."""

    def __init__(self, seed):
        self.random, self.numbers, self.rows = random.Random(seed), count(), []
        for _ in range(3):
            self.add()
            self.add_row()

    @property
    def present(self):
        return [name for name in NAMES if Path("in", name).exists()]

    def add(self):
        make_photo(Path("in", self.random.choice(NAMES)), seed=next(self.numbers), size=(24, 16), format="PNG")

    def delete(self):
        if len(self.present) > 1:
            Path("in", self.random.choice(self.present)).unlink()

    def rename_or_swap(self):
        one, other = Path("in", self.random.choice(self.present)), Path("in", self.random.choice(NAMES))
        other.parent.mkdir(exist_ok=True)
        one.rename("moving")
        if other.exists():
            other.rename(one)
        Path("moving").rename(other)

    def damage(self):
        write(Path("in", self.random.choice(self.present)), b"\xff\xd8\xff")

    def add_row(self):
        if free := sorted(set("PQRST") - {row[2] for row in self.rows}):
            row = [self.random.choice(self.present), self.random.choice(["10", "40"]), self.random.choice(free)]
            self.rows.insert(self.random.randint(0, len(self.rows)), row)

    def delete_row(self):
        if len(self.rows) > 1:
            self.rows.remove(self.random.choice(self.rows))

    def swap_skus(self):
        one, other = self.random.choices(self.rows, k=2)
        one[2], other[2] = other[2], one[2]
        self.random.shuffle(self.rows)

    def change(self):
        changes = [self.add, self.add, self.delete, self.rename_or_swap, self.rename_or_swap, self.damage]
        self.random.choice([*changes, self.add_row, self.delete_row, self.swap_skus])()
        # A row for a photo that has gone would match its namesakes.
        rows = [row for row in self.rows if row[0] in self.present] or [[self.present[0], "10", "Z"]]
        write("sheet.csv", "\n".join(map(",".join, [["file", "amount", "output"], *rows])))


@pytest.mark.parametrize("seed", (0, 2))
@pytest.mark.parametrize("kind", RECIPES)
def test_after_any_history_export_gives_what_an_empty_folder_would(shell, kind, seed):
    history, recipe = History(seed), RECIPES[kind] + "\nmanifest: manifest.json"
    for _ in range(10):
        for _ in range(history.random.randint(1, 3)):
            history.change()
        shutil.rmtree("fresh", ignore_errors=True)
        fresh = shell.run(recipe, "in", "-o", "fresh", status=None)
        if shell.run(recipe, "--verify", status=None).status == 0:
            assert contents("out") == contents("fresh")
        shell.run(recipe, status=fresh.status)
        shell("export", "out", "site", status=None)
        assert contents("site") == contents("fresh")
        if fresh.status == 0 and history.random.random() < 0.3:
            shell.run(recipe, "--clean")
            shell.run(recipe, "--verify")


def test_an_output_whose_photo_failed_is_withheld_and_taken_off_the_site(shell):
    make_photos("a.jpg", "b.jpg")
    shell.run(BRIGHTER)
    shell("export", "out", "site")
    write("site/index.html", "mine")
    Path("in/a.jpg").rename("a.jpg")
    shell.refine("darker", status=1)
    assert "withheld" in shell("export", "out", "site", "--keep-old", status=1).err
    assert "a.jpg" in contents("site")
    shell("export", "out", "site", status=1)
    assert set(contents("site")) == {"b.jpg", "index.html"}


def test_another_folders_outputs_are_published_after_their_originals_are_gone(shell):
    shell.run(BRIGHTER, make_photo("week1/a.jpg").parent, "-o", "out")
    shutil.rmtree("week1")
    shell.run(BRIGHTER, make_photo("week2/a.jpg").parent, "-o", "out", "--clean")
    shell("export", "out", "site")
    assert set(contents("site")) == {"a.jpg", "a-2.jpg"}


def test_cleaning_a_moved_folder_keeps_the_outputs_of_living_originals(shell):
    make_photos("a.jpg", "b.jpg", "c.jpg")
    shell.run(BRIGHTER)
    shell.run(BRIGHTER, make_photo("other/d.jpg").parent, "-o", "out")
    Path("deep").mkdir()
    Path("out").rename("deep/out")
    make_photo("in/b.jpg", seed=5)
    Path("in/c.jpg").unlink()
    shell.run(BRIGHTER, "in", "-o", "deep/out", "--clean")
    assert set(contents("deep/out")) == {"a.jpg", "b.jpg", "d.jpg"}


def test_the_manifest_lists_what_is_delivered_and_follows_undo(shell):
    make_photo("in/hero.jpg", size=(700, 400))
    recipe = """
matrix: {w: [400, 1600, 2400], type: [webp, jpg]}
steps: [{tool: crop_resize, params: {width: "${w}", enlarge: false}}]
output: {name: "${stem}-${w}", format: "${type}"}
manifest: data/photos.json"""
    ran = shell.run(recipe)
    photos = json.loads(Path("out/data/photos.json").read_text())["photos"]
    assert [each["path"] for each in photos] == [f"../hero-{w}.{kind}" for w in (400, 700) for kind in ("jpg", "webp")]
    for each in photos:
        file = Path("out/data", each["path"])
        assert (Image.open(file).size, file.stat().st_size) == ((each["width"], each["height"]), each["bytes"])
    assert photos[0]["vars"] == {"w": "400", "type": "jpg"} and photos[0]["source"] == "hero.jpg"
    assert {each["hash"] for each in ran.photos} == {each["hash"] for each in photos} and len(ran.photos) == 4
    assert shell.run(recipe).json["version"] == 1
    shell.run(recipe, "--verify")
    shell("undo", "out")
    assert contents() == {}


def test_a_users_file_in_the_manifests_place_is_left_alone(shell):
    make_photos("a.jpg")
    write("out/manifest.json", '{"name": "my app"}')
    assert "not a manifest of ours" in shell.run(BRIGHTER + "manifest: manifest.json", status=2).err
    assert "inside the output folder" in shell.run(BRIGHTER + "manifest: ../manifest.json", status=2).err


def test_a_name_takes_the_date_a_padded_index_and_the_results_size_and_hash(shell):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2025:03:09 10:00:00"
    make_photo("in/a.jpg", exif=exif)
    make_photo("in/b.jpg")
    ran = shell.run(BRIGHTER + "output: {name: '${date}-${index:03}-${width}x${height}.${hash}'}")
    first, second = (each["hash"][:10] for each in ran.photos)
    assert set(contents()) == {f"2025-03-09-001-96x64.{first}.jpg", f"undated-002-96x64.{second}.jpg"}


def test_a_name_changes_case_and_two_that_become_one_both_arrive(shell):
    make_photo("in/IMG_A.jpg")
    make_photo("in/Img_a.png")
    shell.run(BRIGHTER + "output: {name: '${stem:lower}', format: webp}")
    assert len(contents()) == 2
    assert all(name.startswith("img_a") and name.islower() for name in contents())


def test_two_links_to_one_photo_are_two_photos(shell):
    Path("in").mkdir()
    for name in ("red.jpg", "blue.jpg"):
        Path("in", name).symlink_to(make_photo("shoot/IMG_1.jpg").resolve())
    shell.run(BRIGHTER + "output: {name: '${stem}-web'}")
    assert shell.refine("warmer").outputs == ["out/blue-web.jpg", "out/red-web.jpg"]


def test_a_sheets_unused_column_is_reported_and_a_shared_output_refused(shell):
    make_photos("a.jpg", "b.jpg")
    recipe = "vars: {caption: x}\nsteps: [{tool: text_add, params: {text: '${caption}'}}]"
    ran = shell.run(recipe, "--sheet", write("sheet.csv", "file,captions\na.jpg,Hi\n"))
    assert "'captions'" in ran.err and "Did you mean 'caption'?" in ran.err
    assert (
        "Two rows"
        in shell.run(BRIGHTER, "--sheet", write("sheet.csv", "file,output\na.jpg,X\nb.jpg,x\n"), status=2).err
    )


@pytest.mark.parametrize("words", [["女装"], ["女装", "童装"], ["鞋"], ["红色", "毛衣"]])
def test_a_short_gbk_sheet_is_read_rightly_or_refused_until_its_encoding_is_named(shell, words):
    make_photos("a.jpg")
    sheet = write("sheet.csv", "".join(["file,output\n", *(f"a.jpg,{word}\n" for word in words)]).encode("gbk"))
    ran = shell.run(BRIGHTER, "--sheet", sheet, status=None)
    if ran.status:
        assert "--encoding" in ran.err and not Path("out").exists()
        shell.run(BRIGHTER, "--sheet", sheet, "--encoding", "gbk")
    assert set(contents()) == {f"{word}.jpg" for word in words}


def test_a_workbook_is_a_sheet(shell):
    def cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    table = [["File", "output", "price"], ["a.jpg", "女装", 19.99], ["b.jpg", 1001, 5]]
    rows = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in table)
    space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheet = '<sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets>'
    link = f'<Relationship Id="r1" Type="{space}/worksheet" Target="worksheets/sheet1.xml"/>'
    main = f'<Relationship Id="r1" Type="{space}/officeDocument" Target="xl/workbook.xml"/>'
    with zipfile.ZipFile("skus.xlsx", "w") as book:
        book.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{space}">{sheet}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{link}</Relationships>")
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    assert read_sheet(Path("skus.xlsx")).rows == [
        {"file": "a.jpg", "output": "女装", "price": "19.99"},
        {"file": "b.jpg", "output": "1001", "price": "5"},
    ]


def test_a_damaged_log_is_not_pruned(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    shell.run(DARKER)
    log = Path("out/photoagent-versions.jsonl")
    log.write_bytes(log.read_bytes().replace(b'"begin"', b'"beg', 1))
    before = contents(everything=True)
    assert "damaged" in shell("prune", "out", "--keep", 50, status=2).err
    assert contents(everything=True) == before


def test_outputs_that_a_power_cut_left_empty_are_remade(shell):
    make_photos("a.jpg")
    shell.run(BRIGHTER)
    whole = contents()
    write("out/a.jpg", b"")
    shell.run(BRIGHTER)
    assert contents() == whole


@pytest.mark.parametrize(
    ("option", "name", "text"),
    [
        ("--save", "package.json", '{"name": "site", "version": "1.0"}'),
        ("--save", "action.yml", "steps: [{run: make}]"),
        ("--junit", "pom.xml", '<?xml version="1.0"?><project/>'),
    ],
)
def test_another_programs_file_is_not_replaced(shell, option, name, text):
    make_photos("a.jpg")
    shell.run(BRIGHTER, option, write(name, text), status=2)
    assert Path(name).read_text() == text
    Path(name).unlink()
    for _ in range(2):
        shell.run(BRIGHTER, option, name)


def test_odd_paths_give_a_result_or_a_message(shell):
    shell.run(BRIGHTER, make_photo("~draft.jpg"), "-o", "~nosuchuser/x")
    assert list(contents("~nosuchuser/x")) == ["~draft.jpg"]
    Path("loop").symlink_to("loop")
    assert "link" in shell.run(BRIGHTER, "~draft.jpg", "-o", "loop", status=2).err


def test_junit_is_valid_for_any_name_and_keeps_to_jenkins_schema(shell):
    make_photos("a\uffff.jpg")
    shell.run(BRIGHTER, "--junit", "junit.xml")
    root = ElementTree.parse("junit.xml").getroot()
    assert "skipped" not in root.attrib and set(root[0][0].attrib) == {"classname", "name"}


def test_approvals_are_saved_beside_a_json_recipe_and_a_rejected_photo_may_be_deleted(shell):
    make_photos("a.jpg", "b.jpg")
    shell.run(DOUBTED, "--save", "r.json", status=1)
    shell("accept", "out", "a.jpg", "--save", "r.json")
    shell("reject", "out", "b.jpg")
    Path("in/b.jpg").unlink()
    shell("run", "r.json", "in", "-o", "out", "--verify")
    shell("run", "r.json", "in", "-o", "ci")


def test_file_dates_are_kept_through_review_undo_and_export(shell):
    (photo,) = make_photos("a.jpg")
    os.utime(photo, (1e9, 1e9))
    shell.run(DOUBTED + "output: {file_dates: keep}", status=1)
    shell("accept", "out")
    shell.run(DARKER)
    shell("undo", "out")
    shell("export", "out", "site")
    assert Path("site/a.jpg").stat().st_mtime == Path("out/a.jpg").stat().st_mtime == 1e9
    assert pixels("site/a.jpg").mean() > pixels(photo).mean()
