"""The GM's menus, opened to their last submenu."""

import json

from tests.web.clients import tags_in


def pages_of_menu(gm, **asked):
    """The HTML of a menu, and of each submenu in it."""
    reply = gm.post("menu", **asked)
    assert reply.status_code == 200, reply.text
    pages = [reply.text]
    for _, tag in tags_in(reply.text):
        if tag.get("name") == "part":
            pages += pages_of_menu(gm, part=tag["value"], **json.loads(tag.get("hx-vals", "{}")))
    return pages


def whole_menu(gm, **asked):
    return "".join(pages_of_menu(gm, **asked))
