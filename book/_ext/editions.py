"""The two editions, and where each lies in the one site."""

from dataclasses import dataclass

from clustlib._language import Language


@dataclass(frozen=True)
class Edition:
    """``suffix`` ends the names of its files, so that a download never replaces the other's."""

    language: Language
    name: str
    folder: str
    suffix: str

    @property
    def to_site(self) -> str:
        """The way from its folder to what both editions share: Python and JupyterLite."""
        return "../" * self.folder.count("/")


EDITIONS = {
    "en": Edition("en", "English", folder="", suffix=""),
    "fr": Edition("fr", "Français", folder="fr/", suffix="-fr"),
}
