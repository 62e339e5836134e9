"""Which engine this is. Importing this loads nothing."""

# Raise it whenever `strong`, `expert` or the coach's figures change. Release 0.1 had the first.
ENGINE = 5
