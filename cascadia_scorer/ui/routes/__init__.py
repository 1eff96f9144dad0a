"""What answers each route of `ui.api`: a screen, a change, or a file to download."""
