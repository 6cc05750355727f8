"""The interactive figures of the built site, with no kernel."""

import json

from bs4 import BeautifulSoup
from playwright.sync_api import expect

CHAPTER = "book/partitioning/moving-centres.html"
# Set the controls as a reader would, one after the other, and report what each frame then shows.
VISIT_FRAMES = """figure => {
    const { frames } = JSON.parse(figure.querySelector("clustlib-controls").dataset.figure);
    return frames.map(({ values }) => {
        figure.querySelectorAll("input, select").forEach((input, position) => {
            input.value = input.choices.indexOf(values[position]);
            input.dispatchEvent(new Event("input"));
        });
        return figure.querySelector("figcaption").textContent;
    });
}"""


def test_every_frame_of_every_figure_can_be_reached(new_tab, site, address):
    tab, count = new_tab(viewport={"width": 360, "height": 740}), 0
    for path in sorted(site.glob("book/*/*.html")):
        html = path.read_text(encoding="utf-8")
        if "<clustlib-controls" not in html:
            continue
        tab.goto(address + path.relative_to(site).as_posix())
        for number, figure in enumerate(BeautifulSoup(html, "html.parser").select(".explorer")):
            frames = json.loads(figure.find("clustlib-controls")["data-figure"])["frames"]
            shown = tab.locator(".explorer").nth(number).evaluate(VISIT_FRAMES)
            assert shown == [frame["caption"] for frame in frames]
            assert len(str(figure).encode()) < 500_000
            controls = tab.locator(".explorer").nth(number).locator("input, select")
            assert min(controls.evaluate_all("all => all.map(each => each.offsetWidth)")) >= 150
            count += 1
    assert count >= 18


def test_a_slider_obeys_the_keyboard_and_a_finger(new_tab, address):
    tab = new_tab(viewport={"width": 360, "height": 740}, has_touch=True)
    tab.goto(address + CHAPTER)
    figure = tab.locator(".explorer").first
    slider, image = figure.locator("input[type=range]"), figure.locator("img")
    slider.press("Home")
    start = image.get_attribute("src")
    slider.press("ArrowRight")
    assert image.get_attribute("src") != start
    slider.tap(position={"x": 3, "y": 18})
    assert image.get_attribute("src") == start


def test_without_javascript_a_frame_and_its_caption_remain(new_tab, address):
    tab = new_tab(java_script_enabled=False)
    tab.goto(address + CHAPTER)
    figure = tab.locator(".explorer").first
    expect(figure.locator("img")).to_be_visible()
    expect(figure.locator("figcaption")).not_to_be_empty()
    expect(figure.locator("input")).to_have_count(0)


def test_after_back_the_controls_agree_with_the_frame(new_tab, address):
    tab = new_tab()
    tab.goto(address + CHAPTER)
    figure = tab.locator(".explorer").first
    figure.locator("input[type=range]").press("End")
    tab.goto(f"{address}search.html")
    tab.go_back()
    shown = figure.locator("figcaption").text_content()
    figure.locator("input[type=range]").dispatch_event("input")
    expect(figure.locator("figcaption")).to_have_text(shown)
