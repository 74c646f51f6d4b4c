"""The frozen program's first lines."""

import os
import sys

from desktop.app import main

# The loader has read this already. Left in place, it would hand our libraries to the browser that a link opens.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())
