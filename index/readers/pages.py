"""Web pages: the article, without menus, banners and lists of links."""

import re

from index.document import Document
from index.readers.encoding import decode
from index.readers.markup import Element, Role, paragraphs_of, parse_html, text_of
from index.readers.source import Source

_INLINE = set(
    "a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q ruby s samp small "
    "span strike strong sub sup time tt u var wbr img".split()
)
_NO_PROSE = set(
    "head script style template noscript svg math iframe object video audio canvas pre rt rp "
    "button select textarea".split()
)
_NOTE = re.compile(r"(foot|end|rear)note|noteref|pagebreak")
_HIDDEN = re.compile(r"display: *none")
_FURNITURE_TAGS = set("nav aside footer menu dialog figure".split())
_FURNITURE = re.compile(
    r"\b(nav(bar|igation)?|menu|sidebar|footer|banner|contentinfo|complementary|breadcrumbs?|"
    r"cookies?|consent|share|social|related|comments?|comentarios|newsletter|ads?|advert\w*|"
    r"publicidad|promo|paywall|toc|reflist|editsection|masthead|header|cabecera)\b"
)
# Such a class says something about an element, and not what it is.
_REMARK = re.compile(r"(?<!\S)(has|no|with|without|category|tag)[-_]\S*")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_META = {
    "title": "//meta[@property='og:title']/@content | //head/title/text()",
    "author": "//meta[@name='author']/@content",
    "date": "//meta[@property='article:published_time' or @name='date']/@content",
    "url": "//link[@rel='canonical']/@href | //meta[@property='og:url']/@content",
}


def read_html(source: Source) -> list[Document]:
    page = parse_html(decode(source.read()))
    meta = {key: str(found[0]) for key, path in _META.items() if (found := page.xpath(path))}
    return [source.document(_Article(page).paragraphs(), meta)]


def body_paragraphs(text: str) -> list[str]:
    """All of a page that has no menus, such as a chapter of a book."""
    return paragraphs_of(parse_html(text), _role)


def _role(element: Element) -> Role:
    tag, get = element.tag, element.attrib.get
    if tag in _NO_PROSE or get("hidden") is not None or _HIDDEN.search(get("style", "")):
        return Role.LEFT_OUT
    if _NOTE.search(get("epub:type", "") + get("role", "")) or _is_note_mark(element):
        return Role.LEFT_OUT
    return Role.LINE_BREAK if tag == "br" else Role.INLINE if tag in _INLINE else Role.BLOCK


def _is_note_mark(element: Element) -> bool:
    tags = {element.tag, *(child.tag for child in element[:1])}
    is_permalink = element.tag == "a" and element.text in ("¶", "#")
    return is_permalink or (tags == {"sup", "a"} and len(text_of(element)) < 8)


class _Article:
    def __init__(self, page: Element) -> None:
        self._page = page
        # Characters under each element: outside links, and inside them
        self._sizes: dict[Element, tuple[int, int]] = {}
        self._measure(page)

    def paragraphs(self) -> list[str]:
        article = self._narrowed(self._narrowed(self._page, "main"), "article")
        paragraphs = paragraphs_of(article, self._role)
        headlines = [text_of(h1) for h1 in self._page.iter("h1")]
        apart = article is not self._page and article.find(".//h1") is None
        return headlines * (apart and len(headlines) == 1) + paragraphs

    def _measure(self, element: Element) -> tuple[int, int]:
        prose, linked = len((element.text or "").strip()), 0
        for child in element:
            below = (0, 0) if _role(child) is Role.LEFT_OUT else self._measure(child)
            prose, linked = prose + below[0] + len((child.tail or "").strip()), linked + below[1]
        is_link = element.tag == "a" and element.get("href") is not None
        self._sizes[element] = (0, prose + linked) if is_link else (prose, linked)
        return self._sizes[element]

    def _prose(self, element: Element) -> int:
        return self._sizes.get(element, (0, 0))[0]

    def _narrowed(self, root: Element, tag: str) -> Element:
        """The element with that tag or role, if one stands out and is more than a teaser."""
        marked = [e for e in root.iter() if tag in (e.tag, e.get("role"))]
        best = max(marked, key=self._prose, default=root)
        rivals = sum(
            self._prose(e) for e in marked if e is not best and best not in e.iterancestors()
        )
        return best if self._prose(best) > max(rivals, self._prose(root) / 4) else root

    def _role(self, element: Element) -> Role:
        role = _role(element)
        # Whatever it is called, the element that holds most of the text is no furniture.
        if role is Role.LEFT_OUT or self._prose(element) > 0.6 * self._prose(self._page):
            return role
        if role is Role.BLOCK and self._is_furniture(element):
            return Role.LEFT_OUT
        return role

    def _is_furniture(self, element: Element) -> bool:
        if element.tag in _FURNITURE_TAGS:
            return True
        if element.tag in _HEADINGS or element.find(".//h1") is not None:
            return False
        prose, linked = self._sizes[element]
        names = " ".join(element.get(key, "") for key in ("class", "id", "role")).lower()
        in_article = any(True for _ in element.iterancestors("article"))
        if element.tag == "form" or (element.tag == "header" and not in_article):
            return True
        is_named = bool(_FURNITURE.search(_REMARK.sub("", names).replace("_", " ")))
        is_sentence = element.tag == "p" and prose > 10
        return (is_named and element.tag != "header") or (linked > 2 * prose and not is_sentence)
