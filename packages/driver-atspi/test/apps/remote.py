"""What the test applications share: the state that they report, and the commands that a test sends them."""

import json
import os
import sys

PASSWORD = "correct-horse-7-battery"
ROWS = [f"Row {number}" for number in range(1, 301)]
SIZES = ["Small", "Medium", "Large"]

presses = []
log = []


def answer(commands):
    """Runs the command on the next line of standard input, and prints its result as one line of JSON."""
    line = sys.stdin.readline()
    if not line:
        os._exit(0)
    name, *arguments = json.loads(line)
    print(json.dumps(commands[name](*arguments)), flush=True)
    return True
