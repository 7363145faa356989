"""Reads llvm-cov's summary, and fails under 90% of all lines, or if a file has none that ran."""

import json
import sys

LEAST_PERCENT = 90

data = json.load(sys.stdin)["data"][0]
lines = {file["filename"]: file["summary"]["lines"] for file in data["files"]}
for name in sorted(lines, key=lambda name: float(lines[name]["percent"]))[:10]:
    print(f"{lines[name]['percent']:5.1f}% {name}")
total = data["totals"]["lines"]
print(f"{total['percent']:.1f}% of {total['count']} lines in {len(lines)} files")
sys.exit(total["percent"] < LEAST_PERCENT or any(each["count"] and not each["covered"] for each in lines.values()))
