# Sourced by serve and test: makes a virtual environment, and fills it again when its recipe changes.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# is_new_enough PYTHON: as pyproject.toml requires.
is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; }

# macOS's own python3 is too old, and a newer one often stands beside it under a longer name.
find_python() {
  local python candidates=(python3 python3.{19..10})
  [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
  for python in "${candidates[@]}"; do
    is_new_enough "$python" && echo "$python" && return
  done
  echo "Frontier needs Python 3.10 or later, which ${candidates[0]} is not. Install one, or name it in PYTHON." >&2
  return 1
}

# use_environment FOLDER [EXTRAS]
use_environment() {
  local folder="$root/$1" python recipe
  # One that is too old, half made, or whose Python has been removed, is made afresh.
  if ! is_new_enough "$folder/bin/python" || [ ! -e "$folder/bin/pip" ]; then
    python=$(find_python)
    "$python" -m venv --clear "$folder"
  fi
  local ingredients=(pyproject.toml requirements.txt package-lock.json scripts/build_hook.py)
  ingredients+=($(cd "$root" && find webapp -name "*.po" | sort))
  recipe=$(cd "$root" && { pwd; cat "${ingredients[@]}"; } | cksum)
  if [ "$(cat "$folder/recipe" 2>/dev/null)" != "$recipe" ] || [ ! -d "$root/static/vendor" ]; then
    echo "Installing into $1 (only when something has changed)..." >&2
    "$folder/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root${2:-}" >&2
    echo "$recipe" >"$folder/recipe"
  fi
  PATH="$folder/bin:$PATH"
}
