"""Fingers and palms on the glass, as real touch events."""

PALM = {"radiusX": 90, "radiusY": 70}


class Hand:
    def __init__(self, page):
        self.browser, self.fingers = page.context.new_cdp_session(page), {}

    def press(self, finger, place, **more):
        self.fingers[finger] = {"id": finger, **place}
        self._tell("touchStart", self.fingers.values(), **more)

    def slide(self, finger, down):
        for _step in range(6):
            self.fingers[finger]["y"] += down / 6
            self._tell("touchMove", self.fingers.values())

    def lift(self, finger, **more):
        self._tell("touchEnd", [self.fingers.pop(finger)], **more)

    def _tell(self, kind, points, **more):
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points), **more})


def centre(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
