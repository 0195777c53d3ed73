"""`omino completion`. The script is made from the parser, so it knows every option."""

import re
from argparse import ArgumentParser, Namespace

import shtab

from omino.cli.arguments import parser
from omino.cli.files import output

SUCCESS = "it is printed"
EXAMPLES = (
    "bash > ~/.omino.bash && echo 'source ~/.omino.bash' >> ~/.bashrc",
    "zsh > ~/.omino.zsh && echo 'eval \"$(<~/.omino.zsh)\"' >> ~/.zshrc",
    "fish > ~/.config/fish/completions/omino.fish",
)

_PATHS = {"DIR": shtab.DIRECTORY} | dict.fromkeys(
    ["PUZZLE", "ANSWER", "POSITION", "FILE"], shtab.FILE
)


def add_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "shell", metavar="SHELL", choices=("bash", "zsh", "fish"), help="bash, zsh or fish"
    )


def run(flags: Namespace) -> int:
    root = parser()
    _add_hints(root)
    script = shtab.complete(root, flags.shell)
    if flags.shell == "zsh":
        # With shtab's own script, zsh would complete an argument that may repeat only once.
        script = re.sub(r'^( +")\(\*\):+', r"\1*:", script, flags=re.M)
    with output.opened(None) as stream:
        print(script, file=stream, flush=True)
    return 0


def _add_hints(command: ArgumentParser) -> None:
    for action in command._actions:
        if isinstance(action.choices, dict):
            for inner in action.choices.values():
                # Shells show this beside the command's name, so it has room for one sentence.
                inner.description = " ".join(inner.description.split()).partition(". ")[0]
                _add_hints(inner)
        elif words := vars(action).get("offered", tuple)():
            action.choices = list(words)
        elif paths := _PATHS.get(str(action.metavar).partition(".")[0]):
            vars(action)["complete"] = paths
