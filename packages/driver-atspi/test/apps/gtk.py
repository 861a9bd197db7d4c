"""The tests' window in GTK 3 or 4: gtk.py VERSION TITLE [widgets]."""

import sys

import gi
from remote import PASSWORD, ROWS, SIZES, answer, count, labels, log, pointer, presses

VERSION, TITLE = sys.argv[1:3]
FOUR = VERSION == "4"
gi.require_version("Gtk", f"{VERSION}.0")
gi.require_version("Gdk", f"{VERSION}.0")
from gi.repository import Gdk, Gio, GLib, Gtk

GLib.set_prgname(f"gtk{VERSION}-sample")
Gtk.init() if FOUR else Gtk.init([])


def put(parent, child):
    if not FOUR:
        parent.add(child)
        child.show_all()
    elif isinstance(parent, (Gtk.Box, Gtk.ListBox)):
        parent.append(child)
    else:
        parent.set_child(child)
    return child


def box(parent, vertical=False):
    return put(parent, Gtk.Box(orientation=Gtk.Orientation(int(vertical)), spacing=6))


def button(parent, label, handler):
    made = put(parent, Gtk.Button(label=label))
    made.connect("clicked", lambda _: handler())
    return made


def field(parent, label, widget):
    row = box(parent)
    labels[label] = put(row, Gtk.Label(label=label))
    return put(row, widget)


def named(widget, label):
    if FOUR:
        widget.update_property([Gtk.AccessibleProperty.LABEL], [label])
    else:
        widget.get_accessible().set_name(label)
    return widget


def scroller(parent, label, content):
    made = put(parent, named(Gtk.ScrolledWindow(min_content_height=110, min_content_width=220), label))
    put(made, content)
    return made


def rearrange():
    global temporary
    buttons.remove(temporary)
    temporary = button(buttons, "Temporary", count)
    changing.set_label("Changed")


def shout(entry):
    if entry.get_text() != entry.get_text().upper():
        GLib.idle_add(lambda: entry.set_text(entry.get_text().upper()), priority=GLib.PRIORITY_HIGH)


def open_window(title, text, parent=None, modal=False):
    other = Gtk.Window(title=title, transient_for=parent, modal=modal)
    inside = box(other, True)
    put(inside, Gtk.Label(label=text))
    button(inside, "Dismiss", lambda: (log.append(f"dismiss {title}"), other.destroy()))
    other.present()
    return other


def ask():
    dialog = Gtk.MessageDialog(transient_for=window, modal=True, text="Really?", buttons=Gtk.ButtonsType.YES_NO)
    dialog.set_title("Unsaved changes")
    dialog.connect("response", lambda _, id: (log.append(f"answer {id == Gtk.ResponseType.YES}"), dialog.destroy()))
    dialog.present() if FOUR else dialog.run()


def cover():
    """GTK 3 only: fills the screen with magenta, and stays on top."""
    window.override_background_color(Gtk.StateFlags.NORMAL, Gdk.RGBA(1, 0, 1, 1))
    window.set_keep_above(True)
    window.maximize()


def add_pages():
    """GTK 3 only: a stack whose second page is an icon view."""
    folders = Gtk.ListStore(str)
    folders.append(["Letters"])
    stack = Gtk.Stack()
    stack.add_titled(Gtk.Label(label="Welcome"), "start", "Start")
    stack.add_titled(Gtk.IconView(model=folders, text_column=0), "folders", "Folders")
    put(left, Gtk.StackSwitcher(stack=stack))
    put(left, stack)


window = Gtk.Window(title=TITLE)
columns = box(window)
left = box(columns, True)
buttons = box(left)
button(buttons, "Count", count)
button(buttons, "Locked", count).set_sensitive(False)
changing = button(buttons, "Changing", count)
button(buttons, "Rearrange", rearrange)
temporary = button(buttons, "Temporary", count)
name = field(left, "Name", Gtk.Entry(text="old"))
name.connect("activate", lambda _: log.append("submit"))
field(left, "Code", Gtk.Entry()).connect("changed", shout)
field(left, "Serial", Gtk.Entry(text="A-1", editable=False))
password = field(left, "Password", Gtk.PasswordEntry(text=PASSWORD) if FOUR else Gtk.Entry(text=PASSWORD, visibility=False))
subscribe = put(left, Gtk.CheckButton(label="Subscribe"))
rows = Gtk.ListBox()
for text in ROWS:
    put(rows, Gtk.Label(label=text))
