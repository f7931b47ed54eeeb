"""Exits with 0 on a Python for which constraints.txt needs no compiler. Any Python can parse it."""

import sys
import sysconfig

known = (3, 11) <= sys.version_info[:2] <= (3, 15)
usual_build = sys.maxsize > 2**32 and not sysconfig.get_config_var("Py_GIL_DISABLED")
sys.exit(not (known and usual_build))
