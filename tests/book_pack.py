"""A small content pack in Splatbook's shape. Its names are the game's, and its sentences are made up.

Every word that a player mustn't read starts with `CANARY`.
"""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

CANARY = "zzcanary"
CREDIT = "Written for the tests by nobody in particular."
IN_REPOSITORY = "splatbook-main/static/content-packs/stonetop/"
MARKUP = (
    "<script>alert(1)</script> <b onclick=x>bold</b> [a link](javascript:alert(1)) ![a picture](picture.png)\n\n"
    "| die | weather |\n| :-: | --- |\n| 1 | **drizzle** |"
)
CRINWIN = f"""> *Horde*, *small*
>
> **HP** 3; **Armor** 1
>
> **Special quality** {CANARY}-quality
>
> **Instinct** to {CANARY}-instinct
>
> - Do the {CANARY}-move
> - Hum a little
>
> They are *{CANARY}-described*."""


def box(title, text):
    return f"> [!MINOR ARCANUM]\n> #### **{title}**\n> {text}\n> ^anchor\n\n"


MINOR = (
    box("A folktale", f"Told by an aunt: {CANARY}-tale-front.")
    + box("Truth Seeds", f"{CANARY}-tale-back")
    + box("An oversized crown", f"{CANARY}-crown-front")
    + box("Void Elemental", f"{CANARY}-crown-back")
    + box("Void elemental", f"HP 15 **Instinct** to {CANARY}-crown-follower")
    + box("A card that deathsdoor has never heard of", f"{CANARY}-unknown-front")
    + box("Its back", f"{CANARY}-unknown-back")
    + box("A metal puzzle box", f"{CANARY}-box-front")
    + box("Runes of Creation", f"{CANARY}-box-back")
)


def section(chapter, title, body, under=(), **more):
    return {"id": title, "chapter": chapter, "title": title, "path": [chapter, *under], "body": body} | more


def book(id, title, *sections):
    chapters = [{"id": name, "title": name} for name in dict.fromkeys(each["chapter"] for each in sections)]
    return {"id": id, "title": title, "chapters": chapters, "sections": sections}


def documents():
    first = book(
        "book-i",
        "Book I: The village",
        section("Moves", "Seek Insight", "Squint at it, and ask about [[Weather#Rain|the puddles]].", kind="move"),
        section("Moves", "Weather", MARKUP),
        section("Moves", "Behind the screen", f"{CANARY}-marked", visibility="gm"),
        section("Moves", "Further behind", f"{CANARY}-under-marked", under=["Behind the screen"]),
        section("Moves", "An example card", f"> [!arcanum-secret]\n> {CANARY}-example"),
    )
    second = book(
        "book-ii",
        "Book II: Elsewhere",
        section("Crinwin", "Crinwin", CRINWIN, visibility="gm"),
        section("Crinwin", f"Nests of {CANARY}", f"The pack forgot to mark these puddles: {CANARY}-unmarked"),
        section("Appendix C: Minor Arcana", "Minor Arcana", MINOR),
        section("Appendix D: Major Arcana", "Red Scepter", f"{CANARY}-scepter-front"),
        section("Appendix D: Major Arcana", "INFLAME", f"{CANARY}-scepter-move"),
        section("Appendix D: Major Arcana", "Mysteries of the Red Scepter", f"{CANARY}-scepter-back"),
        section("Appendix D: Major Arcana", "BURNING HATRED", f"{CANARY}-scepter-mystery"),
    )
    moves = [
        {"name": "Hard to Kill", "text": "You are *annoyingly* durable."},
        {"name": "Armored", "text": f"{CANARY}-marked-move", "visibility": "gm"},
    ]
    return {
        "rules/book-i.json": first,
        "rules/book-ii.json": second,
        "data/the-heavy.json": {"name": "The Heavy", "moves": {"list": moves}},
        "data/the-gm.json": {"name": "The GM", "type": "gm", "moves": [{"name": "Defend", "text": f"{CANARY}-gm"}]},
    }


def pack_files(**manifest):
    """Each file's text, by its path. Keywords change the manifest."""
    listed = documents()
    listed["manifest.json"] = {"id": "stonetop", "attribution": CREDIT, "files": list(listed)} | manifest
    return {name: json.dumps(each) for name, each in listed.items()}


def as_folder(folder, files=None):
    for name, text in (files or pack_files()).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def as_zip(files=None, method=ZIP_DEFLATED):
    """As a repository's, which has other manifests too."""
    with ZipFile(data := BytesIO(), "w", method) as zipped:
        zipped.writestr("splatbook-main/static/manifest.json", '{"name": "An app"}')
        zipped.writestr("splatbook-main/tests/broken/manifest.json", "{")
        for name, text in (files or pack_files()).items():
            zipped.writestr(IN_REPOSITORY + name, text)
    return data.getvalue()
