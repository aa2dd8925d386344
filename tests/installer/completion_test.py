"""Completion, against the help of the same program, and typed into real shells."""

import os
import pty
import re
import select
import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PLAYSCOPE = Path(sys.argv.pop(1))
SCRIPTS = Path(__file__).resolve().parents[2] / "installer" / "completion"


def run(*arguments, **options):
    return subprocess.run([PLAYSCOPE, *arguments], capture_output=True, text=True, check=True, **options).stdout


def offered(*words):
    return [line.split("\t")[0] for line in run("__complete", *words).splitlines()[1:]]


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["PLAYSCOPE_HOME"] = str(self.folder / "home")


class Answers(InFolder):
    def test_every_command_and_option_of_the_help_is_offered(self):
        waiting, count = [[]], 0
        while waiting:
            path = waiting.pop()
            text = run(*path, "--help")
            section = re.search(r"^Subcommands:\n((?: .*\n)*)", text, re.M | re.I)
            commands = re.findall(r"^  (\S+)", section[1], re.M) if section else []
            options = re.findall(r"^  (?:-\w,)?(--[\w-]+)", text, re.M)
            self.assertEqual(offered(*path, "--"), options, path)
            if commands:
                self.assertEqual(offered(*path, ""), commands, path)
            waiting += [[*path, command] for command in commands]
            count += 1
        self.assertGreater(count, 50)

    def test_the_tools_are_those_of_the_catalog(self):
        listed = [line.split()[0] for line in run("tools").splitlines()[1:]]
        self.assertEqual(offered("call", ""), listed)
        self.assertEqual(offered("call", "--target", "game", ""), listed)

    def test_offered_values_are_accepted(self):
        self.addCleanup(run, "stop")
        for path in (["permissions", "preset"], ["stdio", "--tools"], ["targets", "--only"]):
            self.assertGreater(len(offered(*path, "")), 2)
            for value in offered(*path, ""):
                run(*path, value, input="")
        run("permissions", "set", *[each for each in offered("permissions", "set", "") if each.endswith("=ask")])

    def test_odd_words_get_an_answer_and_make_no_home(self):
        for words in ([], ["--", "--", ""], ["call", "a", "b", "c", ""], ["-=,"], ["--help=", "="], ["nonsense", ""]):
            self.assertRegex(run("__complete", *words), r"^(words|files)\n")
        self.assertFalse((self.folder / "home").exists())


class Shells(InFolder):
    CASES = {
        "perm": "permissions",
        "permissions set writes=al": "permissions set writes=allow",
        "permissions set read=deny tracing=de": "permissions set read=deny tracing=deny",
        "call hierarchy_se": "call hierarchy_search",
        "token create bot --allow writes,trac": "token create bot --allow writes,tracing",
        "stdio --tools=ed": "stdio --tools=editor",
        "audit --prob": "audit --problems",
        "scenario run Smo": "scenario run Smoke test.json",
        "launch -- ./Smo": "launch -- ./Smoke test.json",
        "token revoke Smo": "token revoke Smo",
    }

    def read_until(self, terminal, pattern):
        text, end = "", time.monotonic() + 60
        while not (found := re.search(pattern, text)):
            self.assertLess(time.monotonic(), end, text)
            if select.select([terminal], [], [], 1)[0]:
                text += os.read(terminal, 4096).decode(errors="replace")
        return found

    def check(self, command, setup):
        (self.folder / "Smoke test.json").touch()
        pid, terminal = pty.fork()
        if pid == 0:
            os.chdir(self.folder)
            os.execvpe(command[0], command, {"PATH": f"{PLAYSCOPE.parent}:{os.environ['PATH']}", "TERM": "xterm",
                                             "HOME": str(self.folder), "LANG": "C.UTF-8"})
        self.addCleanup(os.waitpid, pid, 0)
        self.addCleanup(os.close, terminal)
        os.write(terminal, f"{setup}; PS1='ready''>'\n".encode())
        self.read_until(terminal, "ready>")
        for typed, expected in self.CASES.items():
            # Ctrl+A goes to the line's start, so the completed line is printed and not run.
            os.write(terminal, f"playscope {typed}\t\x01echo GOT''=\x05 END\n".encode())
            self.assertEqual(self.read_until(terminal, r"GOT=playscope (.*?) END(?s:.*)ready>")[1], expected)

    def test_bash(self):
        self.check(["bash", "--norc", "-i"], f"source {shlex.quote(str(SCRIPTS))}/playscope.bash")

    def test_zsh(self):
        self.check(["zsh", "-f", "-i"], f"bindkey -e; fpath+=({shlex.quote(str(SCRIPTS))}); autoload compinit; compinit -uD")

    def test_fish(self):
        (self.folder / "Smoke test.json").touch()
        environment = {"PATH": f"{PLAYSCOPE.parent}:{os.environ['PATH']}", "HOME": str(self.folder)}
        for typed, expected in self.CASES.items():
            script = "source $argv[1]; complete --do-complete $argv[2]"
            line = "playscope " + typed
            lines = subprocess.run(["fish", "--no-config", "-c", script, SCRIPTS / "playscope.fish", line], check=True,
                                   cwd=self.folder, env=environment, capture_output=True, text=True).stdout.splitlines()
            before, _, last = line.rpartition(" ")
            self.assertEqual([f"{before} {each.split(chr(9))[0]}" for each in lines or [last]], ["playscope " + expected])


unittest.main()
