"""The one kind of error that users are shown."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause, in words fit for a player."""
