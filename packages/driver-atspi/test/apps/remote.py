"""What the test applications share: the state that they report, and the commands that a test sends them."""

import json
import os
import subprocess
import sys
import threading
import time

PASSWORD = "correct-horse-7-battery"
ROWS = [f"Row {number}" for number in range(1, 41)]
SIZES = ["Small", "Medium", "Large"]

presses = []
log = []
pointer = []
labels = {}
frozen_by_count = []


def count():
    presses.append(1)
    if frozen_by_count:
        time.sleep(600)


def start(*command):
    """Runs a program as this one's child, as a terminal does, and logs what it prints."""
    threading.Thread(target=lambda: log.append(subprocess.check_output(command, text=True).strip())).start()


COMMON = {"log": lambda: log, "pointer": lambda: pointer, "start": start, "freeze on count": lambda: frozen_by_count.append(1)}


def answer(commands):
    """Runs the command on the next line of standard input, and prints its result as one line of JSON."""
    line = sys.stdin.readline()
    if not line:
        os._exit(0)
    name, *arguments = json.loads(line)
    print(json.dumps({**COMMON, **commands}[name](*arguments)), flush=True)
    return True
