"""The experiments behind the tips: how one is described, and how it is run."""
