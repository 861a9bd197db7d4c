import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { attachAtspi } from '../src/index.ts';
import { handle, signal, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

/** A window `w` with a column to `add` to. `step` is called for each line of input, and "ready" is printed once. */
const qt = (body) => `
from PyQt5.QtWidgets import *
from PyQt5.QtCore import *
app = QApplication(['trap']); w = QWidget(windowTitle='Main'); add = QVBoxLayout(w).addWidget; w.resize(500, 300)
${body}
w.show(); print('ready'); app.exec()`;

const gtk = (version, body) => `
import gi, sys
gi.require_version('Gtk', '${version}.0')
from gi.repository import Gtk, GLib, Gdk
w = Gtk.Window(title='Main', default_width=500, default_height=300); column = Gtk.Box(orientation=1, spacing=4)
${version === 3 ? 'w.add(column); add = column.add' : 'w.set_child(column); add = column.append'}
def field(label, entry):
    row = Gtk.Box(); add(row)
    for part in (Gtk.Label(label=label), entry): ${version === 3 ? 'row.add' : 'row.append'}(part)
    return entry
${body}
GLib.io_add_watch(0, 0, GLib.IO_IN, lambda *_: (sys.stdin.readline(), step(), print('stepped')))
w.${version === 3 ? 'show_all' : 'present'}(); print('ready'); GLib.MainLoop().run()`;

const refused = (words) => ({ code: 'not_actionable', message: expect.stringContaining(words) });

describe.skipIf(!hasDesktop)('what toolkits would let through', () => {
  const desktop = useDesktop();

  async function start(source) {
    const child = spawn('/usr/bin/python3', ['-uc', source], { env: desktop.env, stdio: ['pipe', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
    });
    const printed = [];
    createInterface(child.stdout).on('line', (line) => printed.push(line));
    const heard = async (line) => {
      await expect.poll(() => printed).toContain(line);
      printed.splice(printed.indexOf(line), 1);
    };
    await heard('ready');
    return { printed, step: () => child.stdin.write('\n') && heard('stepped') };
  }

  async function open(source) {
    const started = await start(source);
    const driver = await vi.waitFor(() => attachAtspi({ ...desktop, windowTitle: 'Main' }), 10_000);
    onTestFinished(() => driver.close());
    const window = handle(driver);
    await expect.poll(async () => (await window.all({})).length).toBeGreaterThan(1);
    return { ...started, ...window };
  }

  test('no key is sent while another program holds the keyboard, even with a banner showing', async () => {
    const app = await open(
      gtk(
        3,
        `field('Name', Gtk.Entry())
def step(): w.banner = Gtk.Window(type=1, transient_for=w, child=Gtk.Label(label='Saved')); w.banner.show_all()`,
      ),
    );
    await app.act('Name', { kind: 'focus' });
    await app.step();
    const other = await start(
      gtk(
        3,
        `w = Gtk.Window(type=1); w.move(1300, 700); w.connect('key-press-event', lambda *_: print('key'))
def step(): Gdk.Display.get_default().get_default_seat().grab(w.get_window(), Gdk.SeatCapabilities.ALL, False)`,
      ),
    );
    await other.step();
    await expect(app.key({ role: 'window' }, 'x')).rejects.toMatchObject(refused('holds the keyboard'));
    expect(other.printed).toEqual([]);
  });

  test('a GTK 4 field is secure whatever it hides its text with, and one of alike characters is not', async () => {
    const app = await open(
      gtk(
        4,
        `for mask in 'x*\\0': field('Word', Gtk.Entry(text='x-hunter2', visibility=False)).set_invisible_char(mask)
for text in ('111', '*', 'e\\u0301'): field('Plain', Gtk.Entry(text=text))`,
      ),
    );
    expect((await app.all({ label: 'Word' })).map(({ secure }) => secure)).toEqual([true, true, true]);
    expect((await app.all({ label: 'Plain' })).map(({ value }) => value)).toEqual(['111', '*', 'e\u0301']);
  });

  test('any kind of field is secure if its label asks for a secret', async () => {
    const app = await open(
      qt(`form = QWidget(); add(form); row = QFormLayout(form).addRow
row('Passphrase', QComboBox(editable=True, currentText='hunter2')); row('PIN', QSpinBox(maximum=9999, value=4711))
row('Card number', QLineEdit('4111 1111', readOnly=True))`),
    );
    const { elements } = await app.observe();
    expect(elements.filter(({ secure }) => secure)).toHaveLength(3);
    expect(JSON.stringify(elements)).not.toMatch(/hunter2|4711|4111/);
  });

  test('the rows of a Qt tree keep their refs, and can be pressed and expanded', async () => {
    const app = await open(
      qt(`tree = QTreeWidget(); add(tree); QTreeWidgetItem(QTreeWidgetItem(tree, ['Parent']), ['Child'])
tree.itemClicked.connect(lambda item: print(item.text(0)))`),
    );
    await app.press('Parent');
    await app.key('Parent', 'ArrowRight');
    await app.press('Child');
    expect(app.printed).toEqual(['Parent', 'Child']);
  });

  test("a screenshot leaves out the popover of the application's other window", async () => {
    const app = await open(
      gtk(
        4,
        `field('Name', Gtk.Entry()); anchor = Gtk.Label(label='Anchor'); other = Gtk.Window(title='Other', child=anchor); other.present()
def step():
    popover = Gtk.Popover(autohide=False, child=Gtk.Label(use_markup=True, label='<span background="#f0f">Salary</span>'))
    popover.set_parent(anchor); popover.popup()`,
      ),
    );
    await app.step();
    await app.set('Name', 'Ada');
    const { data } = PNG.sync.read(Buffer.from((await app.driver.screenshot(signal)).data, 'base64'));
    expect(new Set(new Uint32Array(new Uint8Array(data).buffer))).not.toContain(0xffff00ff);
  });

  test("another window's dialog stays outside when that window hides", async () => {
    const app = await open(
      gtk(
        3,
        `add(Gtk.Button(label='Ours')); other = Gtk.Window(title='Other'); other.show_all()
dialog = Gtk.Dialog(title='Theirs', transient_for=other); dialog.add_button('Wipe', 1); dialog.show_all()
step = other.hide`,
      ),
    );
    await app.step();
    expect(JSON.stringify(await app.observe())).not.toMatch(/Theirs|Wipe/);
  });

  test.each([
    [
      'Qt',
      qt(`QCheckBox('Agree', w).move(60, 20); QPushButton('Delete all', w, clicked=print).setGeometry(0, 0, 300, 80)`),
    ],
    [
      'GTK 3',
      gtk(
        3,
        `under = Gtk.Button(label='Agree'); under.connect('clicked', print); both = Gtk.Overlay(child=under); add(both)
both.add_overlay(Gtk.Button(label='Delete all'))`,
      ),
    ],
  ])('a covered element is refused on %s', async (_, source) => {
    const app = await open(source);
    await expect(app.press('Agree')).rejects.toMatchObject(refused('covered by the button "Delete all"'));
    expect(app.printed).toEqual([]);
  });

  test('a second press follows a row that moved while the first could still count as half a double click', async () => {
    const app = await open(
      qt(`rows = QListWidget(); rows.addItems(['Keep', 'Other']); add(rows)
rows.itemClicked.connect(lambda item: (print(item.text()), QTimer.singleShot(400, lambda: rows.insertItem(0, 'New'))))`),
    );
    await app.press('Keep');
    const second = await app.press('Keep').then(
      () => ['Keep'],
      () => [],
    );
    expect(app.printed).toEqual(['Keep', ...second]);
  });

  test('on GTK 4, an open list with several options of the label is closed, and none is chosen', async () => {
    const app = await open(
      gtk(
        4,
        `plan = field('Plan', Gtk.DropDown.new_from_strings(['Free', 'Pro', 'Pro']))
step = lambda: print(plan.get_selected())`,
      ),
    );
    await expect(app.set({ role: 'combobox' }, 'Pro')).rejects.toMatchObject({
      code: 'value_mismatch',
      actual: 'Free',
      message: expect.stringContaining('several options "Pro"'),
    });
    await app.step();
    expect([app.printed, (await app.find({ role: 'combobox' })).expanded]).toEqual([['0'], false]);
  });

  describe('on GTK 4, where the focus takes a click', () => {
    const TWO_FIELDS = `field('First', Gtk.Entry()); name = field('Name', Gtk.Entry(text='old')); step = lambda: None
clicks = Gtk.GestureClick(propagation_phase=1); w.add_controller(clicks)`;

    test('a paste is refused before that click', async () => {
      const app = await open(gtk(4, `${TWO_FIELDS}; clicks.connect('pressed', lambda *_: print('click'))`));
      await start(gtk(3, `w.set_title('Other'); Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).set_text('elsewhere', -1)`));
      await expect(app.key('Name', 'Control+v')).rejects.toMatchObject(refused('clipboard'));
      await app.step();
      expect(app.printed).toEqual([]);
    });

    test.each([
      { kind: 'press_key', key: 'a' },
      { kind: 'set_value', value: 'new' },
    ])('$kind is in doubt, and not refused, if the click disables the field', async (action) => {
      const app = await open(gtk(4, `${TWO_FIELDS}; clicks.connect('pressed', lambda *_: name.set_sensitive(False))`));
      const error = await app.act('Name', action).catch((thrown) => thrown);
      expect([error.code, error.message]).toEqual([undefined, expect.stringMatching(/^Input was sent.* is disabled/)]);
    });
  });

  test('what the application copied is pasted, and by no route what another program did', async () => {
    const app = await open(
      gtk(3, `name = field('Name', Gtk.Entry(text='old')); step = lambda: print(name.get_text())`),
    );
    await start(gtk(3, `w.set_title('Other'); Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).set_text('elsewhere', -1)`));
    for (const key of ['Control+v', 'Shift+Insert']) {
      await expect(app.key('Name', key)).rejects.toMatchObject(refused('clipboard'));
    }
    await app.press('Name', { button: 'secondary' });
    await expect(app.press('Paste')).rejects.toMatchObject(refused('clipboard'));
    await expect(app.key({ role: 'menu' }, 'p')).rejects.toMatchObject(refused('clipboard'));
    await app.press('Select All');
    for (const key of ['Control+c', 'End', 'Control+v']) await app.key('Name', key);
    await app.step();
    expect(app.printed).toEqual(['oldold']);
  });

  test('nothing is pasted in a window that has a secure field, since it may have been copied from there', async () => {
    const app = await open(
      gtk(
        3,
        `field('Name', Gtk.Entry()); card = field('Card number', Gtk.Entry(text='4111'))
step = lambda: (card.select_region(0, -1), card.copy_clipboard())`,
      ),
    );
    await app.step();
    await expect(app.key('Name', 'Control+v')).rejects.toMatchObject(refused('secure field'));
  });

  test('a disabled option is not chosen', async () => {
    const app = await open(
      gtk(
        3,
        `plans = Gtk.ListStore(str, bool); plans.append(['Free', True]); plans.append(['Locked', False])
box = field('Plan', Gtk.ComboBox(model=plans)); cell = Gtk.CellRendererText(); box.pack_start(cell, True)
box.add_attribute(cell, 'text', 0); box.add_attribute(cell, 'sensitive', 1); box.connect('changed', print)`,
      ),
    );
    await expect(app.set('Plan', 'Locked')).rejects.toMatchObject(refused('disabled'));
    expect(app.printed).toEqual([]);
  });

  test('a Qt group box is toggled, and a field inside a menu gets no key', async () => {
    const app = await open(
      qt(`add(QGroupBox('Extras', checkable=True, checked=False, toggled=print)); menu = QMenu(w); inside = QWidgetAction(menu)
entry = QLineEdit(echoMode=2, textEdited=print); inside.setDefaultWidget(entry); menu.addAction(inside)
menu.aboutToShow.connect(entry.setFocus); opener = QPushButton('Sign in'); opener.setMenu(menu); add(opener)`),
    );
    await app.press('Extras');
    await app.press('Sign in');
    await expect(app.key({ role: 'menu' }, 'x')).rejects.toMatchObject(refused('cannot be read'));
    expect(app.printed).toEqual(['True']);
  });
});
