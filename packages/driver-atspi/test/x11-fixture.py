"""A GTK 3 window of one colour under a text box. Prints what it receives as JSON lines, and runs commands from stdin."""
import json
import sys

import gi

gi.require_version('Gtk', '3.0')
gi.require_version('Gdk', '3.0')
from gi.repository import Gdk, GLib, Gtk

title, colour, x, y, *options = sys.argv[1:]


def report(**event):
    print(json.dumps(event), flush=True)


def coloured(widget, value):
    style = Gtk.CssProvider()
    style.load_from_data(f'* {{ background: {value}; }}'.encode())
    widget.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
    return widget


def on_key(_, event):
    if not Gdk.keyval_name(event.keyval).endswith('_L'):
        names = {'Control': Gdk.ModifierType.CONTROL_MASK, 'Alt': Gdk.ModifierType.MOD1_MASK, 'Shift': Gdk.ModifierType.SHIFT_MASK}
        report(key='+'.join([name for name, mask in names.items() if event.state & mask] + [Gdk.keyval_name(event.keyval)]))


def on_button(_, event):
    double = event.type != Gdk.EventType.BUTTON_PRESS
    report(pointer='double' if double else f'button {event.button} at {event.x_root:.0f},{event.y_root:.0f}')


window = Gtk.Window(title=title, default_width=300, default_height=200)
if 'alpha' in options:
    window.set_visual(window.get_screen().get_rgba_visual())
view = Gtk.TextView()
text = view.get_buffer()
text.connect('changed', lambda _: report(text=text.props.text))
scroller = Gtk.ScrolledWindow(height_request=40)
scroller.add(view)
pad = coloured(Gtk.EventBox(), colour)
pad.add_events(Gdk.EventMask.SCROLL_MASK)
pad.connect('button-press-event', on_button)
pad.connect('scroll-event', lambda _, event: report(pointer=f'wheel {event.direction.value_nick}'))
box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
box.pack_start(scroller, False, False, 0)
box.pack_start(pad, True, True, 0)
window.add(box)
window.connect('key-press-event', on_key)
window.move(int(x), int(y))
window.show_all()
menu = Gtk.Menu(attach_widget=pad)
item = Gtk.MenuItem(label='Choose')
item.connect('activate', lambda _: report(pointer='chosen'))
menu.append(item)
menu.show_all()


def dialog():
    child = coloured(Gtk.Window(title='Dialog', transient_for=window, modal=True), '#00ff00')
    child.set_default_size(200, 100)
    child.move(int(x) + 200, int(y) + 150)
    child.show_all()


def paint_late():
    window.get_window().freeze_updates()
    GLib.timeout_add(3000, window.get_window().thaw_updates)
    report(text='late')


commands = {
    'paint late': paint_late,
    'menu': lambda: menu.popup_at_widget(pad, Gdk.Gravity.CENTER, Gdk.Gravity.NORTH_WEST, None),
    'dialog': dialog,
    'overhang': lambda: window.move(1500, 100),
    'minimise': window.iconify,
    'shadow': lambda: window.get_window().set_shadow_width(1, 2, 3, 4),
    'copy': lambda: Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).set_text('copied', -1),
}


def on_command(channel, _):
    line = channel.readline().strip()
    if not line:
        Gtk.main_quit()
        return False
    commands[line]()
    return True


GLib.io_add_watch(GLib.IOChannel.unix_new(0), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_command)
Gtk.main()
