"""The interactive figures of the built site, with no kernel."""

from playwright.sync_api import expect

CHAPTER = "book/partitioning/moving-centres.html"


def test_a_slider_obeys_the_keyboard_and_a_finger(new_tab, address):
    tab = new_tab(viewport={"width": 360, "height": 740}, has_touch=True, formulas=False)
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
    tab = new_tab(formulas=False)
    tab.goto(address + CHAPTER)
    figure = tab.locator(".explorer").first
    figure.locator("input[type=range]").press("End")
    tab.goto(f"{address}search.html")
    tab.go_back()
    shown = figure.locator("figcaption").text_content()
    figure.locator("input[type=range]").dispatch_event("input")
    expect(figure.locator("figcaption")).to_have_text(shown)
