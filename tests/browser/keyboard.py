"""Works a page with real key presses only, and listens as a screen reader would."""

from playwright.sync_api import expect

# Only what is added to a live region that is already on the page is read out.
_LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (!target.matches?.(".tabletop-tutor [aria-live]") || !target.checkVisibility()) continue;
            for (const node of addedNodes) heard.push(node.textContent);
        }
    }).observe(document.body, { subtree: true, childList: true });
}"""
_MOST_PRESSES = 150


class Keyboard:
    def __init__(self, page):
        self.page = page
        page.evaluate(_LISTEN)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def reach(self, control, key=None):
        """Press a key, by default Tab or Shift+Tab, until the control has the focus."""
        expect(control).to_be_visible()
        element = control.element_handle()
        for _ in range(_MOST_PRESSES):
            place = element.evaluate("control => document.activeElement.compareDocumentPosition(control)")
            if not place:
                return
            self.press(key or ("Tab" if place & 4 else "Shift+Tab"))
        raise AssertionError(f"the keys do not reach {control}")

    def use(self, control):
        self.reach(control)
        self.press("Enter")

    def play(self, screen, *parts):
        for part in parts:
            self.reach(screen.part(part), "PageDown")
            screen.press("Enter")

    def hears(self, text):
        """Wait for an announcement, and forget it."""
        place = self.page.wait_for_function(
            "text => heard.findIndex((said) => said.includes(text)) + 1", arg=text, timeout=30_000
        )
        self.page.evaluate("place => heard.splice(place - 1, 1)", place.json_value())
