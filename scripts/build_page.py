"""Packs xterm.js, the browser guests' terminal, from npm into net/doors/page/xterm/.

Run `python -m scripts.build_page`. It needs npm.
"""

import gzip
import subprocess
import tarfile
import tempfile
from pathlib import Path

TARGET = Path(__file__).parent.parent / "net" / "doors" / "page" / "xterm"
# Version 5 is the last with the canvas renderer, which joins up boxes and blocks without WebGL.
PACKAGES = {
    "@xterm/xterm@5.5.0": ("lib/xterm.js", "css/xterm.css"),
    "@xterm/addon-canvas@0.7.0": ("lib/addon-canvas.js",),
    "@xterm/addon-unicode11@0.8.0": ("lib/addon-unicode11.js",),
}


def read_package(package: str, names: tuple[str, ...]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            files = {name: archive.extractfile(f"package/{name}") for name in names}
            return {name: file.read() for name, file in files.items() if file}


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    licences = []
    for package, names in PACKAGES.items():
        files = read_package(package, (*names, "LICENSE"))
        licences.append(f"{package}\n\n".encode() + files["LICENSE"])
        for name in names:
            # The door serves NAME.gz when a browser asks for NAME.
            (TARGET / f"{Path(name).name}.gz").write_bytes(gzip.compress(files[name], mtime=0))
    (TARGET / "LICENSE").write_bytes(b"\n".join(licences))


if __name__ == "__main__":
    main()
