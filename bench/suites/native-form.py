"""A GTK 3 form whose widgets are all in view: native-form.py TITLE COUNT."""

import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

TITLE, COUNT = sys.argv[1], int(sys.argv[2])
COLUMNS = 25

window = Gtk.Window(title=TITLE)
compact = Gtk.CssProvider()
compact.load_from_data(b"* { font-size: 9px; min-height: 0; padding: 0 1px; } check { min-height: 10px; }")
Gtk.StyleContext.add_provider_for_screen(window.get_screen(), compact, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)

# A field is named by the text beside it and the buttons are all alike, so that labels and contexts are worked out too.
KINDS = [
    lambda number: Gtk.Label(label=f"Item {number}"),
    lambda number: Gtk.Entry(text=str(number), width_chars=4),
    lambda number: Gtk.CheckButton(label=f"Keep {number}"),
    lambda number: Gtk.Label(label=f"Note {number}"),
    lambda number: Gtk.Button(label="Edit"),
]
grid = Gtk.Grid()
for index in range(COUNT):
    grid.attach(KINDS[index % len(KINDS)](index // len(KINDS) + 1), index % COLUMNS, index // COLUMNS, 1, 1)
window.add(grid)
window.show_all()
Gtk.main()
