"""The kiosk's own compositor with no monitor: it draws on the private X server.

Its headless backend would do, but in Debian 12 that has a fixed size, of 1280 by 720.
"""

import copy
import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.bench.display import HEIGHT, WIDTH, BenchError, child

# Debian 12's never says that a finger has lifted, so there the installer chooses Xwayland.
_NEEDS_XWAYLAND = re.compile(r"version 0\.1\.[0-4]\b")
# cage will not run as root. In a namespace it has another name, and can still share memory with the
# programs, as on a kiosk. As another user it could not, and Qt would send each frame by socket.
_AS_NOBODY = ("unshare", "--map-user=nobody", "--map-group=nogroup")
# cage's own program says where it is, and waits. The ones measured join from outside.
_WAITER = """
    echo "$WAYLAND_DISPLAY $DISPLAY $(cage -v)"
    read -r _
"""


@contextmanager
def started(display):
    """Gives a display like that one, whose programs are cage's."""
    if not all(map(shutil.which, ("cage", "Xwayland"))):
        raise BenchError("install cage and xwayland first")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        options = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        options["env"] = display.environment | {
            "PATH": os.defpath,
            "XDG_RUNTIME_DIR": folder,
            "WLR_BACKENDS": "x11",
            "WLR_RENDERER": "pixman",
        }
        command = [*(_AS_NOBODY if os.geteuid() == 0 else ()), "cage", "-d", "--"]
        stack.callback(display.await_closing)
        cage = child(stack, [*command, "sh", "-c", _WAITER], stderr=subprocess.DEVNULL, **options)
        stack.callback(cage.stdin.close)
        if not (said := cage.stdout.readline()):
            raise BenchError("cage did not start")
        socket, x_name = said.split()[:2]
        resize = f"xdotool search --maxdepth 1 --name .* windowsize %@ {WIDTH} {HEIGHT}"
        subprocess.check_output(resize.split(), env=options["env"])
        time.sleep(1)
        inside = copy.copy(display)
        inside.empty = display.thumbnail()
        inside.environment = (
            {"DISPLAY": x_name}
            if _NEEDS_XWAYLAND.search(said)
            else {"WAYLAND_DISPLAY": str(Path(folder, socket))}
        )
        yield inside
