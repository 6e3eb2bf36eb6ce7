from kwic.commands.options import detected_lang_option, language_of

__all__ = ["detected_lang_option", "language_of"]
