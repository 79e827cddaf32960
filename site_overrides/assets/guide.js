// A guide page: ticks that outlast a reboot, and exact copies.
"use strict";

(function () {
  const words = document.querySelector(".runbook-card")?.dataset;
  if (!words) return;

  for (const step of document.querySelectorAll(".runbook-step")) {
    // The same key in every language.
    const key = `runbook/${words.guide}/${step.id}`;
    const box = element("input", { type: "checkbox", checked: localStorage.getItem(key) !== null });
    box.setAttribute("aria-describedby", step.id);
    const show = () => {
      for (const link of document.querySelectorAll(`.md-nav__link[href$="#${step.id}"]`)) {
        link.classList.toggle("runbook-ticked", box.checked);
      }
    };
    box.addEventListener("change", () => {
      if (box.checked) localStorage.setItem(key, "done");
      else localStorage.removeItem(key);
      show();
    });
    step.after(element("label", { className: "runbook-tick" }, box, words.tick));
    show();
  }

  for (const block of document.querySelectorAll("[data-role]")) {
    // Material copies this instead of the text as it is laid out.
    block.dataset.copy = block.querySelector("code").textContent;
  }
})();
