"""`--chart FILE`. matplotlib is an extra, and is loaded only to draw."""

from importlib.util import find_spec
from pathlib import Path

from asid_cli.core.errors import FileError, UsageError
from asid_cli.render.charts import FORMATS, Chart


def _format(name: str) -> str:
    return Path(name).suffix.lower().removeprefix(".")


def require_drawable(name: str) -> None:
    """Checked first, so that no long search ends in a refusal."""
    if _format(name) not in FORMATS:
        raise UsageError(f"--chart can't draw '{name}'", "end the name with .svg or .png")
    if find_spec("matplotlib") is None:
        mend = "run pip install '.[charts]' in asid's folder, or pip install matplotlib"
        raise UsageError("--chart needs matplotlib", mend)
    if not Path(name).parent.is_dir():
        raise FileError(f"can't write {name}: there is no such folder", "make it first")


def save_chart(chart: Chart, name: str) -> None:
    from asid_cli.render.plotting import drawn

    image = drawn(chart, _format(name))
    try:
        Path(name).write_bytes(image)
    except OSError as error:
        raise FileError(f"can't write {name}: {error.strerror}") from None
