"""One module a page, each with `page()`. `whyplan.ui.app` lists them."""
