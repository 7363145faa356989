"""Every name of the device API that is ported with no finding is in a recorded test, or has a reason not to be."""

import re
import sys

import catalog
import write_calls

LIBRARIES = ("device", "half", "bfloat16", "fp8", "complex", "constants", "cub")

reasons = catalog.read_table(write_calls.HERE / "unrecorded.tsv")
recorded = write_calls.written_words() | set(re.findall(
    r"^\w+ (\w+)", "".join((write_calls.HERE / f"{name}.txt").read_text() for name in ("catalog", *write_calls.HEADERS)),
    re.MULTILINE))
shimmed = catalog.shimmed()
missing = sorted({row["cuda"] for row in catalog.names()
                  if row["library"] in LIBRARIES and (catalog.target(row) or row["cuda"] in shimmed)
                  and not row["note"] and row["cuda"].removeprefix("cub::") not in recorded})
faults = [f"{name} has no recorded call" for name in missing
          if not any(re.fullmatch(row["names"], name) and row["reason"] for row in reasons)]
faults += [f"{row['names']} excuses nothing" for row in reasons
           if not any(re.fullmatch(row["names"], name) for name in missing)]
if faults:
    sys.exit("\n".join(faults))
