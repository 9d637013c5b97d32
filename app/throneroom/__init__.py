"""Throneroom. The public Python interface is `throneroom.sdk` and `throneroom.testing`."""
