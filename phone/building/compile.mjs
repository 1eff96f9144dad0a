// node compile.mjs FOLDER LEVEL: writes a .pyc beside each .py, with the Python that will run it.

import { loadPyodide } from "pyodide";

const [folder, level] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
import os
from pathlib import Path
from py_compile import PycInvalidationMode, compile

os.chdir("/source")
for path in sorted(Path().rglob("*.py")):
    compile(
        str(path), f"{path}c", doraise=True, optimize=${Number(level)},
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
`);
