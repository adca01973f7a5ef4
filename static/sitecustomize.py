"""Python runs this before anything else. Both steps shorten the start."""

import gc
import sys

# Start-up makes little garbage. stunts.ui.browser switches the collector back on.
gc.disable()

# PyScript writes its sources to the home folder. Ignoring that folder as a place to import from
# lets Python find the same modules, already compiled, in the library.
sys.path_importer_cache["/home/pyodide"] = None
