"""The `asid` command."""

import errno
import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # A command is short and makes almost no cycles, so looking for them is wasted time.
    gc.disable()
    # asid does no linear algebra, for which numpy would start a thread on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    code = _exit_code()
    _drop_unwritten_output()
    gc.freeze()  # Python would look once more on its way out.
    sys.exit(code)


def _exit_code() -> int:
    try:
        from asid_cli.cli.app import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except Exception as error:
        if os.environ.get("ASID_DEBUG"):
            raise
        code, message = _explained(error)
        with suppress(OSError):
            print(f"asid: {message}", file=sys.stderr)
        return code


def _explained(error: Exception) -> tuple[int, str]:
    """Running out of something is the system's fault, and all else that gets here is ours."""
    # A library that can't be opened raises ImportError, which has the system's words only.
    if isinstance(error, OSError | ImportError) and os.strerror(errno.EMFILE) in str(error):
        return 3, "too many open files; raise the limit, as with 'ulimit -n 1024'"
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.ENOMEM, errno.EAGAIN):
        return 3, f"the system refused: {error.strerror}"
    return 70, f"a bug in asid: {error!r:.200}; ASID_DEBUG=1 shows where"


def _drop_unwritten_output() -> None:
    """Python would try a failed write again at exit, complain, and change the exit code."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()


if __name__ == "__main__":
    main()
