"""From a photo to the landscapes in it."""
