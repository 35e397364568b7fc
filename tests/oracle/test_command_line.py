"""What all commands share: their usage, and the page of the manual that is made from their help."""

import os
from collections import defaultdict

from conftest import ROOT
from manual import read_commands

MARK = "<!-- ./dev manual makes the rest from the program's help. -->\n"
# Options that several commands share, by the first of each group.
GROUPS = {"--target": "Target", "--data": "Data", "--format": "Recipe", "--runtime": "Device"}


def table(options):
    rows = [(f"{', '.join(option.names)} {option.value}".strip(), option.text) for option in options]
    return ["| Option | Meaning |", "|---|---|", *(f"| `{usage}` | {text} |" for usage, text in rows), ""]


def reference(commands):
    users = defaultdict(list)
    for command in commands:
        for option in command.options:
            users[repr(option)].append(command.name)
    groups = {}
    for first, title in GROUPS.items():
        options = next(c.options for c in commands if any(o.names == [first] for o in c.options))
        lead = next(option for option in options if option.names == [first])
        groups[title] = [option for option in options if users[repr(option)] == users[repr(lead)]]

    lines = []
    for command in commands:
        shared = [title for title, options in groups.items() if options[0] in command.options]
        own = [o for o in command.options if len(users[repr(o)]) < len(commands)]
        own = [o for o in own if not any(o in groups[title] for title in shared)]
        lines += [f"## {command.name}", "", command.summary, "", "```", command.usage, "```", ""]
        lines += table(own) if own else []
        if shared:
            lines += [f"Also: {', '.join(f'[{t.lower()} options](#{t.lower()}-options)' for t in shared)}.", ""]
    for title, options in groups.items():
        lines += [f"## {title} options", "", *table(options)]
    return "\n".join(lines)


def test_the_manual_is_up_to_date(cli):
    page = ROOT / "docs" / "command-line.md"
    expected = page.read_text().split(MARK)[0] + MARK + "\n" + reference(read_commands(cli.program))
    if "QUANTSCOPE_UPDATE_MANUAL" in os.environ:
        page.write_text(expected)
    assert page.read_text() == expected, "Run ./dev manual"


def test_a_list_of_statistics_that_swallows_the_model_gets_a_hint(cli):
    error = cli.run("quantize", "--stats", "a", "b", "m.onnx", "-o", "out.onnx", exit_code=2).stderr
    assert "“m.onnx” too" in error and "before --stats" in error
    assert "Usage" in cli.run("quantize", "--stats", "a", "-o", "out.onnx", exit_code=2).stderr
