"""What the hall sees. It is fed by the public view alone."""
