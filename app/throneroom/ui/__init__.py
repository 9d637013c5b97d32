"""The Qt window. It draws what the host sends, and holds no rules."""

import os

# Qt would share each wide fill among threads, for up to half as much CPU again. The board's
# backdrop already takes the other cores, and the window's own fills would queue behind it.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
# Qt would trace letters of over 64 pixels afresh in each frame, and at 4K many are that large.
os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "160")
