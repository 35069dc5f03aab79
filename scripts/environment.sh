# Sourced by serve and test: makes a virtual environment, and fills it again when its recipe changes.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# use_environment FOLDER [EXTRAS]
use_environment() {
  local folder="$root/$1" recipe
  local ingredients=(pyproject.toml requirements.txt package-lock.json scripts/build_hook.py)
  ingredients+=($(cd "$root" && find webapp -name "*.po" | sort))
  recipe=$(cd "$root" && { pwd; cat "${ingredients[@]}"; } | cksum)
  if [ "$(cat "$folder/recipe" 2>/dev/null)" != "$recipe" ] || [ ! -d "$root/static/vendor" ]; then
    echo "Installing into $1 (only when something has changed)..." >&2
    "${PYTHON:-python3}" -m venv "$folder"
    "$folder/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root${2:-}" >&2
    echo "$recipe" >"$folder/recipe"
  fi
  PATH="$folder/bin:$PATH"
}
