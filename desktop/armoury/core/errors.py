"""Errors whose message is written for the user. Any other exception is a bug."""


class ArmouryError(Exception):
    """Something that the user can put right. The message says how."""


class InputError(ArmouryError):
    """Malformed data, which was refused without changing anything."""


class FileError(ArmouryError):
    """A file could not be read or written."""
