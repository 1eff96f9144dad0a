"""How the native engine decodes a photo file."""
