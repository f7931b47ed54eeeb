"""The real settings, on a throwaway data folder whatever the environment says."""

import atexit
import os
import shutil
import tempfile

for name in ("DATABASE_URL", "REDIS_URL", "DEDO_URL"):
    os.environ.pop(name, None)
os.environ["TZ"] = os.environ["DEDO_TIME_ZONE"] = "Europe/Paris"
os.environ["DEDO_HOSTS"] = "testserver"
os.environ["DEDO_DATA"] = tempfile.mkdtemp(prefix="dedo-tests-")
atexit.register(shutil.rmtree, os.environ["DEDO_DATA"], ignore_errors=True)

from classroom.settings import *  # noqa: E402, F403
from classroom.settings import DATABASES, DEDO_DATA  # noqa: E402

# A file, as in real use: a database in memory locks differently between threads.
DATABASES["default"]["TEST"] = {"NAME": str(DEDO_DATA / "test.sqlite3")}
# Only real servers are crashed, and they keep the real setting.
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
# Or each test with a data folder of its own would compress every static file again.
COMPRESS_STATIC = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
