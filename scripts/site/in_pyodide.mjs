// Runs pytest under Pyodide. Its argument, from in_pyodide.py, is JSON: {pyodide, folders, pytest}.

import { pathToFileURL } from "node:url";

const { pyodide: home, folders, pytest } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
const pyodide = await loadPyodide();
const mounts = folders.map((folder, index) => {
  pyodide.mountNodeFS(`/mnt/${index}`, folder);
  return `/mnt/${index}`;
});
pyodide.globals.set("settings", pyodide.toPy({ mounts, pytest }));
process.exitCode = pyodide.runPython(`
import os, sys
sys.dont_write_bytecode = True
sys.path += settings["mounts"]
os.chdir(settings["mounts"][0])
import pytest
int(pytest.main(settings["pytest"]))
`);
