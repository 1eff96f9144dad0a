"""The former name of `vision.decoding.limits`."""

from vision.decoding.limits import memory_allowed, pixel_limit

__all__ = ["memory_allowed", "pixel_limit"]
