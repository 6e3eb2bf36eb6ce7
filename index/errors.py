"""Errors that a user can act on. Each message names the cause and, where there is one, a remedy."""


class KwicError(Exception):
    """Base of every error that is shown without a traceback."""


class InputError(KwicError):
    """A file or value that cannot be used."""


class QueryError(KwicError):
    """A query that is malformed, unsupported or too costly."""


class StoreError(KwicError):
    """A corpus that is missing, damaged or too new."""


class ModelError(KwicError):
    """A model or device that cannot be had."""


def first_line(error: BaseException) -> str:
    """Of a library's message, which may go on for pages."""
    return str(error).strip().partition("\n")[0]
