"""The room's Wi-Fi, for a QR code that joins it. It is never saved or sent."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, text_box
from throneroom.ui.widgets.layout import STRETCH, column, row

LONGEST_NAME, LONGEST_PASSWORD = 32, 63


def ask_for_wifi(table: TableContext) -> None:
    """In a window of its own, because the join screen is rebuilt whenever someone sits down."""
    asking = QDialog(QApplication.activeWindow())
    asking.setWindowTitle("Wi-Fi code")
    asking.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    asking.setMinimumWidth(px(380))
    name = text_box("Wi-Fi name", "Empty for no code", LONGEST_NAME, table.wifi[0])
    password = text_box("Wi-Fi password", "None", LONGEST_PASSWORD, table.wifi[1])

    def show() -> None:
        table.wifi = name.text(), password.text()
        asking.accept()
        table.wifi_changed.emit()

    note = label("Anyone who sees the code can read the password.", tone="faint", wrap=True)
    fields = label("Wi-Fi name"), name, label("Password"), password
    keys = row(STRETCH, button("Cancel", asking.reject), done := button("Done", show, "main"))
    asking.setLayout(column(*fields, note, keys, gap=8, margin=16))
    done.setDefault(True)
    asking.open()
