"""The `ecarte` command, and `python -m ecarte_cli`."""

from .cli.endings import orderly_ending


def main() -> None:
    with orderly_ending():  # from the first moment: Ctrl-C may come during the imports
        from .cli.commands import ecarte

        ecarte(prog_name="ecarte")


if __name__ == "__main__":
    main()
