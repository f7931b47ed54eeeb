// What is wrong with a page as it is laid out for printing: one line for each fault.
() => {
  const MM = 96 / 25.4;
  const SLACK = 0.6 * MM;
  const faults = [];
  const inside = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const named = (element) => `<${element.tagName} ${element.getAttribute("class") ?? ""}> ${element.textContent.trim().slice(0, 30)}`;

  for (const element of document.querySelectorAll("main *:not(svg *, .leaf *, .visually-hidden *)")) {
    const { left, right } = element.getBoundingClientRect();
    if (left < -SLACK || right > 184 * MM + SLACK) faults.push(`${named(element)} passes the margin`);
  }
  document.querySelectorAll(".leaf").forEach((leaf, index) => {
    const fault = (what, element) => faults.push(`page ${index + 1}: ${named(element)} ${what}`);
    const { left, top } = leaf.getBoundingClientRect();
    const printable = { left, top, right: left + 184 * MM, bottom: top + 270 * MM };
    for (const element of leaf.querySelectorAll(".leaf__face *:not(svg *)")) {
      const box = element.getBoundingClientRect();
      if (!inside(box, printable)) fault("passes the margin", element);
      if (getComputedStyle(element).display === "inline") continue;
      if (!inside(box, element.parentElement.getBoundingClientRect())) fault("spills out of its place", element);
      if (element.tagName !== "svg" && element.scrollWidth > element.clientWidth + SLACK) fault("is too wide", element);
    }
    for (const svg of leaf.querySelectorAll(".piece > svg")) {
      const frame = svg.getBoundingClientRect();
      const { width, height } = svg.viewBox.baseVal;
      if (Math.abs(frame.width + frame.height - (width + height) * MM) > SLACK) fault("is not at its real size", svg);
      for (const mark of svg.querySelectorAll("rect, circle, path")) {
        if (!inside(mark.getBoundingClientRect(), frame)) fault("leaves its drawing", mark);
      }
      // A text's box is much taller than its letters, so only its middle counts.
      const texts = [...svg.querySelectorAll("text")].map((text) => {
        const box = text.getBoundingClientRect();
        const [x, y] = leaf.matches(".leaf--wide") ? [box.width / 4, 0] : [0, box.height / 4];
        return { text, left: box.left + x, right: box.right - x, top: box.top + y, bottom: box.bottom - y };
      });
      texts.forEach((one, place) => {
        if (!inside(one, frame)) fault("leaves its drawing", one.text);
        if (texts.slice(0, place).some((other) => overlap(one, other))) fault("runs into another", one.text);
      });
    }
    for (const use of leaf.querySelectorAll("use")) {
      if (!document.querySelector(use.getAttribute("href"))) fault(`lacks ${use.getAttribute("href")}`, use);
    }
  });
  return faults;
};
