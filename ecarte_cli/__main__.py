"""The `ecarte` command, and `python -m ecarte_cli`."""

import atexit
import gc

from .cli.endings import orderly_ending


def main() -> None:
    # Looking for cycles among freshly imported modules, and again on the way out, would take a
    # fifth of a short run.
    gc.set_threshold(60_000)
    atexit.register(gc.freeze)
    with orderly_ending():  # from the first moment: Ctrl-C may come during the imports
        from .cli.commands import ecarte
        from .cli.console import prepare_output

        prepare_output()
        ecarte(prog_name="ecarte")


if __name__ == "__main__":
    main()
