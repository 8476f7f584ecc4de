"""Reads every whole photo in a folder with RapidOCR, as it comes."""

import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from rapidocr import RapidOCR

engine = RapidOCR(params={"Global.log_level": "critical"})
for photo in sorted(Path(sys.argv[1]).glob("*.jpg")):
    print(engine(photo).txts)
