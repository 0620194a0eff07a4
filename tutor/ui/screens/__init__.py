"""The screens. A page fills the window, and a sheet opens over part of it. `page.py` has what they share."""