items = scroller(left, "Items", rows)

commands = {
    "state": lambda: {
        "presses": len(presses),
        "name": name.get_text(),
        "submitted": "submit" in log,
        "subscribed": subscribe.get_active(),
        "scrolled": items.get_vadjustment().get_value() > 0,
    },
    "password": password.get_text,
    "add drawing": lambda: put(left, named(Gtk.DrawingArea(can_focus=True, height_request=120), "Chart")) and None,
    "relabel": lambda old, new: labels[old].set_label(new),
    "cover": cover,
    "add pages": add_pages,
    "close": window.destroy,
    "retitle": window.set_title,
    "reveal": lambda: (password.get_delegate() if FOUR else password).set_visibility(True),
    "focus password": lambda: password.grab_focus() and None,
    "open window": lambda title, text: open_window(title, text) and None,
    "open window with dialog": lambda title, text: open_window("Its dialog", text, open_window(title, text)) and None,
}


def make_draggable(source, target):
    if FOUR:
        drag = Gtk.DragSource(content=Gdk.ContentProvider.new_for_value("pad"), propagation_phase=Gtk.PropagationPhase.CAPTURE)
        drag.connect("drag-end", lambda *_: log.append("drag ended"))
        source.add_controller(drag)
        drop = Gtk.DropTarget.new(str, Gdk.DragAction.COPY)
        drop.connect("drop", lambda *_: log.append("drop") or True)
        target.add_controller(drop)
    else:
        source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
        source.drag_source_add_text_targets()
        source.connect("drag-data-get", lambda _, __, data, *___: data.set_text("pad", -1))
        source.connect("drag-end", lambda *_: log.append("drag ended"))
        target.drag_dest_set(Gtk.DestDefaults.ALL, [], Gdk.DragAction.COPY)
        target.drag_dest_add_text_targets()
        target.connect("drag-data-received", lambda *_: log.append("drop"))


def watch_pointer(widget):
    """Records the pointer's events, from the widget's top left."""

    def record(kind, x, y, state):
        held = [("Shift", Gdk.ModifierType.SHIFT_MASK), ("Control", Gdk.ModifierType.CONTROL_MASK)]
        pointer.append([kind, round(x), round(y), *[name for name, mask in held if state & mask]])

    def record_four(kind, controller, x, y):
        record(kind, x, y, controller.get_current_event_state())

    if FOUR:
        motion, drag = Gtk.EventControllerMotion(), Gtk.GestureDrag(propagation_phase=Gtk.PropagationPhase.CAPTURE)
        motion.connect("motion", lambda *event: record_four("move", *event))
        drag.connect("drag-begin", lambda *event: (record_four("down", *event), drag.set_state(Gtk.EventSequenceState.CLAIMED)))
        for name, kind in [("drag-update", "move"), ("drag-end", "up")]:
            drag.connect(name, lambda _, x, y, kind: record_four(kind, drag, drag.get_start_point()[1] + x, drag.get_start_point()[2] + y), kind)
        widget.add_controller(motion)
        widget.add_controller(drag)
    else:
        kinds = {Gdk.EventType.BUTTON_PRESS: "down", Gdk.EventType.BUTTON_RELEASE: "up", Gdk.EventType.MOTION_NOTIFY: "move"}
        widget.add_events(Gdk.EventMask.POINTER_MOTION_MASK)
        widget.connect("event", lambda _, event: event.type in kinds and record(kinds[event.type], *event.get_coords()[1:], event.get_state()[1]))


