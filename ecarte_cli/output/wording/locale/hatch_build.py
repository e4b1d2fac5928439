"""Compile each catalogue when the package is built, or installed for editing."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    """The build hook that compiles each translation from its .po file."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(__file__).parent.glob("*.po"):
            compiled = source.with_suffix("") / "LC_MESSAGES" / "ecarte.mo"
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(str(source)).save_as_mofile(str(compiled))
