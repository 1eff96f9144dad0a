"""The phone app: the whole scorer as a static site, which runs in a browser with no server."""
