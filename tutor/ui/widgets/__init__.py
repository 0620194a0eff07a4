"""The one widget that shows every screen, and the form in which it talks to the browser."""
