"""The reports that -fsanitize=undefined adds to a program."""

from cotan.rules import inactive, library

inactive(library("__ubsan_handle_*"), repeatable=True)
