"""The man page and the shell completion, made from the program's own help so that they cannot fall behind."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Option:
    names: list[str]
    value: str
    text: str


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    usage: str
    options: list[Option]


def read_commands(cli: Path) -> list[Command]:
    def help_of(*words: str) -> str:
        # With --json the text is English in any locale.
        return str(json.loads(subprocess.check_output([cli, *words, "--help", "--json"]))["help"])

    commands = []
    for name, summary in re.findall(r"^  (\w+) +(.+)$", help_of(), re.MULTILINE):
        text = help_of(name)
        entries = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)(?: <(.+?)>)? +(.*(?:\n {4,}.*)*)", text, re.MULTILINE)
        options = [Option(names.split(", "), value, " ".join(words.split())) for names, value, words in entries]
        commands.append(Command(name, summary, text.splitlines()[0].removeprefix("Usage: "), options))
    return commands


def roff(text: str) -> str:
    escaped = text.replace("\\", "\\e").replace("-", "\\-")
    return "\\&" + "".join(letter if letter.isascii() else f"\\[u{ord(letter):04X}]" for letter in escaped)


def man_page(commands: list[Command], version: str) -> str:
    lines = [
        f'.TH QUANTSCOPE 1 "" "QuantScope {version}"',
        ".SH NAME",
        "quantscope, quantscope\\-cli \\- view, quantize and profile ONNX models",
        ".SH SYNOPSIS",
        ".B quantscope",
        roff("[MODEL | PROJECT | --sample]"),
        ".br",
        ".B quantscope\\-cli",
        "COMMAND [OPTIONS]",
        ".SH DESCRIPTION",
        "The first form opens the window; the second does the same work without a display.",
        roff("With --json a command prints one JSON document. Progress and warnings go to standard error."),
        "The manual is in share/doc/quantscope.",
        ".SH COMMANDS",
    ]
    for command in commands:
        lines += [f".SS {roff(command.usage)}", roff(command.summary)]
        for option in command.options:
            if option.names[-1] not in ("--json", "--help"):
                lines += [".TP", f"\\fB{roff(', '.join(option.names))}\\fR {roff(option.value)}", roff(option.text)]
    lines += [".SH EXIT STATUS", "0: done. 1: a gate or a goal was not met. 2: bad input or usage. 130: interrupted."]
    return "\n".join(lines) + "\n"


def bash_completion(commands: list[Command]) -> str:
    cases = "".join(
        f'    {command.name}) words="{" ".join(option.names[-1] for option in command.options)}" ;;\n'
        for command in commands
    )
    return f"""_quantscope_cli() {{
    local words= current=${{COMP_WORDS[COMP_CWORD]}}
    case ${{COMP_WORDS[1]}} in
{cases}    esac
    if ((COMP_CWORD == 1)); then
        words="{" ".join(command.name for command in commands)} --help --version"
    elif [[ $current != -* ]]; then
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _quantscope_cli quantscope-cli
"""
