#!/usr/bin/env python
"""The `dedo` command, under Django's usual name."""

from classroom.command import main

if __name__ == "__main__":
    main()
