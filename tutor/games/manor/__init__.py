"""The manor on the screen. `spec.py` lists its parts."""
