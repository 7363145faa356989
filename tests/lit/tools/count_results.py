"""Prints the totals of a lit run, and fails unless every test that was selected passed."""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as results:
    codes = [test["code"] for test in json.load(results)["tests"] if test["code"] != "EXCLUDED"]
passed = codes.count("PASS")
print(f"{passed} passed, {len(codes) - passed} failed")
sys.exit(0 if codes and passed == len(codes) else 1)
