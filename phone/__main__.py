"""`python -m phone FOLDER` writes the phone app, for any static file server to serve."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from phone.building.site import check_folder, download_bytes, sealed, site_content, write_site
from phone.building.sources import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m phone",
        description="Write the phone app as a static site. Run `npm install` first.",
    )
    parser.add_argument("folder", type=Path, help="a new folder, or one with an earlier build")
    folder = parser.parse_args().folder
    try:
        check_folder(folder)
        print("Building. The first time, it fetches wheels and takes a minute or two.", flush=True)
        files = sealed(site_content())
        write_site(files, folder)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    megabytes = sum(download_bytes(*file) for file in files.items()) / 1e6
    print(f"Wrote {len(files)} files to {folder}. A phone downloads {megabytes:.1f} MB, gzipped.")


if __name__ == "__main__":
    main()
