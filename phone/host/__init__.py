"""The Python that is particular to the phone app. This runs in the browser, under Pyodide."""
