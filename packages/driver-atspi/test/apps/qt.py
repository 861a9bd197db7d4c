"""The tests' window in Qt 5: qt.py VERSION TITLE [widgets]."""

import sys

from PyQt5 import QtCore, QtGui, sip
from PyQt5 import QtWidgets as Qt
from remote import PASSWORD, ROWS, SIZES, answer, count, labels, log, pointer, presses

app = Qt.QApplication(["qt5-sample"])
app.setQuitOnLastWindowClosed(False)
kept = []


def put(layout, child):
    layout.addLayout(child) if isinstance(child, Qt.QLayout) else layout.addWidget(child)
    return child


def button(layout, label, handler, kind=Qt.QPushButton):
    made = put(layout, kind(label))
    made.clicked.connect(lambda: handler())
    return made


def field(layout, label, widget):
    row = put(layout, Qt.QHBoxLayout())
    labels[label] = put(row, Qt.QLabel(label))
    return put(row, widget)


def rearrange():
    global temporary
    sip.delete(temporary)
    temporary = button(buttons, "Temporary", count)
    changing.setText("Changed")


def open_window(title, text, parent=None):
    other = Qt.QDialog(parent) if parent else Qt.QWidget()
    other.setWindowTitle(title)
    inside = Qt.QVBoxLayout(other)
    put(inside, Qt.QLabel(text))
    button(inside, "Dismiss", lambda: (log.append(f"dismiss {title}"), other.close()))
    other.show()
    kept.append(other)
    return other


def ask():
    log.append(f"answer {Qt.QMessageBox.question(window, 'Question', 'Really?') == Qt.QMessageBox.Yes}")


def add_dates():
    due = field(left, "Due", Qt.QDateTimeEdit(displayFormat="d MMM yyyy h:mm AP"))
    paid = field(left, "Paid", Qt.QDateEdit(displayFormat="MM.dd.yyyy"))
    commands["dates"] = lambda: [one.toString(QtCore.Qt.ISODate) for one in (due.dateTime(), paid.date())]


class Items(Qt.QListWidget):
    def dragEnterEvent(self, event):
        event.acceptProposedAction()

    dragMoveEvent = dragEnterEvent

    def dropEvent(self, _):
        log.append("drop")


window = Qt.QWidget(windowTitle=sys.argv[2])
columns = Qt.QHBoxLayout(window)
left = put(columns, Qt.QVBoxLayout())
buttons = put(left, Qt.QHBoxLayout())
button(buttons, "Count", count)
button(buttons, "Locked", count).setEnabled(False)
changing = button(buttons, "Changing", count)
button(buttons, "Rearrange", rearrange)
temporary = button(buttons, "Temporary", count)
name = field(left, "Name", Qt.QLineEdit("old"))
name.returnPressed.connect(lambda: log.append("submit"))
code = field(left, "Code", Qt.QLineEdit())
code.textChanged.connect(lambda text: code.setText(text.upper()))
field(left, "Serial", Qt.QLineEdit("A-1", readOnly=True))
password = field(left, "Password", Qt.QLineEdit(PASSWORD, echoMode=Qt.QLineEdit.Password))
subscribe = put(left, Qt.QCheckBox("Subscribe"))
items = put(left, Items(accessibleName="Items", acceptDrops=True, maximumHeight=110))
items.addItems(ROWS)

commands = {
    "state": lambda: {
        "presses": len(presses),
        "name": name.text(),
        "submitted": "submit" in log,
        "subscribed": subscribe.isChecked(),
        "scrolled": items.verticalScrollBar().value() > 0,
    },
    "password": password.text,
    "relabel": lambda old, new: labels[old].setText(new),
    "add dates": add_dates,
    "close": window.close,
    "retitle": window.setWindowTitle,
    "reveal": lambda: password.setEchoMode(Qt.QLineEdit.Normal),
    "focus password": password.setFocus,
    "open window": lambda title, text: open_window(title, text) and None,
    "open window with dialog": lambda title, text: open_window("Its dialog", text, open_window(title, text)) and None,
}


