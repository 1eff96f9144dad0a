"""The cascadia-scorer command."""
