"""The Windows package under Wine. `scripts/test_windows` runs these; `scripts/test` does not."""
