"""Building the Windows package on Linux. See docs/windows.md."""
