"""A program that keeps its input as a recording, given the state folder, language and its name."""

import os
import sys
from pathlib import Path

from kidgames.core.problem import Problem
from kidgames_firmware.locales.shelf import Shelf
from kidgames_firmware.sound.clips import Clips
from kidgames_firmware.sound.prepare import Unusable, keep_recording
from kidgames_firmware.sound.recordings import UNUSABLE_STATUS

if __name__ == "__main__":
    os.nice(10)
    state = Path(sys.argv[1])
    try:
        clips = Clips(state, Shelf(state).language(sys.argv[2]))
        keep_recording(clips, sys.argv[3], sys.stdin.buffer.read())
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(UNUSABLE_STATUS if isinstance(problem, Unusable) else 1)
