"""The steps that build the book."""

import sys

# If it is installed, jsonschema loads this parser, which takes two seconds and serves nothing here.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
