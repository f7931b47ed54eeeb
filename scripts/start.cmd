@echo off
rem Install Dedo if need be, then run `dedo` with these arguments: scripts/start, for Windows.
setlocal
chcp 65001 >nul
set "ROOT=%~dp0.."
set "PYTHON=%ROOT%\.venv\Scripts\python.exe"
set "STAMP=%ROOT%\.venv\installed"
set "RECENT=import sys; sys.exit(sys.version_info < (3, 11))"

"%PYTHON%" -c "import pip; %RECENT%" >nul 2>&1 && goto install
py -3 -c "%RECENT%" >nul 2>&1 && py -3 -m venv --clear "%ROOT%\.venv" && goto install
python -c "%RECENT%" >nul 2>&1 && python -m venv --clear "%ROOT%\.venv" && goto install
echo Dédo a besoin de Python 3.11 ou plus récent : installez-le depuis https://www.python.org/downloads/ 1>&2
goto failed

:install
fc /b "%ROOT%\pyproject.toml" "%STAMP%" >nul 2>&1 && goto run
echo Installation de Dédo (Internet est nécessaire cette fois-ci)... 1>&2
"%PYTHON%" -m pip install --quiet --disable-pip-version-check --editable "%ROOT%" 1>&2 || goto failed
copy /y /b "%ROOT%\pyproject.toml" "%STAMP%" >nul

:run
"%PYTHON%" "%ROOT%\manage.py" %* && exit /b 0

:failed
rem After a double click, the window would close before the message could be read.
if "%~1"=="" pause
exit /b 1
