"""Shell blocks as Markdown fences, labelled so that the doctests and the CSS can find them."""

from generator.plan.blocks import Block
from generator.plan.setup import Setup
from generator.render.prose import fence_for


def block_fence(block: Block) -> str:
    first, count = len(block.head) + 1, len(block.body)
    total = first + count + len(block.tail) - 1
    # Highlighted lines are the wrapper; our CSS dims them.
    wrapper = f"1-{first - 1} {first + count}-{total}"
    step = f' data-step="{block.step}"' if block.step else ""
    # Nobody searches for these, and their wrappers would drown what people do search for.
    search = "" if block.role in ("run", "verify") else ' data-search-exclude="true"'
    return fence(block.text, block.role, f'{step}{search} hl_lines="{wrapper}"')


def setup_fence(setup: Setup) -> str:
    names = [piece.name for piece in setup.pieces for _ in piece.text.split("\n")]
    plumbing = " ".join(str(number) for number, name in enumerate(names, 1) if not name)
    return fence(setup.text, "setup", f' hl_lines="{plumbing}"')


def fence(text: str, role: str, attributes: str = "") -> str:
    marks = fence_for(text)
    return f'{marks}{{.bash data-role="{role}"{attributes}}}\n{text}\n{marks}'
