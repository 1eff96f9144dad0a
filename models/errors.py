"""The one kind of error that users are shown."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause, in words fit for a player."""

    @property
    def message(self) -> str:
        """The `models.messages.Message` that was raised, which `languages.word` translates."""
        return self.args[0] if self.args else ""
