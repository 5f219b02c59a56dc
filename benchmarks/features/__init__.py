"""Each feature through the library, the command line and HTTP, at the usual size and at ten times that."""