class Pad(Qt.QPushButton):
    def enterEvent(self, _):
        log.append("hover")

    def contextMenuEvent(self, _):
        log.append("secondary")

    def mouseMoveEvent(self, _):
        drag, data = QtGui.QDrag(self), QtCore.QMimeData()
        data.setText("pad")
        drag.setMimeData(data)
        drag.setPixmap(self.grab())
        drag.exec(QtCore.Qt.CopyAction)
        log.append("drag ended")


class Sketch(Qt.QPushButton):
    """Records the pointer's events."""

    KINDS = {QtCore.QEvent.MouseButtonPress: "down", QtCore.QEvent.MouseButtonDblClick: "down", QtCore.QEvent.MouseButtonRelease: "up", QtCore.QEvent.MouseMove: "move"}

    def event(self, event):
        if event.type() in self.KINDS:
            held = [("Shift", QtCore.Qt.ShiftModifier), ("Control", QtCore.Qt.ControlModifier)]
            pointer.append([self.KINDS[event.type()], event.x(), event.y(), *[name for name, mask in held if event.modifiers() & mask]])
        return super().event(event)


def add_widgets(right):
    top = put(right, Qt.QHBoxLayout())
    menu = Qt.QMenu(window)
    menu.addAction("Archive", lambda: log.append("archive"))
    put(top, Qt.QPushButton("Tools")).setMenu(menu)
    button(top, "Ask", ask)
    put(top, Qt.QToolButton(toolTip="Search", icon=window.style().standardIcon(Qt.QStyle.SP_DirIcon)))
    button(top, "Pad", lambda: log.append("pad"), Pad)

    size = field(right, "Size", Qt.QComboBox())
    size.addItems(SIZES)
    volume = field(right, "Volume", Qt.QSlider(QtCore.Qt.Horizontal, maximum=100))
    copies = field(right, "Copies", Qt.QSpinBox(minimum=1, maximum=9))
    field(right, "PIN", Qt.QLineEdit("90210443", echoMode=Qt.QLineEdit.Password))
    choices = put(right, Qt.QHBoxLayout())
    put(choices, Qt.QRadioButton("Tea", checked=True))
    coffee = put(choices, Qt.QRadioButton("Coffee"))
    wireless = put(right, Qt.QCheckBox("Wireless"))
    notes = put(right, Qt.QPlainTextEdit(accessibleName="Notes", maximumHeight=110))

    tabs = put(right, Qt.QTabWidget())
    for title in ["General", "Advanced"]:
        tabs.addTab(Qt.QLabel(f"{title} settings"), title)

    table = put(right, Qt.QTableWidget(len(ROWS), 2, accessibleName="Orders", maximumHeight=150))
    table.setHorizontalHeaderLabels(["Order", "Note"])
    table.setSelectionBehavior(table.SelectRows)
    table.setEditTriggers(table.NoEditTriggers)
    for row, text in enumerate(ROWS):
        table.setItem(row, 0, Qt.QTableWidgetItem(f"Order {text}"))
    table.cellDoubleClicked.connect(lambda row, _: log.append(f"open {row + 1}"))

    def hide_first_column():
        table.insertColumn(0)
        for row in range(len(ROWS)):
            table.setItem(row, 0, Qt.QTableWidgetItem("hidden"))
        table.hideColumn(0)

    commands["hide first column"] = hide_first_column
    commands["allow edits"] = lambda: table.setEditTriggers(table.EditKeyPressed)
    commands["cell"] = lambda row: table.item(row, 0).text()

    put(right, Sketch("Sketch", minimumHeight=60, mouseTracking=True))

    commands["widgets"] = lambda: {
        "size": size.currentText(),
        "volume": volume.value(),
        "copies": copies.value(),
        "drink": "Coffee" if coffee.isChecked() else "Tea",
        "wireless": wireless.isChecked(),
        "notes": notes.toPlainText(),
        "tab": tabs.currentIndex(),
        "order": next((index.row() + 1 for index in table.selectedIndexes()), None),
    }


if "widgets" in sys.argv:
    add_widgets(put(columns, Qt.QVBoxLayout()))
window.show()
notifier = QtCore.QSocketNotifier(0, QtCore.QSocketNotifier.Read, activated=lambda: answer(commands))
app.exec()
