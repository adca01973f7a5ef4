"""What PyScript runs. The archive holds the `stunts` package and its templates, compiled."""

import sys

sys.path.append("app.zip")

from stunts.ui.browser import main

main()
