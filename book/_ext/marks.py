"""What a page says about its own parts: which go beyond the notes, and how hard an exercise is."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective, SphinxRole
from sphinx_exercise.nodes import exercise_enumerable_node

from clustlib._language import say

LEVELS = ("easy", "medium", "hard")
BADGES = {level: level for level in LEVELS} | {"beyond": "Beyond the notes"}


class Beyond(SphinxDirective):
    """Under a title, it marks that section and its subsections."""

    def run(self) -> list[nodes.Node]:
        return [nodes.paragraph(text=say("Beyond the notes"), classes=["beyond-mark"])]


class Screen(SphinxRole):
    """Words that make sense only on a screen, such as "Move the slider"."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        inliner: Any = self.inliner  # MyST's stand-in for that of docutils
        content, messages = inliner.parse(self.text, self.lineno, inliner, inliner.parent)
        return [nodes.inline("", "", *content, classes=["screen-only"])], messages


def is_beyond(env: BuildEnvironment, label: str) -> bool:
    """Whether a label stands in a part that goes beyond the notes."""
    docname, anchor = env.domaindata["std"]["anonlabels"].get(label, (None, None))
    return anchor in env.metadata.get(docname, {}).get("beyond", ())


def mark_parts(app: Sphinx, doctree: nodes.document) -> None:
    for mark in doctree.findall(nodes.paragraph):
        if "beyond-mark" in mark["classes"]:
            mark.parent["classes"].append("beyond")
    for exercise in list(doctree.findall(exercise_enumerable_node)):
        _gather(exercise)
    app.env.metadata[app.env.docname]["beyond"] = {
        anchor
        for part in doctree.findall(nodes.Element)
        if "beyond" in part["classes"]
        for element in part.findall(nodes.Element)
        for anchor in element["ids"]
    }


def _gather(exercise: nodes.Element) -> None:
    """Put an exercise in one block with its cells and its solution, so that they fold together."""
    parent = exercise.parent
    start = end = parent.index(exercise)
    for sibling in parent[start + 1 :]:
        if isinstance(sibling, exercise_enumerable_node | nodes.section | nodes.target):
            break
        end += 1
    block = nodes.container(classes=["exercise-block"])
    if "beyond" in exercise["classes"]:
        block["classes"].append("beyond")
    members = parent[start : end + 1]
    parent[start : end + 1] = [block]
    block.extend(members)


def add_badges(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for exercise in doctree.findall(exercise_enumerable_node):
        for mark in BADGES:
            if mark in exercise["classes"]:
                badge = nodes.inline(text=say(BADGES[mark]).lower(), classes=["exercise-badge"])
                exercise[0].extend([nodes.Text(" "), badge])


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("beyond", Beyond)
    app.add_role("screen", Screen())
    app.connect("doctree-read", mark_parts)
    app.connect("doctree-resolved", add_badges)
    return {"parallel_read_safe": True}
