// This page answered a POST. Coming back to it then loads its form afresh, and not a browser's error.
history.replaceState(null, "", location.href);
