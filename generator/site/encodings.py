"""Written pages and their names must be UTF-8. MkDocs would end in a traceback on others."""

from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from generator.findings import Refused
from generator.load.text_files import misnamed, read_text


def check_names(docs: Path) -> None:
    for file in docs.rglob("*"):
        if finding := misnamed(file, file.name):
            raise PluginError(f"\n{finding}")


def check_pages(files: Files) -> None:
    for page in files.documentation_pages():
        try:
            if page.abs_src_path:
                read_text(Path(page.abs_src_path))
        except Refused as refused:
            raise PluginError(f"\n{refused}") from None
