"""The catalogue as a browser gets it: in the text of a page, and as a module for its scripts."""

import json
import re
from html import escape

from kidgames_firmware import locales


def page(html: str, **arguments: object) -> str:
    """Each {{id}} becomes its words, and {{language}} the language's code."""

    def worded(found: re.Match[str]) -> str:
        id = found[1]
        return escape(locales.language() if id == "language" else locales.words(id, **arguments))

    return re.sub(r"{{([\w-]+)}}", worded, html)


def module(prefix: str) -> str:
    """For words.js: the messages whose ids start so, and which plural form each count takes."""
    messages = {id: forms for id, forms in locales.messages().items() if id.startswith(prefix)}
    plurals = locales.in_use().plurals
    return f"export default {json.dumps({'messages': messages, 'plurals': plurals})};\n"
