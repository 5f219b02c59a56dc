// Scrolling, focus and names for screen readers, for which Streamlit has no calls.
window.whyplanPage ??= (() => {
  const app = document.querySelector(".stApp");
  let answered;

  function reveal(selector, takeFocus) {
    const element = [...document.querySelectorAll(selector)].pop();
    if (!element) return false;
    const pane = element.closest(".st-key-conversation");
    if (pane) pane.scrollTop += element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    const top = element.getBoundingClientRect().top;
    if (60 > top || top > innerHeight - 160) element.scrollIntoView();
    // A pressed button is often gone by now. The keyboard and a screen reader then go on from its result.
    if (takeFocus || document.activeElement === document.body) {
      element.tabIndex = -1;
      element.focus({preventScroll: true});
    }
    return true;
  }

  new MutationObserver(() => {
    if (app.dataset.testScriptState !== "notRunning") return;
    document.querySelector(".st-key-conversation")?.setAttribute("role", "log");
    for (const field of document.querySelectorAll('[aria-label*=":color[]"]')) {
      field.ariaLabel = field.ariaLabel.replace(/:color\[\](`+) (.*?) \1/g, "$2");  // Undoes `text.literal`.
    }
    const wanted = document.querySelector("[data-reveal]")?.dataset;
    if (wanted && wanted.request !== answered && reveal(wanted.reveal)) answered = wanted.request;
  }).observe(app, {subtree: true, childList: true, attributeFilter: ["data-test-script-state"]});

  addEventListener("click", event => {
    const jump = event.target.closest("[data-jump]");
    if (jump) reveal(jump.dataset.jump, true);
  });
  return true;
})();
