"""One dark theme, one spacing scale, one text face."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

GROUND = "#14161b"
PANEL = "#1c1f27"
RAISED = "#2a2f3b"
EDGE = "#3b4252"
TEXT = "#ece8df"
FAINT = "#a0a6b4"
GOLD = "#e2b85c"
GOOD = "#86d494"
BAD = "#ff8f85"
TONES = {"plain": TEXT, "good": GOOD, "bad": BAD, "faint": FAINT}

TEXT_FACE = "Fira Sans"
DISPLAY_FACE = "Cinzel"
BIG_PAGE = QSize(1024, 576)
"""The big layout is drawn for this size and scaled to its window: text is 26 px at 1080p."""
LOBBY_PAGE = QSize(1120, 630)
"""The lobby's pages are drawn for this size, and grow with a window that is well beyond it."""
LEAST_GROWTH = 1.25
FAR_TRACKING, FAR_WORD_GAP = 104, 0.06
"""Light letters on a dark ground run together at a distance, unless set apart as on a road sign."""
FAR_FAINT = "#c9ccd4"

_scale = 1.0
_far = False


def px(size: float) -> int:
    return round(size * _scale)


def is_far() -> bool:
    return _far


def small(size: float) -> int:
    """For small print."""
    return px(14 if _far else size)


def font(size: float, *, bold: bool = False, face: str = TEXT_FACE, dark: bool = False) -> QFont:
    """`size` is in pixels, as given: pass it through `px` for text that should scale.

    `dark` is for ink on paper, which from afar grows thinner, where light type grows fatter.
    """
    made = QFont([face, TEXT_FACE])
    made.setPixelSize(max(1, round(size)))
    made.setBold(bold)
    spaced = _far and face == TEXT_FACE and not dark
    if _far:  # a painter takes whatever a font leaves unset from the application's
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, FAR_TRACKING if spaced else 100)
        made.setWordSpacing(size * FAR_WORD_GAP * spaced)
    if spaced and bold:
        made.setWeight(QFont.Weight.DemiBold)
    if bold and face == DISPLAY_FACE:
        made.setVariableAxis(QFont.Tag("wght"), 800)
    return made


@cache
def _load_fonts() -> None:
    text = files("fontpkg_fira_sans") / "files"
    cuts = "Regular", "SemiBold", "Bold", "Italic", "BoldItalic"
    styles = [text / f"FiraSans-{cut}.ttf" for cut in cuts]
    for file in (*styles, *(files("fontpkg_cinzel") / "files").iterdir()):
        QFontDatabase.addApplicationFont(str(file))


def big_scale(window: QSize) -> float:
    return min(window.width() / BIG_PAGE.width(), window.height() / BIG_PAGE.height())


