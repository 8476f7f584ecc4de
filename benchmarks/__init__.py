import os

# For the baselines that run RapidOCR without propgen, which would otherwise report to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
