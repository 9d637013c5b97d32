"""The Qt window. It draws what the host sends, and holds no rules."""
