// Runs the current folder's run.py in Pyodide, whose pyodide.mjs is the argument.
const { loadPyodide } = await import(process.argv[2]);
// A fixed hash seed makes the same sources give the same bytes, which phones then keep cached.
// Without column positions the bytecode is much smaller, and a traceback still has its lines.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", process.cwd());
pyodide.runPython("exec(open('/job/run.py').read(), {'__name__': '__main__'})");
