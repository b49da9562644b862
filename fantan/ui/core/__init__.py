"""What every widget is built on: the protocol with the page, the bundler, the theme and forms."""
