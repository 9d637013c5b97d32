"""`python -m throneroom`."""

from throneroom.cli import main

main()
