"""Predictions with no XPath, as a language model or a hosted service gives them.

python3 examples/text-extractor.py datasets/thesis-24/*/*.html > by-text.jsonl
"""
import html
import json
import re
import sys

CARD = re.compile(r"<a [^>]*>([^<]{8,})</a>(?:(?!<a ).)*?(\d{1,3}(?:[.,]\d{3})+)", re.S)


def extract(page):
    """Put your own call here. This one takes a link's text and the amount after it."""
    for title, amount in CARD.findall(page):
        yield html.unescape(title).strip(), int(re.sub(r"\D", "", amount))


for source in sys.argv[1:]:
    with open(source, encoding="utf-8", errors="replace") as file:
        for title, price in extract(file.read()):
            print(json.dumps({"source": source, "title": title, "price": price}))
