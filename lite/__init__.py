"""Builds the static site, on which the tutor runs in the browser with no server. See docs/teach/static-site.md."""
