"""The `asid` command."""

import gc
import os
import sys


def main() -> None:
    # A command is short and makes almost no cycles, so looking for them is wasted time.
    gc.disable()
    try:
        from asid_cli.cli.app import run

        code = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = 130
    except BrokenPipeError:
        code = 141
    except Exception as error:
        if os.environ.get("ASID_DEBUG"):
            raise
        print(f"asid: a bug in asid: {error!r:.200}; ASID_DEBUG=1 shows where", file=sys.stderr)
        code = 70
    if "multiprocessing" in sys.modules:  # It has locks to give back at exit.
        sys.exit(code)
    # All is flushed and saved. Freeing every object one by one would only make the user wait.
    os._exit(code)


if __name__ == "__main__":
    main()
