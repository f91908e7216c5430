"""Shell completion."""

import click
from click.shell_completion import get_completion_class

from deathsdoor.cli.session import Command, Session, print_json


@click.command(cls=Command)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(session: Session, shell: str) -> None:
    """Print the script that lets a shell complete commands and names.

    For bash, add this to ~/.bashrc: eval "$(deathsdoor completion bash)"
    """
    completer = get_completion_class(shell)
    assert completer
    root = click.get_current_context().find_root().command
    script = completer(root, {}, "deathsdoor", "_DEATHSDOOR_COMPLETE").source()
    script = script.replace("complete -o nosort", "complete -o nosort -o filenames")  # bash then quotes what it inserts
    if session.json:
        print_json({"script": script})
    else:
        click.echo(script)
