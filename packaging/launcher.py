"""Where the frozen program starts."""

import os
import sys

if __name__ == "__main__":
    # On Windows, a program without a console has no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # Python does this itself unless it is frozen. Qt complains at length of a locale that is not UTF-8.
    if sys.platform == "linux" and os.environ.get("LANG", "") in ("", "C", "POSIX"):
        os.environ.setdefault("LC_CTYPE", "C.UTF-8")

    # A forecast's process is this program started again. It does its work in this call, and exits.
    from multiprocessing import freeze_support

    freeze_support()

    from armoury.app import main

    sys.exit(main())
