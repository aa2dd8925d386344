"""Gives translations/catalogs.py a small project with one fault at a time. The argument is the path of lupdate."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

LUPDATE = sys.argv.pop(1)
TRANSLATIONS = Path(__file__).resolve().parents[2] / "translations"

SOURCE = """
namespace playscope::app {
class Pane : public QObject {
    Q_OBJECT
    void fill();
};
void Pane::fill()
{
    tr("&Open %1");
    tr("<b>%n file(s)</b>", nullptr, 2);
    tr("  Text (*.txt)");
}
}
"""

CATALOG = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>playscope::app::Pane</name>
    <message><source>&amp;Open %1</source><translation>%1 を開く(&amp;O)</translation></message>
    <message numerus="yes">
        <source>&lt;b&gt;%n file(s)&lt;/b&gt;</source>
        <translation><numerusform>&lt;b&gt;%n 件&lt;/b&gt;</numerusform></translation>
    </message>
    <message><source>  Text (*.txt)</source><translation>  テキスト (*.txt)</translation></message>
</context>
</TS>
"""


class CheckTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.source = self.root / "app/pane.cpp"
        self.catalog = self.root / "translations/playscope_ja.ts"
        self.source.parent.mkdir()
        self.catalog.parent.mkdir()

    def run_tool(self, command, source=SOURCE, catalog=CATALOG):
        self.source.write_text(source, encoding="utf-8")
        self.catalog.write_text(catalog, encoding="utf-8")
        arguments = [TRANSLATIONS / "catalogs.py", command, "--lupdate", LUPDATE, "--root", self.root]
        return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", check=False)

    def assert_fault(self, fault, **files):
        result = self.run_tool("check", **files)
        self.assertEqual(result.returncode, 1)
        self.assertIn(fault, result.stdout)

    def test_a_complete_catalog_passes(self):
        result = self.run_tool("check")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_faults_of_a_translation(self):
        for fault, right, wrong in [
            ("unfinished", "<translation>%1", '<translation type="unfinished">%1'),
            ("obsolete", "<translation>%1", '<translation type="vanished">%1'),
            ("empty", "%1 を開く(&amp;O)", " "),
            ("placeholders differ", "%1 を", "%2 を"),
            ("placeholders differ", "%n 件", "数件"),
            ("markup differs", "件&lt;/b&gt;", "件"),
            ("mnemonic lost", "(&amp;O)", ""),
            ("file patterns differ", "テキスト (*.txt)", "テキスト（*.txt）"),
            ("indentation differs", "  テキスト", "テキスト"),
        ]:
            with self.subTest(fault):
                self.assert_fault(fault, catalog=CATALOG.replace(right, wrong))

    def test_a_new_string_is_absent_and_an_old_one_obsolete(self):
        source = SOURCE.replace("&Open", "&Close")
        self.assert_fault("absent: playscope::app::Pane: '&Close %1'", source=source)
        self.assert_fault("obsolete: playscope::app::Pane: '&Open %1'", source=source)

    def test_a_string_that_gains_a_count_needs_its_forms(self):
        self.assert_fault("absent", source=SOURCE.replace('"&Open %1"', '"&Open %1", nullptr, 2'))

    def test_english_needs_its_plurals(self):
        self.catalog.with_name("playscope_en.ts").write_text('<TS version="2.1" language="en"/>', encoding="utf-8")
        result = self.run_tool("check")
        self.assertEqual(result.stdout, "playscope_en.ts: absent: playscope::app::Pane: '<b>%n file(s)</b>'\n")

    def test_a_class_without_a_context_of_its_own(self):
        self.assert_fault("no such context at run time", source=SOURCE.replace("Q_OBJECT", ""))

    def test_a_namespace_that_lupdate_loses(self):
        self.assert_fault("no such context at run time", source="enum class State : int;" + SOURCE)

    def test_an_update_keeps_the_translations_and_the_credit(self):
        result = self.run_tool("update", source=SOURCE.replace("&Open", "&Close"))
        self.assertEqual(result.stdout, "playscope_ja.ts: unfinished: playscope::app::Pane: '&Close %1'\n")
        text = self.catalog.read_text(encoding="utf-8")
        self.assertIn("テキスト", text)
        self.assertIn("<!-- Model-translated. -->", text)
        self.assertNotIn("Open", text)
        self.assertNotIn("<location", text)

    def test_the_real_catalogs_say_who_translated_them(self):
        for name in ("playscope_ja.ts", "playscope_zh_CN.ts"):
            self.assertIn("<!-- Model-translated.", (TRANSLATIONS / name).read_text(encoding="utf-8"))


unittest.main()
