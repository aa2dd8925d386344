#!/usr/bin/env python3
"""Keeps the files in translations/ in step with the workbench's sources.

update  adds the sources' new strings to each file, drops those that have gone, and then checks
check   extracts the strings afresh, changes nothing, and fails on any fault
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

# The language of the sources. Its file holds only the strings with a count, for their singular and plural.
SOURCE_LANGUAGE = "en"

PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|&[a-z]+;")
FILE_PATTERN = re.compile(r"\(\*[^)]*\)")


class Key(NamedTuple):
    context: str
    source: str
    comment: str


class Message(NamedTuple):
    has_count: bool
    state: str
    forms: list


def key_of(context, message):
    return Key(context.findtext("name"), message.findtext("source"), message.findtext("comment", ""))


def read_messages(file):
    messages = {}
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            has_count = message.get("numerus") == "yes"
            messages[key_of(context, message)] = Message(has_count, translation.get("type", ""), forms)
    return messages


def language_of(file):
    return file.stem.removeprefix("playscope_")


def extract(lupdate, root, file, *options):
    """Returns lupdate's warnings. Each is about a string that it files where the program will not look."""
    command = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-I", ".", *options, "app", "-ts", file]
    result = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        sys.exit(f"lupdate failed: {result.stderr}")
    return result.stderr.splitlines()


def contexts_at_run_time(root):
    """The contexts that `tr` can ask for, which lupdate only guesses at."""
    contexts = set()
    for file in (root / "app").rglob("*"):
        if file.suffix not in (".h", ".cpp"):
            continue
        text = file.read_text(encoding="utf-8")
        contexts.update(re.findall(r"Q_DECLARE_TR_FUNCTIONS\(([\w:]+)\)", text))
        contexts.update(re.findall(r'(?:QT_TRANSLATE_N?_?NOOP3?|::translate)\(\s*"([\w:]+)"', text))
        contexts.update(re.findall(r"\b(Q[A-Z]\w+)::tr\(", text))
        for name in re.findall(r"\b(?:class|struct) (\w+)[^;{]*\{\s*Q_OBJECT", text):
            contexts.add(f"playscope::app::{name}")
    return contexts


def mnemonics(text):
    return re.findall(r"&(\w)", MARKUP.sub("", text).replace("&&", ""))


def faults_of_form(source, form):
    if not form.strip():
        yield "empty"
        return
    if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)):
        yield "placeholders differ"
    if Counter(MARKUP.findall(form)) != Counter(MARKUP.findall(source)):
        yield "markup differs"
    if FILE_PATTERN.findall(form) != FILE_PATTERN.findall(source):
        yield "file patterns differ"
    if len(mnemonics(form)) != len(mnemonics(source)):
        yield "mnemonic lost or added"
    # Indentation marks a line as part of the one above, and the program looks for it.
    if source.startswith("  ") != form.startswith("  "):
        yield "indentation differs"


def faults_of_file(file, wanted):
    if language_of(file) == SOURCE_LANGUAGE:
        wanted = {key: message for key, message in wanted.items() if message.has_count}
    present = read_messages(file)
    for key in sorted(wanted.keys() | present.keys()):
        message = present.get(key)
        if message is None or message.has_count != wanted.get(key, message).has_count:
            faults = ["absent"]
        elif key not in wanted or message.state in ("obsolete", "vanished"):
            faults = ["obsolete"]
        elif message.state == "unfinished":
            faults = ["unfinished"]
        else:
            faults = [fault for form in message.forms for fault in faults_of_form(key.source, form)]
        yield from (f"{file.name}: {fault}: {key.context}: {key.source!r}" for fault in faults)


def check(lupdate, root, files):
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "fresh.ts"
        faults = extract(lupdate, root, fresh)
        wanted = read_messages(fresh)
    for context in sorted({key.context for key in wanted} - contexts_at_run_time(root)):
        faults.append(f"{context}: no such context at run time. Give the class Q_OBJECT or Q_DECLARE_TR_FUNCTIONS.")
    for file in files:
        faults += faults_of_file(file, wanted)
    return faults


def update(lupdate, root, files):
    for file in files:
        # lupdate drops the comment that says who translated the file.
        credit = b"".join(re.findall(rb"<!--.*?-->\n", file.read_bytes(), re.DOTALL))
        extract(lupdate, root, file, *(["-pluralonly"] if language_of(file) == SOURCE_LANGUAGE else []))
        file.write_bytes(file.read_bytes().replace(b"<TS ", credit + b"<TS ", 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument("--lupdate", default="lupdate", help="Qt's lupdate program")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the checkout")
    arguments = parser.parse_args()
    root = arguments.root.resolve()
    files = sorted((root / "translations").glob("playscope_*.ts"))
    if not files:
        sys.exit(f"There is no playscope_*.ts in {root / 'translations'}.")

    if arguments.command == "update":
        update(arguments.lupdate, root, files)
    if faults := check(arguments.lupdate, root, files):
        print(*faults, sep="\n")
        sys.exit(f"Faults: {len(faults)}. Run ./dev translate, and finish what it lists (docs/languages.md).")


if __name__ == "__main__":
    main()