def desk_scale() -> float:
    """A 4K television is often left at 100%."""
    return max(1, min(screen.size().height() for screen in QApplication.screens()) // 1080)


def lobby_scale(window: QSize) -> float:
    grown = min(window.width() / LOBBY_PAGE.width(), window.height() / LOBBY_PAGE.height())
    return round(grown, 2) if grown >= LEAST_GROWTH * desk_scale() else desk_scale()


def scale_now() -> float:
    return _scale


def apply(*, scale: float | None = None, far: bool = False) -> None:
    """Widgets made before a change of size keep their old measurements.

    A screen that is read from `far` has no small print.
    """
    global _scale, _far
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    scale = scale or desk_scale()
    if (scale, far) == (_scale, _far) and app.styleSheet():
        return
    _scale, _far = scale, far
    _load_fonts()
    palette = QPalette(QColor(RAISED), QColor(GROUND))
    role = QPalette.ColorRole
    colours = {
        role.Base: GROUND,
        role.Highlight: GOLD,
        role.HighlightedText: GROUND,
        role.Link: GOLD,
    }
    colours |= dict.fromkeys((role.WindowText, role.Text, role.ButtonText), TEXT)
    for part, colour in (colours | {role.PlaceholderText: FAINT}).items():
        palette.setColor(part, QColor(colour))
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setPalette(palette)
    app.setFont(font(px(14)))
    app.setStyleSheet(_style_sheet())


def _style_sheet() -> str:
    faint, bold = (FAR_FAINT, 600) if _far else (FAINT, 700)
    inks = TONES | {"faint": faint}
    tones = "".join(f'QLabel[tone="{t}"] {{ color: {colour}; }}' for t, colour in inks.items())
    art = str(files("throneroom_assets") / "app").replace("\\", "/")
    return f"""
    {tones}
    QLabel[look="title"] {{ font: bold {px(24)}px "{DISPLAY_FACE}"; color: {GOLD}; }}
    QLabel[look="heading"] {{ font: bold {px(16)}px "{DISPLAY_FACE}"; color: {GOLD}; }}
    QLabel[look="caption"] {{ font-size: {small(12)}px; font-weight: {bold}; color: {faint}; }}
    QLabel[look="code"] {{ font-size: {px(26)}px; font-weight: bold; }}
    QLabel[look="lead"] {{ font-size: {px(16)}px; }}
    QLabel[look="strong"] {{ font-weight: {bold}; }}
    QFrame[look="panel"] {{ background: {PANEL}; }}
    QLabel[look="notice"] {{
        background: {GOLD}; color: {GROUND}; font-weight: bold; padding: {px(4)}px {px(12)}px; }}
    QFrame[look="card"] {{
        background: {PANEL}; border: 1px solid {EDGE}; border-radius: {px(10)}px; }}
    QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
    QPushButton {{
        background: {RAISED}; border: 2px solid {RAISED}; border-radius: {px(6)}px;
        padding: {px(5)}px {px(12)}px; outline: none; }}
    QPushButton:hover {{ background: {EDGE}; }}
    QPushButton:disabled {{ color: {FAINT}; background: transparent; }}
    QPushButton:checked {{ background: #785c1e; border-color: {GOLD}; color: white; }}
    QPushButton::menu-indicator {{ width: 0; }}
    QPushButton[look="main"] {{
        background: {GOLD}; border-color: {GOLD}; color: {GROUND}; font-weight: bold; }}
    QPushButton[look="main"]:hover {{ background: #f2cf82; }}
    QPushButton[look="main"]:disabled {{
        background: {RAISED}; border-color: {RAISED}; color: {FAINT}; }}
    QPushButton[look="withheld"] {{ background: none; border-style: dashed; color: {faint}; }}
    QPushButton[look="danger"]:!checked {{ color: {BAD}; }}
    QPushButton[look="quiet"], QPushButton[look="small"], QPushButton[look="row"] {{
        background: transparent; border-color: transparent; }}
    [look="answers"] QPushButton {{ font-size: {px(16)}px; padding: {px(7)}px {px(12)}px; }}
    [look="crowded"] QPushButton {{ padding: {px(3)}px {px(9)}px; }}
    QFrame[look="pointing"] QLabel[look="strong"] {{ font-size: {px(20)}px; font-weight: normal; }}
    QPushButton[look="quiet"] {{ padding: {px(3 if _far else 5)}px {px(4 if _far else 7)}px; }}
    QPushButton[look="small"] {{ padding: 0 {px(3)}px; color: {faint}; font-size: {small(12)}px; }}
    QPushButton[look="key"] {{ padding: 0 {px(5)}px; font-weight: bold; }}
    QPushButton[look="row"], QPushButton[look="tile"] {{ padding: 0; }}
    QPushButton[look="tile"] {{ background: {PANEL}; border-radius: {px(10)}px; }}
    QPushButton[look="quiet"]:hover, QPushButton[look="small"]:hover,
    QPushButton[look="row"]:hover, QPushButton[look="tile"]:hover {{ background: {RAISED}; }}
    QPushButton:focus, QPushButton[look]:focus {{ border-color: {TEXT}; }}
    QListWidget {{ background: {GROUND}; border: 1px solid {EDGE}; border-radius: {px(6)}px; }}
    QListWidget::item {{ padding: {px(3)}px; }}
    QListWidget::item:selected {{ background: {GOLD}; color: {GROUND}; }}
    QLineEdit, QPlainTextEdit, QComboBox, QSpinBox {{
        background: {GROUND}; border: 1px solid {EDGE}; border-radius: {px(6)}px;
        padding: {px(5)}px {px(8)}px; }}
    QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, QSpinBox:focus, QListWidget:focus {{
        border-color: {GOLD}; }}
    QComboBox QAbstractItemView {{
        background: {PANEL}; border: 1px solid {EDGE}; outline: none;
        selection-background-color: {GOLD}; selection-color: {GROUND}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: {px(24)}px; }}
    QComboBox::down-arrow {{ image: url("{art}/down.svg"); width: {px(11)}px; height: {px(11)}px; }}
    QSpinBox::up-button, QSpinBox::down-button {{ width: 0; border: none; }}
    QCheckBox {{ spacing: {px(5)}px; outline: none; }}
    QCheckBox:focus {{ color: {GOLD}; }}
    QCheckBox::indicator {{
        width: {px(14)}px; height: {px(14)}px; border: 1px solid {FAINT}; border-radius: 3px; }}
    QCheckBox::indicator:checked {{
        background: {GOLD}; border-color: {GOLD}; image: url("{art}/tick.svg"); }}
    QTextBrowser {{ background: transparent; border: none; }}
    QTabWidget::pane {{ border: none; border-top: 1px solid {EDGE}; }}
    QTabBar::tab {{ padding: {px(6)}px {px(14)}px; color: {FAINT}; background: transparent; }}
    QTabBar::tab:selected {{ color: {TEXT}; border-bottom: 2px solid {GOLD}; }}
    QMenu {{ background: {PANEL}; border: 1px solid {EDGE}; padding: {px(4)}px; }}
    QMenu::item {{ padding: {px(6)}px {px(16)}px; }}
    QMenu::item:selected {{ background: {EDGE}; }}
    QToolTip {{
        background: {PANEL}; color: {TEXT}; border: 1px solid {GOLD}; padding: {px(6)}px;
        font: {px(14)}px "{TEXT_FACE}"; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: {px(8)}px; }}
    QScrollBar:horizontal {{ height: {px(8)}px; }}
    QScrollBar::handle {{ background: {EDGE}; border-radius: {px(4)}px; min-height: 20px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