def add_widgets(right):
    menu = Gio.Menu()
    menu.append("Archive", "sample.archive")
    group = Gio.SimpleActionGroup()
    archive = Gio.SimpleAction(name="archive")
    archive.connect("activate", lambda *_: log.append("archive"))
    group.add_action(archive)
    window.insert_action_group("sample", group)
    top = box(right)
    put(top, Gtk.MenuButton(label="Tools", menu_model=menu))
    button(top, "Ask", ask)
    icon = put(top, Gtk.Button.new_from_icon_name("edit-find", *([] if FOUR else [Gtk.IconSize.BUTTON])))
    icon.set_tooltip_text("Search")

    size = field(right, "Size", Gtk.DropDown.new_from_strings(SIZES) if FOUR else Gtk.ComboBoxText())
    if not FOUR:
        for text in SIZES:
            size.append_text(text)
        size.set_active(0)
    volume = field(right, "Volume", Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 100, 1))
    volume.set_hexpand(True)
    copies = field(right, "Copies", Gtk.SpinButton.new_with_range(1, 9, 1))
    field(right, "PIN", Gtk.Entry(text="90210443", visibility=False))
    choices = box(right)
    tea = put(choices, (Gtk.CheckButton if FOUR else Gtk.RadioButton)(label="Tea", active=True))
    coffee = put(choices, (Gtk.CheckButton if FOUR else Gtk.RadioButton)(label="Coffee", group=tea))
    wireless = field(right, "Wireless", Gtk.Switch())
    notes = Gtk.TextView()
    scroller(right, "Notes area", named(notes, "Notes"))

    tabs = put(right, Gtk.Notebook())
    for title in ["General", "Advanced"]:
        page = Gtk.Label(label=f"{title} settings", visible=True)
        tabs.append_page(page, Gtk.Label(label=title))

    if FOUR:
        factory = Gtk.SignalListItemFactory()
        factory.connect("setup", lambda _, item: item.set_child(Gtk.Label()))
        factory.connect("bind", lambda _, item: item.get_child().set_label(item.get_item().get_string()))
        selection = Gtk.SingleSelection(model=Gtk.StringList.new([f"Order {text}" for text in ROWS]), autoselect=False, can_unselect=True)
        selection.set_selected(Gtk.INVALID_LIST_POSITION)
        table = Gtk.ColumnView(model=selection)
        table.append_column(Gtk.ColumnViewColumn(title="Order", factory=factory, expand=True))
        table.connect("activate", lambda _, row: log.append(f"open {row + 1}"))
        chosen = lambda: selection.get_selected() + 1 if selection.get_selected_item() else None
    else:
        store = Gtk.ListStore(str, str, bool)
        for text in ROWS:
            store.append([f"Order {text}", "", False])
        table = Gtk.TreeView(model=store)
        commands["note"] = lambda row, text: store.set_value(store.get_iter(row), 1, text)
        for index, title in enumerate(["Order", "Note"]):
            table.append_column(Gtk.TreeViewColumn(title, Gtk.CellRendererText(), text=index))
        paid = Gtk.CellRendererToggle()
        paid.connect("toggled", lambda _, path: store.set_value(store.get_iter(path), 2, not store[path][2]))
        table.append_column(Gtk.TreeViewColumn("Paid", paid, active=2))
        table.connect("row-activated", lambda _, path, __: log.append(f"open {path[0] + 1}"))
        chosen = lambda: next((path[0] + 1 for path in table.get_selection().get_selected_rows()[1]), None)
    scroller(right, "Orders area", named(table, "Orders"))

    pad = button(top, "Pad", lambda: log.append("pad"))
    if FOUR:
        motion, click = Gtk.EventControllerMotion(), Gtk.GestureClick(button=3)
        motion.connect("enter", lambda *_: log.append("hover"))
        click.connect("pressed", lambda *_: log.append("secondary"))
        pad.add_controller(motion)
        pad.add_controller(click)
    else:
        pad.connect("enter-notify-event", lambda *_: log.append("hover"))
        pad.connect("button-press-event", lambda _, event: log.append("secondary") if event.button == 3 else None)

    make_draggable(pad, items)
    labels["Sketch"] = put(right, Gtk.Button(label="Sketch", height_request=60))
    watch_pointer(labels["Sketch"])

    commands["widgets"] = lambda: {
        "size": SIZES[size.get_selected() if FOUR else size.get_active()],
        "volume": volume.get_value(),
        "copies": copies.get_value(),
        "drink": "Coffee" if coffee.get_active() else "Tea",
        "wireless": wireless.get_active(),
        "notes": notes.get_buffer().props.text,
        "tab": tabs.get_current_page(),
        "order": chosen(),
    }


if "widgets" in sys.argv:
    add_widgets(box(columns, True))
window.present()
GLib.io_add_watch(0, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, lambda *_: answer(commands))
GLib.MainLoop().run()
