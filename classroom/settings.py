"""Django's settings. Reading them writes nothing; the environment variables are all optional."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ

from classroom.machine import data_folder, time_zone
from classroom.web.build import build_id

env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent
BUILD = build_id(PACKAGE, PACKAGE.parent / "games", ASSETS / "templates", ASSETS / "static")

DEDO_DATA = data_folder.location()
DEDO_URL: str = env.str("DEDO_URL", "").strip().rstrip("/")
if DEDO_URL and "://" not in DEDO_URL:
    DEDO_URL = f"http://{DEDO_URL}"
DEDO_HOSTS: list[str] = [host.strip() for host in env.list("DEDO_HOSTS", default=[])]
DEDO_PASSWORDS_OVER_HTTP: bool = env.bool("DEDO_PASSWORDS_OVER_HTTP", False)

DEBUG = False
SECRET_KEY = data_folder.secret_key(DEDO_DATA)
# A laptop's address changes while it runs, so classroom.web.guards checks Host instead of a fixed list.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = ["{0.scheme}://{0.netloc}".format(urlsplit(DEDO_URL))] if DEDO_URL else []
CSRF_FAILURE_VIEW = "classroom.form_safety.receipts.csrf_failure"
CSRF_COOKIE_NAME = "dedo_csrf"
SESSION_COOKIE_NAME = "dedo_session"
# Browsers reject this header, with an error, on the plain HTTP of a school network.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None
# Dédo itself speaks only HTTP, so an https address means a proxy, whose X-Forwarded headers are believed.
BEHIND_TLS_PROXY = DEDO_URL.startswith("https://")
if BEHIND_TLS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(DEDO_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"

INSTALLED_APPS = [
    "classroom.server",
    "classroom.welcome",
    "classroom.backups",
    "classroom.board",
    "classroom.noting",
    "classroom.progress",
    "classroom.planning",
    "classroom.catalogue",
    "classroom.phones",
    "classroom.sessions",
    "classroom.evidence",
    "classroom.classes",
    "classroom.teachers",
    "classroom.form_safety",
    "games",
    "axes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "classroom.web.guards.guard_pages",
    "django.middleware.security.SecurityMiddleware",
    "classroom.server.static_files.serve_static",
    # Before anything that reads the database.
    "classroom.backups.rescue.views.rescue_when_needed",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "classroom.teachers.passwords.end_exposed_sign_ins",
    "classroom.phones.admitting.admit_phones",
    "classroom.teachers.language.use_chosen_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "classroom.form_safety.once.SingleEffectMiddleware",
]
ROOT_URLCONF = "classroom.urls"
ASGI_APPLICATION = "classroom.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["classroom.form_safety.stamps", "classroom.web.dates"],
        },
    }
]

# Neither an uploaded class list nor a message that names a pupil is ever written to disk.
MAX_REQUEST_BYTES = FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
MAX_BACKUP_BYTES = 256 * 1024 * 1024
FILE_UPLOAD_HANDLERS = ["classroom.web.uploads.InMemory"]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

STATIC_URL = f"/static/{BUILD}/"
STATICFILES_DIRS = [ASSETS / "static"]
COMPRESS_STATIC = True
# classroom.server.static_files lists the files itself.
SERVESTATIC_USE_STATIC_ROOT = False
SERVESTATIC_ALLOW_ALL_ORIGINS = False
# For an address that does not name this build, which browsers must revalidate by ETag.
SERVESTATIC_MAX_AGE = 0

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": env.db("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DEDO_DATA / "dedo.sqlite3"}
}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # On macOS, a plain sync stops at the disk's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        # A transaction that starts by reading fails at once, without waiting, if another writes first.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }

REDIS_URL: str = env.str("REDIS_URL", "")
CHANNEL_LAYERS = {
    "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

AUTH_USER_MODEL = "teachers.Teacher"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "teachers:sign_in"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "/"

# A whole school shares one address, so failures count for one account from one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "teachers/locked_out.html"

LANGUAGE_CODE = "fr"
LANGUAGES = [("fr", "Français"), ("en", "English")]
LANGUAGE_COOKIE_NAME = "dedo_language"
LOCALE_PATHS = [PACKAGE / "locale"]
FORMAT_MODULE_PATH = "classroom.locale"
TIME_ZONE = time_zone.chosen(env.str("DEDO_TIME_ZONE", "").strip())

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"errors": {"()": "classroom.machine.logs.handler", "level": "ERROR"}},
    "root": {"handlers": ["errors"], "level": "ERROR"},
}
