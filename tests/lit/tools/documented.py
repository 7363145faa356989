"""documented.py PAGE HEADING N prints the Nth block of code under a heading of docs/PAGE."""

import re
import sys
from pathlib import Path


def block(page: str, heading: str, number: int) -> str:
    text = (Path(__file__).resolve().parents[3] / "docs" / page).read_text()
    section = text.split(f"# {heading}\n", 1)[1]
    blocks: list[str] = re.findall(r"^```\w*\n(.*?)^```", section, re.S | re.M)
    return blocks[number - 1]


if __name__ == "__main__":
    print(block(sys.argv[1], sys.argv[2], int(sys.argv[3])), end="")
